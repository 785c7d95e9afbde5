"""Connected regions, as a union-find forest over the cells.

Cells in different regions can't reach each other. Cells in the same one may not either: a step
can be one-way, and regions merge when a cell opens but don't split when one closes.
"""

import numpy as np

from .board import Board
from .buffers import ints


class Regions:
    def __init__(self, board: Board) -> None:
        self.board = board
        # How far back each cell's parent is, so that fresh zeros mean that every cell is a root.
        self.to_parent = ints(np.zeros(board.size, np.intc))

    def find(self, cell: int) -> int:
        while self.to_parent[cell]:
            parent = cell - self.to_parent[cell]
            grandparent = parent - self.to_parent[parent]
            self.to_parent[cell] = cell - grandparent
            cell = grandparent
        return cell

    def join(self, left: int, top: int, right: int, bottom: int) -> None:
        """Merge the regions that the moves and links of a box of cells connect."""
        board, lattice, links = self.board, self.board.lattice, self.board.links
        for y in range(top, bottom):
            for x in range(left, right):
                cell = y * board.width + x
                moves, phase = board.moves[cell], lattice.phase(x, y)
                if board.ways == 2:
                    moves &= lattice.sides  # they already go wherever a diagonal does
                for direction in range(8):
                    if moves >> direction & 1:
                        self._merge(cell, cell + lattice.offsets[phase + direction])
                if links.count and board.irregular[cell]:
                    row = links.first(links.key(cell, False))
                    while links.keys[row] >> 1 == cell:
                        if board.costs[links.others[row]] > 0:
                            self._merge(cell, links.others[row])
                        row += 1

    def write_roots(self, roots: "memoryview[int]") -> None:
        for cell in range(self.board.size):
            roots[cell] = self.find(cell)

    def _merge(self, cell: int, other: int) -> None:
        cell, other = self.find(cell), self.find(other)
        if cell != other:
            self.to_parent[max(cell, other)] = abs(cell - other)
