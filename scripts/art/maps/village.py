"""The default level. Roads are quicker than grass, mud is slower, and two places are sealed off."""

from ..tiles.buildings import buildings
from ..tiles.outdoors import outdoors
from ..tiles.trees import trees
from ..tmx import Map

# The river's west bank in each row.
BANK = (27, 27, 26, 26, 25, 25, 25, 24, 24, 23, 23, 23, 23, 23, 23, 24, 24, 23, 23, 22, 22, 22)
BANK += (21, 21, 20)
BUILDINGS = {
    "inn": (10, 7),
    "blue-house": (4, 9),
    "cottage": (17, 8),
    "farmhouse": (3, 16),
    "green-cottage": (32, 6),
    "fountain": (12, 12),
    "stall": (14, 9),
}
SPAWNS = (10, 12), (15, 13), (11, 10), (7, 11), (19, 12), (30, 11)


def build() -> Map:
    level = Map(40, 25, [outdoors(), trees(), buildings()], seed=4, backgroundcolor="#1d2b26")
    level.describe("Village", "Roads are quick, mud is slow, and nobody can reach the chest.")
    box, cells, oval = level.box, level.cells, level.oval

    river = (level.x >= [[x] for x in BANK]) & (level.x < [[x + 3] for x in BANK])
    river |= box(26, 14, 1, 4) | box(23, 15, 1, 2) | box(23, 23, 2, 2) | box(24, 22)
    pond = oval(34, 20, 4.4, 3.4)
    water = river | pond & ~(box(33, 19, 2, 2) | box(34, 20, 2, 2))
    square = box(9, 9, 8, 6)
    roads = box(0, 11, 9, 2) | box(17, 11, 17, 2) | box(32, 8, 2, 3) | box(34, 8, 6, 2)
    roads |= box(12, 15, 2, 6) | box(14, 20, 15, 1) | box(28, 13, 1, 7) | box(4, 17, 8, 1)
    roads |= cells((12, 8), (5, 10), (18, 9), (18, 10), (33, 7), (7, 18), (7, 19))
    mud = box(15, 16, 4, 2) | box(17, 15, 4, 4) | box(19, 14, 2, 2) | box(20, 17, 2, 2)
    mud |= box(19, 2, 3, 2) | box(20, 3, 4, 2) | box(21, 4, 2, 3)
    mud |= box(28, 6, 2, 3) | box(29, 8, 2, 2)
    field, paddock = box(2, 19, 9, 5), box(33, 11, 6, 5) & ~box(33, 11, 2, 2)
    paddock_fence = level.grown(~paddock) & paddock

    level.paint("Ground", "grass", level.everywhere())
    rim = ~oval(19.5, 12, 21, 12.6)
    level.paint("Meadows", "meadow", level.plump((level.noise(3) > 0.62) | level.grown(rim)))
    level.paint("Terrain", "road", roads & ~water, joining=square | roads)
    level.paint("Terrain", "paving", square)
    level.paint("Terrain", "mud", mud)
    level.paint("Terrain", "water", water)
    level.paint("Terrain", "wheat", box(3, 20, 4, 3))
    level.paint("Terrain", "cabbages", box(7, 20, 3, 3))

    level.paint("Details", "bridge north", box(22, 11, 5, 1))
    level.paint("Details", "bridge south", box(22, 12, 5, 1))
    level.paint("Details", "bridge", box(21, 20, 5, 1))
    level.paint("Details", "fence", level.ring(2, 19, 9, 5) & ~box(7, 19) | paddock_fence)
    taken = water | square | roads | mud | field | paddock | pond
    for name, spots in {
        "sheep": ((36, 12), (37, 14), (34, 14)),
        "chest": ((34, 19),),
        "barrel": ((15, 7), (9, 7), (20, 8)),
        "hay": ((7, 15), (7, 16), (11, 22)),
        "rock": ((22, 8), (27, 22), (30, 15), (16, 22)),
        "campfire": ((30, 4),),
        "lily": ((31, 20), (37, 21), (36, 18), (25, 16), (32, 22)),
        "reeds": ((22, 14), (21, 17), (24, 4), (29, 21), (26, 18), (15, 15)),
        "flowers": ((33, 20), (35, 21), (11, 8), (13, 8), (17, 9), (19, 9)),
    }.items():
        level.paint("Details", name, cells(*spots))
        taken |= cells(*spots)
    for name, corner in BUILDINGS.items():
        taken |= level.place("Buildings", name, *corner)

    woods = level.filled(rim & (level.noise() > 0.22) & ~level.grown(taken), SPAWNS[0])
    pines = level.noise(5) + (12 - level.y) / 40 > 0.55
    level.paint("Trees", "oak", woods & ~pines)
    level.paint("Trees", "pine", woods & pines)
    for name, spots in {
        "blossom": ((8, 14), (16, 4), (30, 17), (21, 9), (33, 19)),
        "apple": ((15, 23), (17, 22), (19, 23), (10, 16)),
        "maple": ((7, 4), (36, 6), (1, 14)),
        "oak": ((2, 9), (27, 9), (14, 1), (15, 2), (23, 1), (10, 2)),
    }.items():
        level.paint("Trees", name, cells(*spots))
        taken |= cells(*spots)
    free = ~taken & ~woods
    level.paint("Details", "flowers", free & (level.noise() * (1 + level.noise(4)) > 1.35))
    level.paint("Details", "mushrooms", free & level.grown(woods) & (level.noise() > 0.93))
    level.spawn(*SPAWNS, looks=("hero", "ranger", "farmer", "baker", "wizard", "child"))
    return level
