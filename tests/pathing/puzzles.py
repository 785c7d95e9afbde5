"""An exhaustive search of every arrangement of a few bodies. It shares no code with `pathing`."""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple


class Piece(NamedTuple):
    size: int
    start: tuple
    target: tuple
    profile: object = None


def covers(cell, size, end=None):
    """The cells under a body, or all that it sweeps on its way to a neighbouring cell."""
    (left, right), (top, bottom) = map(sorted, zip(cell, end or cell, strict=True))
    return {(x, y) for x in range(left, right + size) for y in range(top, bottom + size)}


def can_all_arrive(model, pieces):
    """Whether moves of one piece at a time can put all of them on their targets at once."""
    kinds = {(piece.size, piece.profile) for piece in pieces}
    moves = {(size, profile): _moves(model.seen_by(profile), size) for size, profile in kinds}
    # If some of them can't then neither can all, and that is much sooner found.
    return all(
        _search(moves, some)
        for count in range(1, len(pieces) + 1)
        for some in combinations(pieces, count)
    )


def _moves(model, size):
    """From each cell: where to, the cells needed free of small bodies, and of large ones."""
    moves = defaultdict(list)
    for (start, end), cost in model.steps(size).items():
        walking = end in model.sides[start] + model.corners[start]
        by_link = not walking or model.links.get((start, end)) == cost
        swept = covers(end, size) if by_link else covers(start, size, end)
        moves[start].append((end, {end} if size == 1 else swept, swept))
    return moves


def _search(moves, pieces):
    first, last = tuple(p.start for p in pieces), tuple(p.target for p in pieces)
    seen, waiting = {first}, [first]
    while waiting and last not in seen:
        cells = waiting.pop()
        for mover, piece in enumerate(pieces):
            small, large = set(), set()
            for other, cell in enumerate(cells):
                if other != mover:
                    size = pieces[other].size
                    (small if size == 1 else large).update(covers(cell, size))
            for end, needed, swept in moves[piece.size, piece.profile][cells[mover]]:
                following = (*cells[:mover], end, *cells[mover + 1 :])
                if following not in seen and needed.isdisjoint(small) and swept.isdisjoint(large):
                    seen.add(following)
                    waiting.append(following)
    return last in seen
