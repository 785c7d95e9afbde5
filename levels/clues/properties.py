"""The clues in a property's name and value."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from ..errors import LevelError, quoted
from ..objects import ObjectRef, words
from ..rules_file import as_text
from ..tilesets import Properties
from ..vocabulary import (
    OPPOSITES,
    SIDE_LISTS,
    SWITCHES,
    WALL_WORDS,
    flag_named,
    flag_of,
    is_wall_word,
    read_cost,
    read_sides,
    setting_key,
    settings_of,
    sources_of,
    truth,
)
from .clue import BLOCK, Clue, Guess, Matters, Pairs
from .lookalikes import UNMISTAKABLE, ledge, likeness, resembles, side_in, sides_in
from .warps import command_clue

_BOOL_NAMES = frozenset({*WALL_WORDS, *OPPOSITES, *SWITCHES})
_OTHER_NAMES = frozenset({"move_cost", "terrain", *SIDE_LISTS})
_SYNONYMS = {"block": "blocked", "blocks": "blocked"}
_BLOCKING = frozenset({"block", "blocks", "stop", "stops"})
_MOVING = frozenset({"move", "movement", "path", "player", "walk", "walking"})
_SEEING = frozenset({"sight", "vision", "view", "fov", "los"})
_PERMISSIONS = frozenset({"walk", "walking", "pass", "passage", "passability", "enter"})
_PERMISSIONS |= {"accessible", "crossable", "navigable", "traversable"}
_COSTS = frozenset({"gecost", "movementcost", "walkcost", "pathcost", "travelcost", "terraincost"})
_JUMPS = frozenset({"jump", "ledge", "oneway"})

Value = str | float


def property_clues(properties: Properties) -> Iterator[Clue]:
    seen = set()
    for source in filter(None, sources_of(properties)):
        for name, value in source.items():
            if name in seen or isinstance(value, ObjectRef):
                continue
            seen.add(name)
            if isinstance(value, dict) and not setting_key(name) and flag_of(settings_of(value)):
                remark = f"property {quoted(name)} has a flag among its members, which aren't read"
                guess = Guess((("property", name),), BLOCK)
                yield Clue("property", name, remark, guess, Matters.IF_OPEN)
            elif clue := _clue(name, value if isinstance(value, str | int | float) else "..."):
                yield clue


@lru_cache(maxsize=4096, typed=True)
def _clue(name: str, value: Value) -> Clue | None:
    if key := setting_key(name):
        return _bad_value(name, key, value)
    return _near_miss(name, value) or _other_word(name, value) or _telling_value(name, value)


def _bad_value(name: str, key: str, value: Value) -> Clue | None:
    """Of a property that the rules do read."""
    text, flag = as_text(value), flag_named(key)
    when = ("property", name), ("value", value)
    if flag and flag.blocks_if and not text.strip():  # libGDX's games ask only whether it is there
        remark = f"property {quoted(name)} is empty, so it is no flag"
        guess = Guess(when, ((name, True),), is_likely=True)
        return Clue("property", name, remark, guess, Matters.IF_OPEN)
    if (flag or key in SWITCHES) and truth(value) is None and text.strip():
        fix = "make it true or false"
        guess = Guess(when, ((name, text.strip().lower() != "none"),))
    elif key in SIDE_LISTS and read_sides(text) is None:
        fix, sides = "list up, down, left and right", sides_in(text)
        guess = Guess(when, ((name, sides or "up,down,left,right"),), is_likely=bool(sides))
    else:
        return _telling_value(name, value) if key == "terrain" and is_wall_word(text) else None
    remark = f"{key} is {quoted(text)}, which is ignored; {fix}"
    return Clue("value", text, remark, guess, Matters.AT_LOAD)


def _near_miss(name: str, value: Value) -> Clue | None:
    """A misspelling of a name that the rules read, or a longer name with a wall word in it."""
    parts, label = words(name), f"property {quoted(name)} does nothing"
    when = ("property", name), ("value", value)
    bare = "".join(word for word in parts if word not in ("is", "has"))
    meant = resembles(name.strip().lower(), _OTHER_NAMES)
    if truth(value) is not None and not side_in(name):
        meant = _SYNONYMS.get(bare) or resembles(bare, _BOOL_NAMES) or meant
    if meant:
        can_rename = meant != "move_cost" or _is_cost(value)
        guess = Guess(when if meant == "move_cost" else when[:1], (), ((name, meant),), can_rename)
        return Clue("property", name, f"{label}; did you mean {meant}?", guess, Matters.AT_LOAD)
    inside = (word for word in UNMISTAKABLE if word in bare)
    if word := next((word for word in (*parts, *inside) if word in WALL_WORDS | OPPOSITES), None):
        guess = Guess(when, BLOCK)
        if (side := side_in(name)) and truth(value) is not None:
            guess = Guess(when[:1], (), ((name, f"{word}_{side}"),), is_likely=len(parts) == 2)
        remark = f"{label}: it has {quoted(word)} in it, but isn't a flag"
        return Clue("property", name, remark, guess, Matters.AT_LOAD)
    return None


def _other_word(name: str, value: Value) -> Clue | None:
    """Another game's name for something that the rules have."""
    parts, meaning, text = words(name), truth(value), as_text(value)
    named: Pairs = (("property", name),)
    valued, bare, is_blocking = (*named, ("value", value)), "".join(parts), _BLOCKING & {*parts}
    look = ledge(text) if bare in _JUMPS and sides_in(text) else likeness(name)
    if meaning and is_blocking and _SEEING.intersection(parts):
        noun, guess = "opaque", Guess(valued, (("opaque", True),), is_likely=True)
    elif meaning and is_blocking and _MOVING.intersection(parts):
        noun, guess = "a wall", Guess(valued, BLOCK, is_likely=True)
    elif meaning is False and _PERMISSIONS.intersection(parts[-1:]):
        noun, guess = "a wall", Guess(valued, BLOCK, is_likely=parts[0] in ("can", "is"))
    elif bare in _COSTS and _is_cost(value):
        noun, guess = "move_cost", Guess(valued, (), ((name, "move_cost"),), is_likely=True)
    elif bare in ("enter", "exit") and read_sides(text):
        noun, guess = f"{bare}_from", Guess(named, (), ((name, f"{bare}_from"),), is_likely=True)
    elif look and value is not False and (meaning or look.properties != BLOCK):
        # Tuxemon's water has surfable = 0, so for terrain it is enough that the property is there.
        is_terrain = "terrain" in dict(look.properties) and not isinstance(value, bool)
        when = named if is_terrain else valued
        noun, guess = look.noun, Guess(when, look.properties, is_likely=look.is_likely)
    else:
        return None
    return Clue("property", name, f"property {quoted(name)} looks like {noun}", guess)


def _telling_value(name: str, value: Value) -> Clue | None:
    if not isinstance(value, str):
        return None
    if len(words(value)) == 1 and value.strip().isalpha() and (look := likeness(value)):
        guess = Guess(
            (("property", name), ("value", value)), look.properties, (), is_wall_word(value)
        )
        remark = f"{name} = {quoted(value)} looks like {look.noun}"
        return Clue("value", value, remark, guess, Matters.IF_OPEN)
    return command_clue(value)


def _is_cost(value: Value) -> bool:
    with suppress(LevelError):
        return bool(read_cost(str(value)))
    return False
