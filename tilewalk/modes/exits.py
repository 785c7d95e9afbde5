"""Looks for an `Exit` in the maps of a game that aren't being played."""

from itertools import islice

from entities import Exit, Game
from levels import LevelError, load_level
from levels.portals import other_map

_MOST_MAPS = 32  # the game waits while they are read


def has_exit(game: Game) -> bool:
    """Whether one is in its first map, in its `.world`, or beyond their portals."""
    here, classes = game.world.level, game.world.classes
    exits = {name for name, script in classes.items() if issubclass(script, Exit)}
    first = game.world_file.maps if game.world_file else [game.source]
    paths = list(dict.fromkeys([here.path, *first]))
    for path in islice(paths, _MOST_MAPS):  # the list grows as portals are found
        try:
            level = here if path == here.path else load_level(path, rules=here.named_rules)
        except LevelError:
            continue  # it is reported when somebody goes there
        for item in level.map.objects:
            if item.class_name in exits:
                return True
            if (other := other_map(level, item)) and other not in paths:
                paths.append(other)
    return False
