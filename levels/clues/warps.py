"""The clues that an object leads to another map."""

import re
from functools import lru_cache

from ..errors import quoted
from ..objects import words
from ..tilesets import Properties
from .clue import Clue, Guess, Pairs
from .lookalikes import head_of

_WARPS = frozenset({"warp", "teleport", "teleporter", "portal"})
_WAYS_OUT = frozenset({"door", "entrance", "exit", "gate", "gateway", "stair", "transition"})
"""They are warps only if they say where they lead."""
_MAPS = ("map", "level", "room", "scene", "destination", "dest", "target", "to")
_ENTRIES = ("entry", "entrance", "spawn", "spawnpoint", "door")
_QUALIFIERS = frozenset({"name", "file", "id", "path", "point"})
_COMMAND = re.compile(r"(\w{1,50}) (?:[^,]{1,50},)??[^,]{1,200}, ?-?\d{1,9}, ?-?\d{1,9}(,.*)?")
"""Such as `teleport town.tmx,8,11`, perhaps with who goes before and more after."""
_PORTAL: Pairs = (("class", "Portal"),)


def warp_guess(label: str, when: Pairs, properties: Properties) -> Guess | None:
    """The rule for an object of this class, name or layer, if it seems to be a warp."""
    hints = _hints(label)
    if not (hints or any(map(_is_map_file, properties.values()))):
        return None
    stated = (name for name, value in properties.items() if _is_stated(value))
    by_word = {_last_word(name): name for name in stated}
    candidates = [name for name, value in properties.items() if _is_map_file(value)]
    candidates += [by_word[word] for word in _MAPS if word in by_word]
    if not candidates:
        return Guess(when, _PORTAL) if hints & _WARPS else None
    changes, renames = _PORTAL, {candidates[0]: "map"}
    if {"x", "y"} <= by_word.keys():
        changes += (("entry", f"{{{by_word['x']}}},{{{by_word['y']}}}"),)
    elif entry := next((by_word[word] for word in _ENTRIES if word in by_word), None):
        renames.setdefault(entry, "entry")
    changed = tuple((old, new) for old, new in renames.items() if old != new)
    return Guess((*when, ("property", candidates[0])), changes, changed, is_likely=bool(hints))


def command_clue(value: str) -> Clue | None:
    command = _COMMAND.fullmatch(value)
    if not (command and _WARPS.intersection(words(command[1]))):
        return None
    before = value[: command.start(2)] if command[2] else value
    stars = before.count(",") + 1
    pattern = f"{command[1]} {','.join('*' * (stars + bool(command[2])))}"
    to, x, y = (f"{{{number}}}" for number in range(stars - 2, stars + 1))
    changes = *_PORTAL, ("map", to), ("entry", f"{x},{y}")
    guess = Guess((("value", pattern),), changes, is_likely=True)
    return Clue("value", value, f"the value {quoted(pattern)} looks like a warp", guess)


@lru_cache(maxsize=4096)
def _hints(label: str) -> frozenset[str]:
    return (_WARPS | _WAYS_OUT).intersection([head_of(label), *words(label)[:1]])


def _last_word(name: str) -> str:
    """`targetMapName` is a map."""
    return next((word for word in reversed(words(name)) if word not in _QUALIFIERS), "")


def _is_stated(value: object) -> bool:
    return type(value) in (str, int, float) and value != ""


def _is_map_file(value: object) -> bool:
    """A command that only mentions a map has a space in it."""
    return isinstance(value, str) and " " not in value and value.lower().endswith((".tmx", ".tmj"))
