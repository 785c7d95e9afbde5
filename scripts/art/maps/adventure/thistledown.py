"""The village. A river shuts it off from the woods until the gate on the bridge is opened."""

from ...elements import File
from ...tiles.buildings import buildings
from ...tiles.dungeon import dungeon
from ...tiles.outdoors import outdoors
from ...tiles.scenery import scenery
from ...tiles.things import things
from ...tiles.trees import trees
from ...tmx import Map
from .objects import bystander, enemy, entry, furnish, item, person, sign, way

# The river's west bank in each row.
BANK = (31, 31, 31, 32, 32, 32, 32, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 34, 34, 34)
BANK += (34, 34, 35, 35, 35, 35)
SCENERY = {
    "tavern": [(6, 11)],
    "bakery": [(23, 11)],
    "blue-home": [(8, 5)],
    "teal-home": [(21, 5)],
    "windmill": [(3, 21)],
    "stall": [(12, 17)],
    "well": [(16, 15)],
    "gold-tent": [(19, 18)],
    "lamp": [(11, 13), (21, 13), (13, 9), (19, 9)],
    "great-blossom": [(29, 11), (14, 21)],
    "great-oak": [(3, 12), (27, 5)],
    "great-maple": [(4, 5)],
    "apple-tree": [(21, 21), (28, 21), (20, 26), (23, 26), (27, 26), (30, 26)],
    "scarecrow": [(9, 23)],
    "logs": [(30, 17), (31, 17)],
    "stump": [(31, 12)],
}
COINS = [(3, 14), (16, 3), (12, 24), (30, 7)]


def build() -> Map:
    tilesets = [outdoors(), things(), trees(), buildings(), scenery(), dungeon()]
    level = Map(40, 28, tilesets, seed=8, backgroundcolor="#1d2b26")
    level.describe("The Missing Bell", "An adventure: bring the bell home in time for the fair.")
    level.stack("Ground", "Meadows", "Terrain", "Details", "Trees")
    _lay_out(level)
    _populate(level)
    furnish(level, {"bunting": [(x + 0.5, 12) for x in range(11, 21)]}, "Overhead")
    return level


def _lay_out(level: Map) -> None:
    box, cells = level.box, level.cells
    river = (level.x >= [[x] for x in BANK]) & (level.x < [[x + 3] for x in BANK])
    green = box(15, 14, 3, 3)
    square = box(11, 10, 11, 9) & ~green
    roads = box(2, 14, 9, 2) | box(22, 14, 9, 2) | box(31, 15, 9, 1) | box(37, 14, 3, 2)
    roads |= box(8, 12, 1, 2) | box(24, 12, 1, 2) | box(24, 16, 2, 4) | box(7, 16, 1, 7)
    roads |= box(4, 22, 4, 1) | box(12, 6, 1, 4) | box(9, 6, 3, 1) | box(20, 6, 1, 4)
    roads |= box(21, 6, 2, 1)
    orchard, field, paddock = box(18, 19, 15, 9), box(8, 20, 4, 6), box(2, 23, 5, 4)
    fences = level.ring(18, 19, 15, 9) & ~box(23, 19, 4, 1) | level.ring(2, 23, 5, 4)
    rim = ~box(2, 2, 36, 24) | (level.x > [[x + 2] for x in BANK])

    level.paint("Ground", "grass", level.everywhere())
    level.paint("Meadows", "meadow", level.plump((level.noise(3) > 0.62) | level.grown(rim)))
    level.paint("Terrain", "road", roads & ~river, joining=square | roads)
    level.paint("Terrain", "paving", square)
    level.paint("Terrain", "water", river)
    level.paint("Terrain", "wheat", field & (level.y < 24))
    level.paint("Terrain", "cabbages", field & (level.y >= 24))
    level.paint("Details", "bridge", box(32, 15, 5, 1))
    level.paint("Details", "fence", fences, beyond_edge=False)
    level.paint("Details", "flowers", green)
    taken = river | green | square | roads | field | paddock | fences | cells(*COINS)
    for name, spots in {
        "sheep": ((3, 24), (5, 25)),
        "barrel": ((5, 11), (22, 11), (11, 17), (21, 17)),
        "hay": ((6, 20), (6, 21), (12, 20)),
        "rock": ((30, 3), (32, 9), (16, 24)),
        "lily": ((34, 11), (35, 21), (33, 5), (34, 18)),
        "reeds": ((32, 12), (33, 20), (31, 6), (32, 17)),
        "flowers": ((7, 12), (9, 12), (23, 12), (25, 12), (26, 12), (14, 9), (18, 9), (6, 12)),
    }.items():
        level.paint("Details", name, cells(*spots))
        taken |= cells(*spots)
    built = furnish(level, SCENERY) | box(15, 4, 3, 6)  # and the tower

    thicket = level.grown(rim) & (level.noise() > 0.55) & ~level.grown(taken | built) & ~orchard
    woods = level.filled((rim & ~orchard | thicket) & ~taken, (16, 14)) & ~taken & ~orchard
    pines = level.noise(5) + (10 - level.y) / 40 > 0.55
    level.paint("Trees", "oak", woods & ~pines)
    level.paint("Trees", "pine", woods & pines)
    free = ~taken & ~built & ~woods
    level.paint("Details", "flowers", free & (level.noise() * (1 + level.noise(4)) > 1.25))
    level.paint("Details", "mushrooms", free & level.grown(woods) & (level.noise() > 0.93))


def _populate(level: Map) -> None:
    entry(level, "inn", (8, 12))
    way(level, (8, 11), "inn", "door")
    entry(level, "bakery", (24, 12))
    way(level, (24, 11), "bakery", "door")
    entry(level, "mill", (4, 22))
    way(level, (4, 21), "mill", "door")
    entry(level, "well", (16, 16))
    orchard_gate = entry(level, "orchard", (24, 17))

    item(level, "coin", *COINS)
    item(level, "apple", (19, 22), (31, 21), (25, 25))
    sign(level, (22, 18), "THE ORCHARD. Windfalls are free. Please do not feed the goblin.")
    shut = "The bridge is shut. Ask Bram."
    level.place("Things", "field gate", 33, 15, name="bridge gate", kind="Door", says=shut)
    ending = {
        "needs": "bell",
        "locked_message": "The belfry is empty.",
        "headline": "Let the fair begin!",
        "sound": File("../sounds/bell.wav"),
        "guest_place": entry(level, "guest", (14, 10)),
        "with_bell": File("../tilesets/scenery/tower-with-bell.png"),
    }
    level.place("Things", "tower", 15, 9, name="tower", kind="Tower", **ending)
    level.rectangle("Walls", 15, 8, 3, 2)  # an object with a script doesn't block

    person(level, "Hero", "player", "hero", (13, 11))
    person(level, "Mayor", "Mayor Plum", "mayor", (18, 11))
    person(level, "Pedlar", "Pedlar", "merchant", (14, 17))
    person(level, "Child", "Pip", "child", (20, 13))
    person(level, "Carpenter", "Bram", "woodcutter", (31, 14))
    words = (
        "No bell, so nobody woke me. Best morning I've had in years.\n\n"
        "Flour? Help yourself. Something damp has got into the mill, so I'm supervising from here."
    )
    bystander(level, "Miller", "farmer", (8, 18), words)
    caught = "The goblin shoos you out. Go when his back is turned."
    enemy(level, "goblin", [(20, 23), (30, 23)], orchard_gate, caught)
