"""Ten times the work should take about ten times as long, and a small file little memory."""

import gc
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

import numpy as np

from levels import load_level
from pathing import Grid, PathService

from .agents import FRAME
from .loading import MUD, write_map
from .maps import Map
from .timing import ROUNDS, Result, seconds

Work = Callable[[], object]
MEMORY_CAP_GB = 3

_LOAD_UNDER_CAP = f"""
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, ({MEMORY_CAP_GB} * 10**9,) * 2)
from levels import load_level
load_level(sys.argv[1]).warnings
print(next(line for line in open("/proc/self/status") if "VmPeak" in line).split()[1])
"""


def growth(work: str, few: int, kinds: dict[str, Callable[[int], Work]]) -> Result:
    """Each kind sets up a job of some size, off the clock, and gives the work to time."""
    result = Result(f"{work}: {10 * few:,} against {few:,}", "times as long", at_most=12)
    for name, set_up in kinds.items():
        rounds = [[_cpu_seconds(set_up(n)) for n in (few, 10 * few)] for _ in range(ROUNDS)]
        result.ratios[name] = median(long / short for short, long in rounds)
    return result


def _cpu_seconds(work: Work) -> float:
    gc.collect()  # or the work would pay for its set-up's garbage
    return seconds(work, process_time)


def spread_edits(edit: Callable[[Grid, np.ndarray], None], side: int) -> Work:
    """Two cells in opposite corners, a hundred times over. `side` is all that grows."""
    grid = Grid(np.ones((side, side), bool))
    pairs = [np.array([(x, y), (side - 2 - x, side - 1 - y)]) for x, y in np.ndindex(10, 10)]
    return lambda: [edit(grid, cells) for cells in pairs]


def scattered_edit(edit: Callable[[Grid, np.ndarray], None], count: int) -> Work:
    grid = Grid(np.ones((2048, 2048), bool))
    return partial(edit, grid, np.random.default_rng(0).integers(0, 2047, (count, 2)))


def links(count: int, removing: bool) -> Work:
    grid = Grid(np.ones((256, 256), bool))
    cells = np.random.default_rng(0).permutation(np.argwhere(grid.costs))
    pairs = cells[: 2 * count].reshape(-1, 2, 2).tolist()

    def add():
        for a, b in pairs:
            grid.link(a, b, 1)

    def remove():
        for a, b in pairs:
            grid.unlink(a, b)

    if removing:
        add()
    return remove if removing else add


def _scattered_agents(count: int, avoiding: bool) -> PathService:
    service = PathService(Grid(np.ones((256, 256), bool)), budget_ms=None)
    for cell in np.random.default_rng(0).permutation(np.argwhere(service.grid.costs))[:count]:
        service.add_agent(cell + 0.5, 4, avoidance_enabled=avoiding)
    service.update(FRAME)
    return service


def one_target(count: int) -> Work:
    """Until every agent has its route."""
    service = _scattered_agents(count, avoiding=True)

    def send():
        for agent in service.agents:
            agent.target_position = 128.5, 128.5
        service.update(FRAME)

    return send


def one_start(count: int) -> Work:
    service = _scattered_agents(0, avoiding=True)

    def add():
        for _ in range(count):
            service.add_agent((128.5, 128.5), 4, avoidance_enabled=True)
        service.update(FRAME)

    return add


def removal(count: int, avoiding: bool) -> Work:
    """In no order, since a list is quick to search from one end."""
    service = _scattered_agents(count, avoiding)
    agents = random.Random(0).sample(service.agents, count)

    def remove():
        for agent in agents:
            service.remove_agent(agent)
        service.update(FRAME)

    return remove


def areas(folder: Path, count: int) -> Work:
    """Ten frames, with as many walking units as `Area`s, and as much room for each."""
    from entities import Area, Unit, World

    side = round((16 * count) ** 0.5)
    world = World(load_level(write_map(folder, side, "")), budget_ms=None)
    cells = np.random.default_rng(0).permutation(np.argwhere(world.grid.costs)).tolist()
    points = map(world.grid.to_world, cells)
    for _ in range(count):
        world.spawn(Area, next(points))
        world.spawn(Unit, next(points)).move_to(next(points))
    world.update(FRAME)
    return lambda: [world.update(FRAME) for _ in range(10)]


def layers(folder: Path) -> Result:
    """The most address space that a process of its own takes. Only Linux can cap and tell that."""
    work = "`load_level`, 4096 by 4096, 200 object layers of one shape each"
    result = Result(work, "GB at the peak", at_most=MEMORY_CAP_GB)
    kinds = {
        "walls": ("Walls", 'width="16" height="16">'),
        "fences": ("Walls", '><polyline points="0,0 64,0"/>'),
        "costs": ("Mud", f'width="16" height="16">{MUD}'),
    }
    for kind, (name, shape) in kinds.items() if sys.platform == "linux" else ():
        text = "".join(
            f'<objectgroup name="{name}"><object x="{at}" y="{at}" {shape}</object></objectgroup>'
            for at in range(320, 201 * 320, 320)
        )
        command = [sys.executable, "-c", _LOAD_UNDER_CAP, write_map(folder, 4096, text)]
        kibibytes = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        result.ratios[kind] = int(kibibytes) * 1024 / 1e9
    return result


def scaling(_: list[Map]) -> Iterator[Result]:
    edits = {
        "set_costs": lambda grid, cells: grid.set_costs(cells, 3),
        "cut_many": lambda grid, cells: grid.cut_many(cells, np.add(cells, (1, 0))),
    }
    spread = {name: partial(spread_edits, edit) for name, edit in edits.items()}
    result = growth("`set_costs` or `cut_many` on two far corners, by the map's side", 200, spread)
    result.at_most = 2  # the work is the same
    yield result
    scattered = {name: partial(scattered_edit, edit) for name, edit in edits.items()}
    yield growth("`set_costs` or `cut_many` on cells all over a 2048 map", 50, scattered)
    yield growth("avoiding agents sent to one `target_position`", 100, {"sent": one_target})
    yield growth("avoiding agents added at one point", 100, {"added": one_start})
    yield growth("adding links", 1000, {"added": partial(links, removing=False)})
    yield growth("removing links", 1000, {"removed": partial(links, removing=True)})
    for name, avoiding in ("agents", False), ("avoiding agents", True):
        yield growth(f"removing {name}", 1000, {name: partial(removal, avoiding=avoiding)})
    with tempfile.TemporaryDirectory() as name:
        frames = {"areas": partial(areas, Path(name))}
        yield growth("`World.update`, units and as many `Area`s", 100, frames)
        yield layers(Path(name))
