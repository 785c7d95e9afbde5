"""How far a member must go to let another pass: out of a corridor, or of a large body's lane."""

from .board import Board
from .member import Member
from .traffic import Traffic

LONGEST = 256
LANE = 10  # steps


def exits(board: Board, cell: int) -> int:
    """How many cells are one move from this one."""
    moves, count = board.moves[cell], 0
    for direction in range(8):
        count += moves >> direction & 1
    return count


def steps_to_swap(member: Member, blocker: Member) -> int:
    """How far one on the member's next cell must come out to let it by; 0 if it needn't."""
    board, last = member.board, min(member.steps_left(), LONGEST)
    if blocker.steps_left() >= last and blocker.way(last - 1) == member.way(last):
        return 0  # it is going at least as far the same way
    if blocker.steps_left() and blocker.way(1) == member.way(2):
        return 0  # it is going the same way for now
    for steps in range(1, last + 1):
        if exits(board, member.way(steps)) > 2:
            return 0
    return _way_out(board, blocker.cell, member.cell) if last < LONGEST else 0


def _way_out(board: Board, previous: int, cell: int) -> int:
    """The steps, starting with this one, to a place to pass; 0 if there is none."""
    for steps in range(2, LONGEST):
        if board.move_cost(previous, cell) < 0 or exits(board, cell) < 2:
            return 0
        if exits(board, cell) > 2:
            return steps
        for direction in range(8):
            if board.can(cell, direction) and board.lattice.neighbor(cell, direction) != previous:
                previous, cell = cell, board.lattice.neighbor(cell, direction)
                break
    return 0


def steps_to_clear(traffic: Traffic, member: Member, start: int) -> int:
    """How far the member would have to go from `start` to be out of its shooer's lane."""
    ring, seen, steps = [start], {start}, 0
    while ring and len(seen) < LONGEST:
        following = []
        for cell in ring:
            if steps and _is_taken(traffic, member, cell):
                continue
            if not _in_lane(member, cell):
                return steps
            for direction in range(0, 8, 2):  # a diagonal might sweep a large body's corner
                if member.board.can(cell, direction):
                    neighbor = member.board.lattice.neighbor(cell, direction)
                    if neighbor not in seen:
                        seen.add(neighbor)
                        following.append(neighbor)
        ring, steps = following, steps + 1
    return LONGEST


def _is_taken(traffic: Traffic, member: Member, cell: int) -> bool:
    for other in traffic.near(member, cell, 0):
        if other.rank < member.rank or other.is_post_to(member):
            return True
    return False


def _in_lane(member: Member, cell: int) -> bool:
    """Whether the member, on this cell, overlaps what its shooer is about to sweep."""
    other, width = member.shooer, member.board.width
    assert other is not None
    x, y, previous = cell % width, cell // width, other.cell
    on_way = other.shooer is None and member.shooed_off in (other.cell, other.way(1))
    for steps in range(1, 1 + (min(other.steps_left(), LANE) if on_way else 1)):
        at = other.way(steps) if on_way else member.shooed_off
        if member.board.lattice.direction(previous, at) < 0:
            previous = at  # a link sweeps nothing
        left = min(previous % width, at % width) - member.size
        right = max(previous % width, at % width) + other.size
        top = min(previous, at) // width - member.size
        if left < x < right and top < y < max(previous, at) // width + other.size:
            return True
        previous = at
    return False
