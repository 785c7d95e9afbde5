"""A hedge maze with a few loops. Every open cell costs the same, so every search method applies."""

import numpy as np

from ..tiles.buildings import buildings
from ..tiles.outdoors import outdoors
from ..tmx import Map

LOOPS = 9


def build() -> Map:
    level = Map(41, 25, [outdoors(), buildings()], seed=11, backgroundcolor="#1d2b26")
    level.describe("Maze", "Click the fountain, or a chest, and watch the way unwind.")
    garden = level.box(17, 9, 7, 7)
    hedges = _carve(level, garden)
    hedges[12, 16] = hedges[12, 24] = False

    level.paint("Ground", "gravel", level.everywhere())
    level.paint("Ground", "grass", garden)
    level.paint("Hedges", "hedge", hedges, beyond_edge=False)
    ways_out = sum(level.around(~hedges)[::2])
    dead_ends = ~hedges & (ways_out == 1) & (level.x > 3)
    chests = dead_ends & (level.noise() > 0.7)
    level.paint("Details", "flowers", level.ring(17, 9, 7, 7))
    level.paint("Details", "mushrooms", dead_ends & (level.noise() > 0.5))
    level.paint("Details", "chest", chests)
    level.paint("Details", "campfire", level.cells((18, 10), (22, 10), (18, 14), (22, 14)))
    level.place("Buildings", "fountain", 19.5, 12.5)
    _add_sight(level, "fountain", (19, 11, 3, 3), "You found the fountain at the maze's heart.")
    for y, x in np.argwhere(chests).tolist():
        _add_sight(level, "chest", (x, y, 1, 1), "You found a chest. It holds a ball of string.")
    level.spawn((1, 11), (39, 23), (39, 1), looks=("hero", "thief", "wizard"))
    return level


def _add_sight(level: Map, name: str, box: tuple[int, int, int, int], message: str) -> None:
    """What is solid must be used by a click, since an order to walk into it would fail."""
    level.rectangle("Sights", *box, name=name, kind="Area", interactive=True, message=message)


def _carve(level: Map, garden: np.ndarray) -> np.ndarray:
    """A depth-first walk over the odd cells, and then a few gaps so that routes compete."""
    hedges, trail = ~garden, [(1, 1)]
    hedges[1, 1] = False
    while trail:
        x, y = trail[-1]
        onward = [
            (a, b)
            for a, b in ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2))
            if 0 < a < level.width and 0 < b < level.height and hedges[b, a]
        ]
        if onward:
            a, b = level.random.choice(onward)
            hedges[b, a] = hedges[(y + b) // 2, (x + a) // 2] = False
            trail.append((a, b))
        else:
            trail.pop()
    inside = level.box(1, 1, level.width - 2, level.height - 2) & ~level.grown(garden)
    between = hedges & inside & ((level.x + level.y) % 2 == 1)
    for y, x in level.random.sample(np.argwhere(between).tolist(), LOOPS):
        hedges[y, x] = False
    return hedges
