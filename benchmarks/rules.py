"""Profiles, rules for one query, and the field of view."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from pathing import Cell, Grid, Profile, field_of_view, find_path

from . import peers
from .maps import Map
from .queries import FASTER, ask, ours
from .timing import Result, speedup

BLOCKED = 20  # cells

Trip = tuple[Cell, Cell, list[Cell]]  # a start, a goal, and what is blocked


def profiles(maps: list[Map]) -> Iterator[Result]:
    """Half of the map's walls are land and half real walls, and the rest of it is water."""
    result = Result("a profile, against the same map as a plain grid", "times as long", at_most=1.2)
    boat = Profile({"water": 1}, others=0)
    for map_ in maps:
        is_land = np.random.default_rng(0).random(map_.is_open.shape) < 0.5
        lake, plain = Grid(map_.is_open | is_land), Grid(map_.is_open)
        lake.set_terrain(map_.is_open, "water", cost=0)
        lake.prepare(profile=boat)
        plain.prepare()
        sail = ask(partial(_sail, lake, boat), map_.queries)
        result.ratios[map_.name] = 1 / speedup(sail, ask(ours(plain), map_.queries), 9)
    yield result


def blocked(maps: list[Map]) -> Iterator[Result]:
    work = f"a short query past {BLOCKED} `blocked` cells: 2048 by 2048 against 64 by 64"
    result, rng = Result(work, "times as long", at_most=2), np.random.default_rng(0)
    for name, goal in ("open", (38, 35)), ("sealed in", (34, 34)):
        ring = [(x, y) for x in (33, 34, 35) for y in (33, 34, 35) if (x, y) != (34, 34)]
        others = [(x, y) for x, y in rng.integers(27, 38, (BLOCKED - len(ring), 2)).tolist()]
        trips = [((26, 28), goal, ring + others)] * 300
        small, large = (_avoiding(np.ones((side, side), bool), trips) for side in (64, 2048))
        result.ratios[name] = speedup(small, large, 9)
    yield result

    result = Result(f"a long query, with {BLOCKED} `blocked` cells on its way", FASTER, at_least=10)
    for map_ in (map_ for map_ in maps if not map_.is_noise):
        queries = map_.queries[len(map_.queries) // 2 :]
        grid = Grid(map_.is_open)
        trips = [(start, goal, _in_the_way(grid, start, goal)) for start, goal in queries]
        theirs = ask(peers.pyastar2d(map_.is_open), queries)
        result.ratios[map_.name] = speedup(_avoiding(map_.is_open, trips), theirs)
    yield result


def sight(maps: list[Map]) -> Iterator[Result]:
    unit = "times the speed of tcod's symmetric shadowcasting"
    for work, side, radius in (
        ("`field_of_view`", None, None),
        ("`field_of_view`, radius 10, on a part 80 by 80", 80, 10),
    ):
        result = Result(work, unit, at_least=1)
        for map_ in maps:
            x, y = (max(at - (side or 0) // 2, 0) for at in map_.queries[-1][0])
            is_open = map_.is_open[y : y + side, x : x + side].copy() if side else map_.is_open
            cells = np.random.default_rng(0).choice(np.argwhere(is_open.T), 100).tolist()
            look = partial(field_of_view, Grid(is_open), radius=radius)
            theirs = peers.tcod_sight(is_open, radius)
            result.ratios[map_.name] = speedup(_from_each(look, cells), _from_each(theirs, cells))
        yield result


def _sail(grid: Grid, boat: Profile, start: Cell, goal: Cell) -> object:
    return np.asarray(find_path(grid, start, goal, profile=boat))


def _in_the_way(grid: Grid, start: Cell, goal: Cell) -> list[Cell]:
    """Each is on the cheapest path round those before it, and some path is always left."""
    cells: list[Cell] = []
    rng, path = np.random.default_rng(0), find_path(grid, start, goal)
    for _ in range(5 * BLOCKED):
        if len(cells) < BLOCKED and len(path) > 2:
            cell = path[int(rng.integers(1, len(path) - 1))]
            if detour := find_path(grid, start, goal, blocked=[*cells, cell]):
                cells, path = [*cells, cell], detour
    return cells


def _avoiding(costs: np.ndarray, trips: list[Trip]) -> Callable[[], object]:
    grid = Grid(costs)
    grid.prepare()
    return lambda: [np.asarray(find_path(grid, a, b, blocked=cells)) for a, b, cells in trips]


def _from_each(look: Callable[[Cell], object], cells: list[Cell]) -> Callable[[], None]:
    def work() -> None:
        for cell in cells:
            look(cell)

    return work
