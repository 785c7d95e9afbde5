"""Finds a joint plan for agents that have stalled, a slice at a time. See `kernels/crowd/knot`.

The plan takes the knot's leader farther than it has ever been. The others only have to end where
they can get back from; but if the leader is going back to its place, those who are on their own
places must end on them too. Everybody's arriving would do all that, so if there is no such plan
then they can't all arrive.

The search starts on a small window of cells round the leader, which doubles each time it fails.
"""

from collections import deque
from collections.abc import Iterator

from ..kernels.crowd.knot import Failure, Knot
from ..kernels.crowd.knots import Knots
from ..kernels.crowd.progress import steps_to_gain
from ..kernels.crowd.window import Window
from ..slicing import Sliced
from .puzzle import Goals, Plan, Puzzle

FIRST_WINDOW, LARGEST_WINDOW, LEDGE_WINDOW = 32, 1024, 128  # cells
LEAD = 3  # steps that a plan takes the leader beyond its first gain
# A knot of a few is searched to the end. One of many gets a short search, in its first window.
FEW_MEMBERS, MANY_MEMBERS = 4, 24
# Arrangements that one search may try.
SHORT_SEARCH, USUAL_SEARCH, LAST_SEARCH = 2_000, 15_000, 200_000
MORE_PER_CELL = 100  # than usual, since a plan in a long corridor is long


def untie_all(knots: Knots) -> Sliced[None]:
    """Plan for each knot in turn, until nobody is stalled. A last search lets others go first."""
    last_searches: deque[Iterator[None]] = deque()
    while (knot := knots.begin_next()) or last_searches:
        if knot is None:
            try:
                next(last_searches[0])
            except StopIteration:
                last_searches.popleft()
        elif knot.leader.is_at_ledge(knot.leader.ahead(1)):
            yield from _while_tied(knot, _look_ahead(knots, knot))
        else:
            yield from _while_tied(knot, _untie(knots, knot, last_searches))
        yield


def _while_tied(knot: Knot, job: Sliced[None]) -> Sliced[None]:
    """A new order or an edit may dissolve the knot at any pause."""
    while not knot.is_dissolved:
        try:
            next(job)
        except StopIteration:
            return
        yield


def _window(knots: Knots, knot: Knot, seeds: list[int], count: int) -> Window:
    """It covers the ground of all who are in it: a swimmer on a bridge can make way by water."""
    grounds = dict.fromkeys(member.ground for member in knot.members)
    while True:
        window, known = Window(list(grounds), seeds, count), len(grounds)
        owners = filter(None, map(knots.reservations.owner, window.cells))
        grounds.update(dict.fromkeys(owner.ground for owner in owners))
        if len(grounds) == known:
            return window


def _look_ahead(knots: Knots, knot: Knot) -> Sliced[None]:
    """The leader is at a ledge. If a few are near, they go over it in an order that suits all."""
    leader = knot.leader
    window = _window(knots, knot, [leader.cell], LEDGE_WINDOW)
    knot.hold(window)
    if 1 < len(knot.members) <= FEW_MEMBERS:
        if any(member.awaits_route for member in knot.members):
            return knot.dissolve()  # it asks again, when their goals are known
        puzzle = Puzzle(knot.members, window, knots.reservations)
        goals = puzzle.ends_of([member.path(2 * LARGEST_WINDOW) for member in knot.members])
        if not isinstance(plan := (yield from puzzle.solve(goals, USUAL_SEARCH)), Failure):
            return knot.start(plan)
    leader.cleared_ledge = leader.ahead(1)
    return knot.dissolve()


def _untie(knots: Knots, knot: Knot, last_searches: deque[Iterator[None]]) -> Sliced[None]:
    leader, is_returning = knot.leader, knots.scheduler.is_returning(knot.leader)
    path = leader.path(2 * LARGEST_WINDOW)
    first_gain = min(steps_to_gain(leader) + LEAD, leader.steps_left())
    way, gains = path[: first_gain + 1], path[first_gain:]
    count, was_too_hard = len(way) + FIRST_WINDOW * leader.size, False
    while True:
        window = _window(knots, knot, way, min(count, LARGEST_WINDOW))
        has_all = knot.hold(window)
        puzzle = Puzzle(knot.members, window, knots.reservations)
        least: list[Goals] = [puzzle.slots(gains)]
        for other in knot.members[1:]:
            least.append(puzzle.slots([other.cell]) if is_returning and other.is_home() else None)
        result = yield from _solve(puzzle, least, gains)
        if not isinstance(result, Failure):
            return knot.start(result)
        if not has_all:
            return knots.fail(knot, Failure.BUSY)
        is_few = len(knot.members) <= FEW_MEMBERS
        is_widest = window.is_whole or count >= LARGEST_WINDOW
        if is_widest and is_few and result is Failure.TOO_HARD:
            return last_searches.append(_while_tied(knot, _last_search(knots, knot, puzzle, least)))
        if is_widest or len(knot.members) > MANY_MEMBERS or (was_too_hard and not is_few):
            return knots.fail(knot, result if window.is_whole else Failure.TOO_HARD)
        count, was_too_hard = 2 * count, result is Failure.TOO_HARD
        yield


def _solve(puzzle: Puzzle, least: list[Goals], gains: list[int]) -> Sliced[Plan | Failure]:
    leader, *others = puzzle.members
    if len(puzzle.members) > MANY_MEMBERS:
        return (yield from puzzle.solve(least, SHORT_SEARCH, all_pairs=False))
    # Everybody to the end of its path. That asks for more, but can be easier, since the heuristic
    # then knows who must pass whom. And where there are ledges, less might shut somebody out.
    full = puzzle.ends_of([gains, *(member.path(2 * LARGEST_WINDOW) for member in others)])
    is_full_first = leader.move_table.has_one_way and len(puzzle.members) <= FEW_MEMBERS
    for goals in (full, least) if is_full_first else (least, full):
        result = yield from puzzle.solve(goals, USUAL_SEARCH + MORE_PER_CELL * puzzle.window.count)
        is_proof = goals is least and result is Failure.IMPOSSIBLE
        if is_proof or not isinstance(result, Failure):
            return result
    return Failure.TOO_HARD


def _last_search(knots: Knots, knot: Knot, puzzle: Puzzle, least: list[Goals]) -> Sliced[None]:
    result = yield from puzzle.solve(least, LAST_SEARCH)
    if isinstance(result, Failure):
        knots.fail(knot, Failure.IMPOSSIBLE)
    else:
        knot.start(result)
