"""Finds a joint plan for agents that have stalled, a slice at a time. See `kernels/crowd/knot`.

The plan takes the knot's leader farther than it has ever been. The others only have to end where
they can get back from; but if the leader is going back to its place, those who are on their own
places must end on them too. Either is a step on the way to everybody's arriving, so if there is no
plan for that then they can't all arrive.

The search starts on a small window of cells round the leader, which doubles each time it fails.
"""

from ..kernels.buffers import ints
from ..kernels.crowd.arbiter import Arbiter
from ..kernels.crowd.crowd_agent import CrowdAgent
from ..kernels.crowd.joint_search import JointSearch, Piece
from ..kernels.crowd.knot import Failure, Knot
from ..kernels.crowd.pair_table import PairTable
from ..kernels.crowd.progress import steps_to_gain
from ..kernels.crowd.window import Floor, Window
from ..kernels.grid.move_table import MoveTable
from ..slicing import SLICE, Sliced

FIRST_WINDOW, LARGEST_WINDOW = 32, 1024  # cells
LEAD = 3  # steps that a plan takes the leader beyond its first gain
MOST_MEMBERS = 24  # a window with more than this isn't widened
# Arrangements that one search may try. The second is for a few members, in the last window.
MOST_TRIED, MOST_TRIED_AT_LAST, FEW_MEMBERS = 20_000, 500_000, 4

Plan = list[tuple[CrowdAgent, int]]


def untie_all(arbiter: Arbiter, move_table: MoveTable) -> Sliced[None]:
    """Plan for each knot in turn, until nobody is stalled."""
    while (knot := arbiter.next_knot()) is not None:
        for _ in _untie(arbiter, knot, move_table):
            yield
            if knot.is_dissolved:
                break
        yield


def _untie(arbiter: Arbiter, knot: Knot, move_table: MoveTable) -> Sliced[None]:
    leader = knot.leader
    path = leader.path(2 * LARGEST_WINDOW)
    first_goal = min(steps_to_gain(leader) + LEAD, leader.steps_left())
    way, goals = path[: first_goal + 1], path[first_goal:]
    count = len(way) + FIRST_WINDOW * leader.size
    while True:
        window = Window(move_table, way, min(count, LARGEST_WINDOW))
        has_all = knot.hold(window)
        is_last = window.is_whole or count >= LARGEST_WINDOW or len(knot.members) > MOST_MEMBERS
        most = MOST_TRIED_AT_LAST if is_last and len(knot.members) <= FEW_MEMBERS else MOST_TRIED
        plan = yield from _search(arbiter, knot, window, _slots(window, goals), most)
        if not isinstance(plan, Failure):
            return knot.start(plan)
        if not has_all:
            return arbiter.fail(knot, Failure.BUSY)
        if is_last:
            return arbiter.fail(knot, plan if window.is_whole else Failure.TOO_HARD)
        count *= 2
        yield


def _search(
    arbiter: Arbiter, knot: Knot, window: Window, goals: list[int], most: int
) -> Sliced[Plan | Failure]:
    leader, members = knot.leader, knot.members
    floors = {}
    for member in members:
        if member.size not in floors:
            floors[member.size] = Floor(window, member, arbiter.reservations)
            yield
    start = tuple(window.slots[member.cell] for member in members)
    distances = floors[leader.size].distances(goals)
    if distances[start[0]] < 0:
        return Failure.IMPOSSIBLE
    pieces = [Piece(floors[leader.size], distances, None)]
    tables: dict[tuple[int, int | None], PairTable] = {}  # by size and place
    for member, slot in zip(members[1:], start[1:], strict=True):
        floor = floors[member.size]
        place = slot if arbiter.scheduler.is_returning(leader) and member.is_home() else None
        if (table := tables.get((member.size, place))) is None:
            ends = list(range(window.count)) if place is None else [place]
            table = tables[member.size, place] = PairTable(floors[leader.size], goals, floor, ends)
            while not table.run(4 * SLICE):
                yield
        if table.steps_from(start[0], slot) < 0:
            return Failure.IMPOSSIBLE
        pieces.append(Piece(floor, _way_home(member, window, floor), table))
    search = JointSearch(pieces, start, most)
    while not search.run(max(SLICE // len(members), 1)):
        yield
    if (moves := search.plan()) is None:
        return Failure.TOO_HARD if search.is_cut_short() else Failure.IMPOSSIBLE
    return [(members[who], window.cells[to]) for who, to in moves]


def _way_home(member: CrowdAgent, window: Window, floor: Floor) -> "memoryview[int]":
    """-1 for each slot from which it couldn't get back to its path, such as below a ledge."""
    if not member.move_table.has_one_way:
        return ints([0] * window.count)
    return floor.distances(_slots(window, member.path(2 * LARGEST_WINDOW)))


def _slots(window: Window, cells: list[int]) -> list[int]:
    return [window.slots[cell] for cell in dict.fromkeys(cells) if cell in window.slots]
