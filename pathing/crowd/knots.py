"""Finds a joint plan for agents that have stalled, a slice at a time. See `kernels/crowd/knot`.

The plan takes the knot's leader farther than it has ever been. The others only have to end where
they can get back from; but if the leader is going back to its place, those who are on their own
places must end on them too. Either is a step on the way to everybody's arriving, so if there is no
plan for that then they can't all arrive.

The search starts on a small window of cells round the leader, which doubles each time it fails.
"""

from itertools import combinations

import numpy as np

from ..kernels.buffers import ints
from ..kernels.crowd.arbiter import Arbiter
from ..kernels.crowd.crowd_agent import CrowdAgent
from ..kernels.crowd.joint_search import JointSearch, Pair, Piece
from ..kernels.crowd.knot import Failure, Knot
from ..kernels.crowd.pair_table import PairTable
from ..kernels.crowd.progress import steps_to_gain
from ..kernels.crowd.window import Floor, Window
from ..kernels.grid.move_table import MoveTable
from ..slicing import SLICE, Sliced

FIRST_WINDOW, LARGEST_WINDOW = 32, 1024  # cells
LEAD = 3  # steps that a plan takes the leader beyond its first gain
MOST_MEMBERS = 24  # a window with more than this isn't widened
MOST_WORK, WORK_PER_CELL = 60_000, 400  # for one search, in arrangements times members
MOST_TRIED_AT_LAST, FEW_MEMBERS = 500_000, 4  # in the last window, if it has so few members
MOST_ENTRIES = 4 << 20  # in the tables for pairs without the leader

Goals = tuple[int, ...] | None  # the slots on which a member may end; None for any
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
    first_gain = min(steps_to_gain(leader) + LEAD, leader.steps_left())
    way, gains = path[: first_gain + 1], path[first_gain:]
    count = len(way) + FIRST_WINDOW * leader.size
    while True:
        window = Window(move_table, way, min(count, LARGEST_WINDOW))
        has_all = knot.hold(window)
        is_last = window.is_whole or count >= LARGEST_WINDOW or len(knot.members) > MOST_MEMBERS
        most = (MOST_WORK + WORK_PER_CELL * window.count) // len(knot.members)
        least = _least_goals(arbiter, knot, window, gains)
        plan = yield from _search(arbiter, knot, window, least, most)
        if plan is Failure.TOO_HARD and len(knot.members) <= MOST_MEMBERS:
            # Asking for more can be easier, because the heuristic then knows who must pass whom.
            full = _full_goals(knot, window, gains)
            plan = yield from _search(arbiter, knot, window, full, most)
            if isinstance(plan, Failure):
                plan = Failure.TOO_HARD
                if is_last and len(knot.members) <= FEW_MEMBERS:
                    plan = yield from _search(arbiter, knot, window, least, MOST_TRIED_AT_LAST)
        if not isinstance(plan, Failure):
            return knot.start(plan)
        if not has_all:
            return arbiter.fail(knot, Failure.BUSY)
        if is_last:
            return arbiter.fail(knot, plan if window.is_whole else Failure.TOO_HARD)
        count *= 2
        yield


def _least_goals(arbiter: Arbiter, knot: Knot, window: Window, gains: list[int]) -> list[Goals]:
    """The leader gains. If it is only going back to its place, nobody loses theirs for that."""
    is_returning = arbiter.scheduler.is_returning(knot.leader)
    return [_slots(window, gains)] + [
        _slots(window, [member.cell]) if is_returning and member.is_home() else None
        for member in knot.members[1:]
    ]


def _full_goals(knot: Knot, window: Window, gains: list[int]) -> list[Goals]:
    """Everybody goes to the end of its path, or as far as the window has that."""
    goals: list[Goals] = []
    for member in knot.members:
        path = gains if member is knot.leader else member.path(2 * LARGEST_WINDOW)
        room = 1 if path[-1] in window.slots else sum(other.size for other in knot.members)
        goals.append(_slots(window, path)[-room:] if member.keeps_place else None)
    return goals


def _search(
    arbiter: Arbiter, knot: Knot, window: Window, goals: list[Goals], most: int
) -> Sliced[Plan | Failure]:
    members, floors = knot.members, {}
    start = tuple(window.slots[member.cell] for member in members)
    pieces = []
    for member, slot, ends in zip(members, start, goals, strict=True):
        if member.size not in floors:
            floors[member.size] = Floor(window, member, arbiter.reservations)
            yield
        steps = _steps_alone(member, ends, window, floors[member.size])
        if steps[slot] < 0:
            return Failure.IMPOSSIBLE
        pieces.append(Piece(floors[member.size], steps))
    pairs, tables = [], {}
    for first, second in _pairs(goals, window):
        key = members[first].size, goals[first], members[second].size, goals[second]
        if key not in tables:
            ends = [list(goals[who] or range(window.count)) for who in (first, second)]
            tables[key] = PairTable(pieces[first].floor, ends[0], pieces[second].floor, ends[1])
            while not tables[key].run(4 * SLICE):
                yield
            yield
        if tables[key].steps_from(start[first], start[second]) < 0:
            return Failure.IMPOSSIBLE
        pairs.append(Pair(first, second, tables[key]))
    search = JointSearch(pieces, pairs, start, most)
    while not search.run(max(SLICE // len(members), 1)):
        yield
    if (moves := search.plan()) is None:
        return Failure.TOO_HARD if search.is_cut_short() else Failure.IMPOSSIBLE
    return [(members[who], window.cells[to]) for who, to in moves]


def _pairs(goals: list[Goals], window: Window) -> list[tuple[int, int]]:
    """The leader with each other member and, if there is room, every two that have goals."""
    bound = [member for member, ends in enumerate(goals) if member and ends is not None]
    others = list(combinations(bound, 2))
    has_room = len(goals) <= MOST_MEMBERS and len(others) * window.count**2 <= MOST_ENTRIES
    return [(0, member) for member in range(1, len(goals))] + (others if has_room else [])


def _steps_alone(
    member: CrowdAgent, goals: Goals, window: Window, floor: Floor
) -> "memoryview[int]":
    """With no goals it needs none, but it mustn't go where it can't get back from."""
    if goals is not None:
        return floor.distances(list(goals))
    if not member.move_table.has_one_way:
        return ints([0] * window.count)
    way_back = floor.distances(list(_slots(window, member.path(2 * LARGEST_WINDOW))))
    return ints(np.minimum(way_back, 0))


def _slots(window: Window, cells: list[int]) -> tuple[int, ...]:
    """Those of a path that are in the window. One that comes twice keeps its later place."""
    unique = reversed(dict.fromkeys(reversed(cells)))
    return tuple(window.slots[cell] for cell in unique if cell in window.slots)
