"""The insides of the inn, the bakery and the mill."""

from ...tmx import Map
from .objects import bystander, enemy, entry, furnish, item, person, way
from .rooms import TILED, TIMBERED, build_rooms, empty_map


def inn() -> Map:
    level = empty_map(17, 13, "The inn")
    build_rooms(level, level.box(1, 3, 15, 8) | level.box(8, 11), TIMBERED, [(10.5, 4)])
    level.paint("Details", "carpet", level.box(9, 4, 4, 3))
    level.paint("Details", "cask", level.cells((1, 3), (1, 10), (2, 10), (1, 9)))
    furnish(level, {"window": [(7, 2), (13, 2)]}, "Decoration")
    furnish(
        level,
        {
            "bottle-shelves": [(2, 3), (4, 3)],
            "bar": [(1, 6), (3, 6), (5, 6)],
            "hearth": [(10, 3)],
            "table": [(4, 9), (12, 9)],
            "stool": [(3, 9), (6, 9), (11, 9), (14, 9), (2, 7), (5, 7)],
            "bed": [(15, 4)],
            "plant": [(8, 3), (15, 10)],
        },
    )
    entry(level, "door", (8, 10))
    way(level, (8, 11), "thistledown", "inn", "doormat")
    item(level, "coin", (14, 3))
    person(level, "Sexton", "Old Moss", "elder", (12, 5))
    words = "Every night I hear someone sighing down our well. I've started saying goodnight to it."
    counter = level.point("People", 4, 6, name="bar")
    bystander(level, "Innkeeper", "innkeeper", (4, 5), words, interact_at=counter)
    words = "I'd fetch the bell myself, but somebody has to guard this table."
    bystander(level, "Sir Dunstan", "knight", (13, 8), words)
    return level


def bakery() -> Map:
    level = empty_map(13, 12, "The bakery")
    build_rooms(level, level.box(1, 3, 11, 7) | level.box(5, 10), TILED, [(8.5, 4)])
    level.paint("Details", "crate", level.cells((11, 9), (11, 8)))
    furnish(level, {"window": [(6, 2), (10, 2)]}, "Decoration")
    furnish(
        level,
        {
            "bread-shelves": [(1, 3), (3, 3)],
            "oven": [(8, 3)],
            "bread-counter": [(1, 6), (3, 6), (5, 6)],
            "sacks": [(11, 3), (11, 4), (10, 3)],
            "table": [(8, 8)],
            "stool": [(7, 8)],
            "plant": [(1, 9)],
        },
    )
    entry(level, "door", (5, 9))
    way(level, (5, 10), "thistledown", "bakery", "doormat")
    counter = level.point("People", 5, 6, name="counter")
    person(level, "Baker", "Marigold", "baker", (5, 5), interact_at=counter)
    return level


def mill() -> Map:
    level = empty_map(17, 16, "The mill")
    build_rooms(level, level.box(1, 3, 15, 11) | level.box(3, 14), TIMBERED, [])
    level.paint("Details", "crate", level.box(1, 10, 9, 1) | level.box(7, 6, 9, 1))
    level.paint("Details", "cask", level.cells((15, 13), (14, 13), (1, 3), (10, 10), (6, 6)))
    furnish(level, {"window": [(3, 2), (8, 2), (14, 2)]}, "Decoration")
    sacks = [(1, 11), (7, 13), (8, 13), (15, 12), (7, 3), (2, 3), (1, 4)]
    furnish(level, {"sacks": sacks, "millstone": [(5, 3), (10, 3)]})
    door = entry(level, "door", (3, 13))
    way(level, (3, 14), "thistledown", "mill", "doormat")
    item(level, "flour", (14, 4), message="A bag of the miller's finest.")
    enemy(level, "slime", [(13, 7), (13, 12)], door, "Squelch. You slide all the way to the door.")
    return level
