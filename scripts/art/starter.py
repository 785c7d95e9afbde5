"""The two maps that `tilewalk new` starts a game with."""

from pathlib import Path

from .maps.adventure.objects import Cell, entry, furnish, item, sign, way
from .maps.adventure.rooms import TIMBERED, build_rooms, empty_map
from .people import portraits
from .tiles.buildings import buildings
from .tiles.dungeon import dungeon
from .tiles.outdoors import outdoors
from .tiles.scenery import scenery
from .tiles.things import things
from .tiles.trees import trees
from .tmx import Map

ASSETS = Path(__file__).resolve().parents[2] / "tilewalk" / "new_game" / "template" / "assets"
# The river's west bank in each row.
BANK = (17, 17, 17, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 17, 17, 17, 16, 16, 16, 16)
SCENERY = {
    "blue-home": [(6, 7)],
    "well": [(12, 10)],
    "stall": [(13, 7)],
    "lamp": [(10, 7), (16, 9)],
    "great-blossom": [(3, 9)],
    "great-oak": [(14, 16)],
    "great-maple": [(11, 4)],
    "apple-tree": [(24, 6), (28, 7), (32, 10), (26, 16), (30, 15)],
    "scarecrow": [(6, 15)],
    "logs": [(4, 7)],
}
APPLES = (26, 8), (30, 11), (24, 16)
PLAYER = 11, 12


def save_starter(folder: Path = ASSETS) -> None:
    village().save(folder / "village.tmx")
    cottage().save(folder / "cottage.tmx")


def village() -> Map:
    tilesets = [outdoors(), things(), trees(), buildings(), scenery(), dungeon(), portraits()]
    level = Map(36, 20, tilesets, seed=3, backgroundcolor="#1d2b26")
    level.stack("Ground", "Meadows", "Terrain", "Details", "Trees")
    box, cells = level.box, level.cells
    river = (level.x >= [[x] for x in BANK]) & (level.x < [[x + 3] for x in BANK])
    square = box(10, 8, 6, 5)
    roads = box(7, 8, 1, 3) | box(7, 11, 3, 1) | box(16, 11, 11, 1) | box(7, 12, 1, 2)
    garden, fence = box(5, 14, 6, 3), level.ring(4, 13, 8, 5) & ~box(7, 13)
    rim = ~level.oval(17.5, 9.8, 18.6, 9.8) | ~box(1, 1, 34, 18)

    level.paint("Ground", "grass", level.everywhere())
    level.paint("Meadows", "meadow", level.plump((level.noise(3) > 0.62) | level.grown(rim)))
    level.paint("Terrain", "road", roads & ~river, joining=square | roads)
    level.paint("Terrain", "paving", square)
    level.paint("Terrain", "water", river)
    level.paint("Terrain", "cabbages", garden & (level.x < 8))
    level.paint("Terrain", "wheat", garden & (level.x >= 8))
    level.paint("Details", "bridge", box(17, 11, 5, 1))
    level.paint("Details", "fence", fence)
    taken = river | square | roads | garden | fence | box(7, 13) | cells(*APPLES)
    for name, spots in {
        "sheep": ((3, 12), (14, 3)),
        "barrel": ((9, 7), (15, 7)),
        "rock": ((22, 3), (21, 16)),
        "lily": ((19, 6), (18, 15), (19, 13)),
        "reeds": ((17, 5), (21, 8), (16, 14), (20, 14)),
        "flowers": ((6, 8), (8, 8), (5, 8), (9, 8)),
    }.items():
        level.paint("Details", name, cells(*spots))
        taken |= cells(*spots)
    built = furnish(level, SCENERY)
    woods = rim & ~taken
    pines = level.noise(5) + (8 - level.y) / 30 > 0.55
    level.paint("Trees", "oak", woods & ~pines)
    level.paint("Trees", "pine", woods & pines)
    free = ~taken & ~built & ~woods
    level.paint("Details", "flowers", free & (level.noise() * (1 + level.noise(4)) > 1.25))
    level.paint("Details", "mushrooms", free & level.grown(woods) & (level.noise() > 0.92))

    entry(level, "doorstep", (7, 8))
    way(level, (7, 7), "cottage", "door")
    item(level, "apple", *APPLES)
    sign(level, (22, 10), "THE ORCHARD. Windfalls are free.")
    _person(level, "Player", "player", "hero", PLAYER)
    words = "Gran was asking for you. Click her door to go in."
    _person(level, "Unit", "Farmer", "farmer", (9, 10), says=words, selectable=False)
    return level


def cottage() -> Map:
    level = empty_map(13, 11)
    level.tilesets.append(portraits())
    build_rooms(level, level.box(1, 3, 11, 6) | level.box(6, 9), TIMBERED, [(5.5, 4)])
    level.paint("Details", "carpet", level.box(4, 4, 4, 3))
    level.paint("Details", "cask", level.cells((1, 8), (1, 7)))
    furnish(level, {"window": [(3, 2), (9, 2)]}, "Decoration")
    furniture = {
        "hearth": [(5, 3)],
        "bread-shelves": [(1, 3)],
        "bed": [(11, 4)],
        "table": [(9, 7)],
        "stool": [(8, 7), (11, 7)],
        "plant": [(8, 3), (2, 8)],
    }
    furnish(level, furniture)
    entry(level, "door", (6, 8))
    way(level, (6, 9), "village", "doorstep", "doormat")
    _person(level, "Gran", "Gran", "granny", (5, 5))
    return level


def _person(level: Map, kind: str, name: str, look: str, cell: Cell, **properties: object) -> None:
    """As a tile object, so that Tiled shows who it is."""
    level.place("People", look, *cell, name=name, kind=kind, **properties)


if __name__ == "__main__":
    save_starter()
