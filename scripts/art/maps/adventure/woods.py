"""The woods, east of the village: a pond, a ring of stones with the key, and the barrow."""

from ...tiles.buildings import buildings
from ...tiles.dungeon import dungeon
from ...tiles.indoors import indoors
from ...tiles.outdoors import outdoors
from ...tiles.scenery import scenery
from ...tiles.things import things
from ...tiles.trees import trees
from ...tmx import Map
from .objects import bystander, enemy, entry, furnish, item, sign, way

SCENERY = {
    "barrow": [(27, 5)],
    "gravestone": [(26, 7), (28, 8), (33, 7), (35, 8), (35, 5)],
    "menhir": [(26, 19), (30, 19), (24, 21), (32, 21)],
    "short-menhir": [(26, 23), (30, 23)],
    "blue-tent": [(14, 12)],
    "great-oak": [(6, 18), (19, 13), (14, 5), (36, 17)],
    "great-maple": [(16, 23), (4, 12)],
    "tall-pine": [(22, 9), (25, 13), (19, 18), (35, 13), (10, 23), (3, 5)],
    "logs": [(17, 12)],
    "stump": [(8, 13), (13, 19)],
}
COINS = [(5, 20), (12, 3), (35, 22), (25, 4)]
KITTEN, GATE = (9, 3), (30, 10)


def build() -> Map:
    tilesets = [outdoors(), trees(), buildings(), scenery(), things(), dungeon(), indoors()]
    level = Map(40, 28, tilesets, seed=11, backgroundcolor="#1d2b26")
    level.properties["title"] = "The woods"
    level.stack("Ground", "Meadows", "Terrain", "Details", "Trees")
    _lay_out(level)
    _populate(level)
    return level


def _lay_out(level: Map) -> None:
    box, cells, oval = level.box, level.cells, level.oval
    roads = box(0, 14, 12, 2) | box(12, 14, 19, 1) | box(30, 6, 1, 8) | box(11, 16, 1, 5)
    roads |= box(11, 21, 10, 1) | box(11, 10, 1, 4)
    pond = level.plump(oval(7, 6.6, 3.2, 2) | oval(9.5, 8, 2.4, 1.6))
    yard, circle = box(24, 1, 13, 10), box(27, 20, 3, 3)
    railings = level.ring(24, 1, 13, 10) & ~cells(GATE)
    mud = box(6, 20, 3, 2) | box(7, 21, 3, 2)
    glades = oval(9, 6.5, 8, 4.8) | oval(14, 13, 6, 3.4) | oval(28, 21, 9, 5.4) | yard
    glades |= oval(9, 20, 6, 3.6) | oval(30, 13, 6, 2.4) | level.grown(roads) & (level.x > 1)
    glades &= box(1, 1, 38, 26)

    level.paint("Ground", "grass", level.everywhere())
    level.paint("Meadows", "meadow", level.plump(level.grown(~glades) | (level.noise(3) > 0.5)))
    level.paint("Terrain", "road", roads)
    level.paint("Terrain", "water", pond)
    level.paint("Terrain", "mud", mud)
    level.paint("Terrain", "paving", circle)
    level.paint("Details", "railings", railings, joining=cells(GATE))
    taken = roads | pond | mud | circle | railings | cells(KITTEN, *COINS)
    for name, spots in {
        "campfire": ((13, 13),),
        "rock": ((13, 7), (21, 24), (33, 12), (4, 17)),
        "lily": ((7, 7), (9, 6), (10, 8)),
        "reeds": ((4, 7), (12, 6), (6, 9), (11, 9), (10, 4)),
    }.items():
        level.paint("Details", name, cells(*spots))
        taken |= cells(*spots)
    furnish(level, SCENERY)
    trunks = cells(*(cell for spots in SCENERY.values() for cell in spots))

    woods = level.filled(~glades & ~taken, (1, 14)) & ~taken & ~trunks
    pines = level.noise(5) + (level.x - 14) / 70 > 0.5
    level.paint("Trees", "oak", woods & ~pines)
    level.paint("Trees", "pine", woods & pines)
    level.paint("Trees", "maple", woods & ~pines & (level.noise() > 0.93))
    free = ~taken & ~trunks & ~woods
    level.paint("Details", "flowers", free & (level.noise() * (1 + level.noise(4)) > 1.35))
    level.paint("Details", "mushrooms", free & level.grown(woods) & (level.noise() > 0.85))


def _populate(level: Map) -> None:
    entry(level, "barrow", (30, 6))
    way(level, (30, 5), "crypt", "stairs", "stairs down")
    path = entry(level, "path", (19, 21))

    item(level, "coin", *COINS)
    item(level, "kitten", KITTEN, message="Mew! The kitten climbs into your hood.")
    item(level, "iron key", (28, 21), message="The sexton's iron key!")
    sign(level, (10, 13), "NORTH: the pond. EAST: the barrow. SOUTH: the standing stones.")
    locked = {"key": "iron key", "locked_message": "Locked. It needs the sexton's iron key."}
    level.place("Things", "iron gate", *GATE, name="barrow gate", kind="Door", **locked)

    words = "Goblins see only what's in front of them, and you can outwalk any of them."
    bystander(level, "Ranger", "ranger", (14, 13), words)
    caught = "The goblins march you back to the path."
    enemy(level, "goblin", [(23, 17), (33, 17), (33, 25), (23, 25)], path, caught)
    enemy(level, "goblin", [(33, 25), (23, 25), (23, 17), (33, 17)], path, caught)
