"""A large level for crowds: three armies, a river with narrow bridges, and walls with gates."""

import numpy as np

from ..tiles.buildings import buildings
from ..tiles.outdoors import outdoors
from ..tiles.trees import trees
from ..tmx import Map

SIZE = 256
BRIDGES = {40: 2, 96: 1, 127: 3, 164: 2, 220: 1}  # the first row of each, and its width
ARMIES = {"blue": (100, 118), "red": (152, 118), "gold": (98, 158)}  # each one's top left
LOOKS = {"blue": "knight", "red": "guard", "gold": "ranger"}
RANKS, FILES = 10, 10


def build() -> Map:
    level = Map(SIZE, SIZE, [outdoors(), trees(), buildings()], seed=7, backgroundcolor="#1d2b26")
    level.describe("Battlefield", "Three hundred units, five narrow bridges and a fortress.")
    box, x, y = level.box, level.x, level.y

    course = 132 + 16 * np.sin((y - 128) / 31) ** 3 + 3 * np.sin(y / 7)
    river = abs(x - course) < 3.6 + np.sin(y / 13)
    lakes = level.oval(48, 62, 19, 12) | level.oval(60, 72, 12, 10) | level.oval(205, 214, 20, 11)
    water = level.plump(river | lakes)
    walls = level.ring(186, 100, 50, 56) | level.ring(204, 116, 22, 24) | box(76, 88, 1, 104)
    walls |= (box(76, 88, 180, 1) | box(76, 191, 180, 1)) & (x < course) | (y == 70) & (x > course)
    gates = box(186, 127, 1, 3) | box(210, 100, 2, 1) | box(210, 155) | box(204, 128)
    gates |= (
        box(76, 126, 1, 2) | box(76, 168) | box(196, 70, 2, 1) | box(98, 88, 2, 1) | box(112, 191)
    )
    for left, top in ((186, 100), (235, 100), (186, 155), (235, 155), (186, 125), (186, 131)):
        walls |= box(left - 1, top - 1, 3, 3)
    walls &= ~gates & ~water

    level.stack("Ground", "Meadows", "Terrain", "Details", "Trees")
    level.paint("Ground", "grass", level.everywhere())
    level.paint("Meadows", "meadow", level.plump(level.noise(9) + level.noise(3) / 3 > 0.75))
    clear = level.grown(level.grown(walls | gates)) | box(186, 100, 50, 56) | box(70, 122, 130, 13)
    for top, width in BRIDGES.items():
        clear |= _bridge(level, river & water, top, width)
    for colour, (left, top) in ARMIES.items():
        clear |= box(left - 4, top - 8, 2 * FILES + 8, 2 * RANKS + 12)
        for tent in range(4):
            level.place("Camps", f"{colour}-tent", left + 1 + tent * 5, top - 4)
        ranks = [(left + 2 * a, top + 2 * b) for b in range(RANKS) for a in range(FILES)]
        level.spawn(*ranks, layer=f"{colour.capitalize()} army", looks=[LOOKS[colour]])
    houses = {"inn": (213, 123), "fountain": (214, 129), "cottage": (192, 110)}
    houses |= {"blue-house": (220, 110), "farmhouse": (193, 148), "green-cottage": (222, 149)}
    for name, corner in houses.items():
        level.place("Camps", name, *corner)

    wild = ~clear & ~level.grown(water)
    mud = level.plump(wild & (level.noise(11) + level.noise(4) / 3 > 1.03))
    woods = wild & ~mud & (level.noise(17) + level.noise(5) / 3 > 0.9)
    standing = woods & (level.noise() > 0.3) | wild & ~mud & (level.noise() > 0.996)
    standing = level.filled(standing, ARMIES["blue"]) & ~water & ~walls
    pines = level.noise(30) > 0.5
    level.paint("Terrain", "water", water)
    level.paint("Terrain", "mud", mud)
    level.paint("Terrain", "rampart", walls)
    free = ~water & ~mud & ~walls & ~standing
    level.paint(
        "Details", "flowers", free & ~level.grown(water) & (level.noise() * level.noise(6) > 0.66)
    )
    level.paint("Details", "rock", free & wild & (level.noise() > 0.996))
    level.paint("Trees", "oak", standing & ~pines)
    level.paint("Trees", "pine", standing & pines)
    level.paint("Trees", "maple", standing & ~pines & (level.noise() > 0.93))
    return level


def _bridge(level: Map, river: np.ndarray, top: int, width: int) -> np.ndarray:
    """Span the river. Returns the approaches, which must be left clear."""
    wet = np.flatnonzero(river[top : top + width].any(axis=0))
    left, length = wet[0] - 1, len(wet) + 2
    names = ["bridge north", *["bridge middle"] * (width - 2), "bridge south"]
    for row, name in enumerate(names if width > 1 else ["bridge"], top):
        level.paint("Details", name, level.box(left, row, length, 1))
    return level.box(left - 10, top - 4, length + 20, width + 8)
