"""An isometric level: a castle with a moat, two gates and a hall."""

from ..tiles.isometric import HEIGHT, WIDTH, isometric
from ..tmx import Map


def build() -> Map:
    shape = {"orientation": "isometric", "tilewidth": WIDTH, "tileheight": HEIGHT}
    level = Map(23, 23, [isometric()], seed=3, backgroundcolor="#1d2b26", **shape)
    level.describe("Keep", "Isometric. The only ways in are the two drawbridges.")
    box, cells = level.box, level.cells

    moat = box(2, 2, 17, 17) & ~box(4, 4, 13, 13)
    roads = box(10, 19, 1, 4) | box(19, 10, 4, 1) | box(10, 20, 11, 1) | box(20, 10, 1, 11)
    yard = box(10, 9, 1, 8) | box(9, 10, 8, 1) | box(9, 9, 4, 4)
    mud = box(4, 20, 3, 2) | box(5, 19, 3, 2) | box(20, 4, 2, 3) | box(13, 14, 2, 2)
    level.paint("Ground", "grass", level.everywhere())
    for name, area in {"road": roads, "flagstones": yard, "mud": mud}.items():
        level.paint("Ground", name, area)
    dry = level.around(~moat)
    north, west = dry[0], dry[6]
    for name, banks in {"": moat, " x": west, " y": north, " xy": west & north}.items():
        level.paint("Ground", f"moat{name}", moat & banks)
    level.paint("Bridges", "bridge y", box(10, 17, 1, 2))
    level.paint("Bridges", "bridge x", box(17, 10, 2, 1))

    gates = box(10, 16, 2, 1) | box(16, 10, 1, 2)
    level.paint("Castle", "wall", level.ring(4, 4, 13, 13) & ~gates)
    level.paint("Castle", "hall", box(5, 5, 4, 4))
    level.paint("Castle", "spire", cells((5, 5), (8, 5), (5, 8), (8, 8)))
    level.paint("Castle", "tower", cells((4, 4), (16, 4), (4, 16), (16, 16), (9, 16), (16, 9)))
    level.paint("Castle", "crates", cells((11, 5), (12, 5), (5, 12), (14, 7), (7, 14)))
    outside = ~box(1, 1, 19, 19) & ~level.grown(roads) & ~mud
    edge = level.ring(0, 0, 23, 23) & outside & (level.noise() > 0.35)
    level.paint("Castle", "tree", edge | cells((14, 5), (5, 14), (13, 13)))
    level.spawn(
        (13, 20), (20, 13), (20, 20), (11, 11), looks=("knight", "ranger", "knight", "wizard")
    )
    return level
