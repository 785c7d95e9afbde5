"""The dungeon: a crypt with a switch and a key, a cistern with pearls, and the king's hall."""

import numpy as np

from ...tmx import Map
from .objects import Cell, bystander, enemy, entry, furnish, item, person, way
from .rooms import STONE, build_rooms, empty_map

CAUGHT = "The skeleton politely shows you out."


def crypt() -> Map:
    level = empty_map(39, 28, "The crypt")
    box = level.box
    porch = box(16, 22, 7, 4) | box(19, 26) | box(18, 19, 3, 3)
    nave = box(13, 8, 13, 11) | box(19, 3, 1, 5)
    west, east = box(1, 4, 9, 16) | box(10, 16, 3, 2), box(29, 4, 9, 16) | box(26, 16, 3, 1)
    pool, carpet = box(32, 11, 3, 4), box(18, 8, 3, 15)
    fires = [(17, 8), (21, 8), (16, 22), (22, 22), (3, 4), (7, 4), (31, 4), (35, 4)]
    _dig(level, porch | nave | west | east, fires, clear=pool | carpet)
    level.paint("Details", "carpet", carpet)
    level.paint("Details", "pool", pool)
    level.paint("Details", "switch down", box(5, 5))
    furnish(level, {"banner": [(15, 7), (23, 7), (5, 3), (33, 3)]}, "Decoration")
    furnish(
        level,
        {
            "pillar": [(x, y) for x in (16, 22) for y in (11, 15)] + [(31, 18), (35, 18)],
            "tomb": [(x, y) for x in (2, 7) for y in (7, 11, 15)],
            "urn": [(13, 8), (25, 8), (1, 19), (2, 19), (9, 4), (37, 19), (29, 4), (22, 25)],
        },
    )

    entry(level, "stairs", (19, 25))
    way(level, (19, 26), "woods", "barrow", "stairs up")
    entry(level, "landing", (19, 4))
    way(level, (19, 3), "cistern", "stairs", "stairs down")
    west_door, east_door = entry(level, "west", (12, 17)), entry(level, "east", (26, 16))
    back = {"target": entry(level, "nave", (23, 9)), "one_way": True}
    level.place("Ways", "portal", 37, 5, name="short cut", kind="Portal", **back)

    barred = "There is no handle. It must have a switch."
    level.place("Things", "upright door", 27, 16, name="east door", kind="Door", says=barred)
    opens = {"opens": level.last_object(), "message": "Far to the east, a door creaks open."}
    level.place("Things", "switch up", 5, 5, name="switch", kind="Area", **opens)
    locked = {"key": "gold key", "locked_message": "Locked. The lock is made of gold."}
    level.place("Things", "gold gate", 19, 7, name="gold gate", kind="Door", **locked)
    item(level, "gold key", (33, 5), message="A gold key, with a crown on it.")
    item(level, "coin", (1, 4), (37, 12))

    enemy(level, "skeleton", [(1, 13), (9, 13), (9, 6), (1, 6)], west_door, CAUGHT)
    enemy(level, "skeleton", [(36, 15), (36, 9), (31, 9), (31, 15)], east_door, CAUGHT)
    enemy(level, "skeleton", [(29, 7), (37, 7)], east_door, CAUGHT)
    words = "Visitors! I'm off duty, but the others aren't. Keep out of their light."
    bystander(level, "Doorman", "skeleton", (21, 23), words)
    return level


def cistern() -> Map:
    level = empty_map(37, 25, "The cistern")
    box = level.box
    cavern, stairways = box(1, 6, 35, 17), box(18, 3, 1, 3) | box(18, 23)
    middle = box(17, 6, 3, 17) | box(15, 6, 7, 3) | box(15, 20, 7, 3)
    west = box(8, 20, 7, 2) | box(8, 17, 2, 3) | box(3, 8, 10, 9) & ~box(6, 11, 4, 3)
    west |= box(1, 6, 4, 3) | box(3, 20, 5, 1) | box(1, 19, 3, 4)
    east = box(20, 15, 4, 2) | box(24, 9, 10, 9) & ~box(27, 12, 4, 3) | box(32, 6, 4, 3)
    south_east = box(22, 21, 5, 1) | box(27, 20, 9, 3)
    water = cavern & ~(middle | west | east | south_east)
    fires = [(15, 6), (21, 6), (15, 22), (21, 22), (3, 6), (33, 6), (32, 22), (2, 22)]
    _dig(level, cavern | stairways, fires, clear=water | stairways)
    level.paint("Details", "pool", water)
    level.paint("Details", "carpet", box(17, 6, 3, 3))
    furnish(level, {"banner": [(x, 5) for x in (6, 12, 24, 30)]}, "Decoration")
    pillars = [(7, 12), (14, 11), (14, 17), (22, 11), (22, 19), (29, 13), (5, 18), (27, 7)]
    furnish(level, {"pillar": pillars})

    entry(level, "stairs", (18, 22))
    way(level, (18, 23), "crypt", "landing", "stairs up")
    entry(level, "landing", (18, 4))
    way(level, (18, 3), "hall", "stairs", "stairs down")
    shut = "By appointment only. See the steward."
    level.place("Things", "door", 18, 5, name="hall door", kind="Door", says=shut)
    person(level, "Steward", "Steward", "wizard", (19, 7))
    item(level, "pearl", (2, 7), (34, 7), (34, 21))
    item(level, "coin", (2, 20))

    slid = "Squelch. You slide back the way you came."
    enemy(
        level, "slime", [(4, 9), (11, 9), (11, 15), (4, 15)], entry(level, "west", (11, 20)), slid
    )
    enemy(
        level,
        "slime",
        [(32, 16), (25, 16), (25, 10), (32, 10)],
        entry(level, "east", (20, 16)),
        slid,
    )
    return level


def hall() -> Map:
    level = empty_map(20, 17, "The throne room")
    box = level.box
    carpet = box(6, 4, 3, 10)
    passage = box(14, 8, 5, 1) | box(18, 3, 1, 5)
    fires = [(5, 4), (9, 4), (2, 13), (12, 13)]
    _dig(level, box(1, 3, 13, 12) | box(7, 15) | passage, fires, clear=carpet | passage)
    level.paint("Details", "carpet", carpet)
    level.paint("Details", "treasure", level.cells((1, 3), (2, 3), (1, 4), (13, 3), (12, 3)))
    furnish(level, {"banner": [(4, 2), (7, 2), (10, 2)]}, "Decoration")
    pillars = [(x, y) for x in (4, 10) for y in (8, 12)]
    furnish(level, {"throne": [(7, 4)], "pillar": pillars, "urn": [(1, 8), (1, 9), (13, 11)]})

    entry(level, "stairs", (7, 14))
    way(level, (7, 15), "cistern", "landing", "stairs up")
    way(level, (18, 3), "thistledown", "well", "exit")
    shut = "Only the king can open this."
    level.place("Things", "upright door", 14, 8, name="king's door", kind="Door", says=shut)
    person(level, "King", "The Barrow King", "ghost", (7, 6))
    # The passage is one cell wide, so nobody leaves by it without the bell.
    item(level, "bell", (16, 8), message="The bell of Thistledown! It is lighter than it looks.")
    return level


def _dig(level: Map, area: np.ndarray, fires: list[Cell], clear: np.ndarray) -> None:
    """Rooms of stone, littered except where they must be `clear`."""
    build_rooms(level, area, STONE, fires)
    furnish(level, {"brazier": fires})
    free = area & ~clear
    level.paint("Details", "bones", free & (level.noise() > 0.95))
    level.paint("Details", "glowcaps", free & level.grown(~area) & (level.noise() > 0.88))
