"""Spots the properties, classes and names that look like rules and aren't, and guesses a rule."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

from .conventions import Conventions
from .errors import quoted
from .layers import Layer
from .limits import MAX_PATTERN_LENGTH
from .objects import MapObject, ObjectRef, words
from .rules import BUILT_IN_SCRIPTS, LayerRole, Role, Rules
from .rules_file import as_text
from .tilesets import Properties, Tile
from .vocabulary import (
    OPPOSITES,
    SIDE_LISTS,
    SWITCHES,
    WALL_WORDS,
    flag_named,
    flag_of,
    is_wall_word,
    read_sides,
    setting_key,
    settings_of,
    sources_of,
    truth,
)

# Words that games use for such things, and that mean nothing to the rules.
_BARRIERS = frozenset({"barrier", "barriers", "cliff", "cliffs", "fence", "fences", "hitbox"})
_BARRIERS |= {"impassible", "nowalk", "nogo", "obstruction", "unpassable", "nonwalkable"}
_WALKING = frozenset({"walk", "walking", "pass", "passage", "passability", "traversable"})
_LIQUIDS = dict.fromkeys(["water", "river", "surf", "surfable", "swim", "swimmable"], "water")
_LIQUIDS |= {"lava": "lava", "liquid": "water"}
_LEDGES = frozenset({"ledge", "ledges", "oneway"})
_WARPS = frozenset({"warp", "warps", "teleport", "teleporter", "teleports", "portal"})
_MONSTERS = frozenset({"monster", "monsters", "mob", "mobs"})
_STARTS = frozenset({"spawn", "spawnpoint", "playerspawn", "playerstart", "startpoint"})
_SHAPES = frozenset({"area", "box", "line", "object", "rect", "region", "shape", "tile", "zone"})
_DESTINATIONS = frozenset({"map", "level", "room", "scene", "dest", "destination"})

_BOOL_NAMES = frozenset({*WALL_WORDS, *OPPOSITES, *SWITCHES})
_UNMISTAKABLE = ("collision", "collide", "obstacle", "walkable", "passable")
"""They count even inside another word, as in `nocollision`. The wall in `wallet` doesn't."""
_OTHER_NAMES = frozenset({"move_cost", "terrain", *SIDE_LISTS})
_SYNONYMS = {"block": "blocked", "blocks": "blocked"}
_REAL_WORDS = frozenset({"sold", "block", "blocks", "terrains", "passage"})
"""They are one letter from a word that counts, and no slip of the finger."""
_COMMAND = re.compile(r"(\w{1,50}) (?:[^,]{1,50},)??[^,]{1,200}, ?-?\d{1,9}, ?-?\d{1,9}(,.*)?")
"""Such as `teleport town.tmx,8,11`, perhaps with who goes before and more after."""

Pairs = tuple[tuple[str, Any], ...]
_BLOCK: Pairs = (("collides", True),)


class Guess(NamedTuple):
    """A rule for a `tilewalk.toml`."""

    when: Pairs
    set: Pairs = ()
    rename: Pairs = ()
    is_likely: bool = False


class Clue(NamedTuple):
    kind: str
    """`property`, `value`, `class`, `name` or `layer`, as in a rule's `when`."""
    text: str
    remark: str
    guess: Guess
    is_mistake: bool = False
    """Whether it is so near to a rule that loading the map warns of it."""
    is_label: bool = False
    """Whether it may only say what a thing is, so that it doesn't matter under a wall."""


def layer_clues(layer: Layer, role: LayerRole, conventions: Conventions) -> Iterator[Clue]:
    """Those of one layer or group, given the role of the layer itself or of one in the group."""
    if conventions.mentions("layer", layer.name):
        return
    when = (("layer", layer.name),)
    for clue in _property_clues(layer.own_properties):
        if clue.is_mistake or role.collision is None:
            yield clue._replace(guess=clue.guess._replace(when=when))
    for word in (*words(layer.name), layer.class_name.lower()) if role.collision is None else ():
        if meant := resembles(word, WALL_WORDS):
            guess = Guess(when, _BLOCK, is_likely=True)
            yield Clue("layer", layer.name, _no_wall(word, meant), guess, is_mistake=True)


def thing_clues(thing: Tile | MapObject, role: Role, rules: Rules) -> list[Clue]:
    is_object, has_properties = isinstance(thing, MapObject), any(sources_of(thing.properties))
    label = thing.class_name or (thing.name if isinstance(thing, MapObject) else "")
    if not (label or has_properties):  # as most things have not
        return []
    if thing.class_name in rules.scripted and thing.class_name not in BUILT_IN_SCRIPTS:
        return []  # its properties are its script's
    found = list(_property_clues(thing.properties)) if has_properties else []
    if label and (clue := _label_clue("class" if thing.class_name else "name", label, is_object)):
        found.append(_with_destination(clue, thing.properties))
    if thing.class_name in rules.scripted:
        found = [clue for clue in found if clue.is_mistake]
    elif isinstance(thing, MapObject) and thing.is_spawn:
        found = [clue for clue in found if clue.is_mistake] + list(monster_clues(thing, rules))
    elif isinstance(thing, MapObject) and "".join(words(thing.name)) in _STARTS:
        remark = f"name {quoted(thing.name)} makes no spawn point, since the object has a class"
        guess = Guess((("name", thing.name),), (("class", "spawn"),))
        found.append(Clue("name", thing.name, remark, guess))
    if not found:
        return found
    is_decided = role.blocks or role.terrain or role.cost or role.bridge or role.no_entry
    if is_decided or flag_of(settings_of(thing.properties)) is not None:
        found = [clue for clue in found if clue.is_mistake or not clue.is_label]
    if role.terrain or role.cost:
        found = [clue for clue in found if "terrain" not in dict(clue.guess.set)]
    conventions = rules.conventions
    return [clue for clue in found if not conventions.mentions(clue.kind, clue.text)]


def monster_clues(item: MapObject, rules: Rules) -> Iterator[Clue]:
    """A spawn point that has a `monster_id` is another game's monsters, and not its player."""
    names = (name for name in item.properties if not _MONSTERS.isdisjoint(words(name)))
    if item.class_name not in rules.scripted and (name := next(names, None)):
        when = ("class", item.class_name), ("property", name)
        remark = f"property {quoted(name)} looks like monsters, but the player's units start there"
        yield Clue("property", name, remark, Guess(when, (("class", "monsters"),), is_likely=True))


@lru_cache(maxsize=4096)
def resembles(word: str, names: frozenset[str]) -> str | None:
    """The name that `word` nearly is. The first letters must match: locked isn't blocked."""
    alike = sorted(name for name in names if name[0] == word[:1])
    if word in names or word in _REAL_WORDS or len(word) > 20:
        return None
    swapped = (name for name in alike if sorted(name) == sorted(word))
    return next(iter(get_close_matches(word, alike, 1, 0.85)), None) or next(swapped, None)


def _property_clues(properties: Properties) -> Iterator[Clue]:
    seen = set()
    for source in filter(None, sources_of(properties)):
        for name, value in source.items():
            if name not in seen and not isinstance(value, ObjectRef):
                seen.add(name)
                is_plain = isinstance(value, str | int | float)
                if clue := _property_clue(name, value if is_plain else "..."):
                    yield clue


@lru_cache(maxsize=4096, typed=True)
def _property_clue(name: str, value: str | float) -> Clue | None:
    if key := setting_key(name):
        return _bad_value(name, key, value)
    parts, meaning, label = words(name), truth(value), f"property {quoted(name)}"
    named: Pairs = (("property", name),)
    valued = (*named, ("value", value))
    bare = "".join(word for word in parts if word not in ("is", "has"))
    meant = (_SYNONYMS.get(bare) or resembles(bare, _BOOL_NAMES)) if meaning is not None else None
    if meant := meant or resembles(name.strip().lower(), _OTHER_NAMES):
        guess = Guess(named, (), ((name, meant),), is_likely=True)
        return Clue(
            "property", name, f"{label} does nothing; did you mean {meant}?", guess, is_mistake=True
        )
    inside = (word for word in _UNMISTAKABLE if word in bare)
    if word := next((word for word in (*parts, *inside) if word in WALL_WORDS | OPPOSITES), None):
        remark = f"{label} does nothing: it has {quoted(word)} in it, but isn't a flag"
        return Clue("property", name, remark, Guess(valued, _BLOCK), is_mistake=True)
    if value is False and not _WALKING.intersection(parts):
        return None
    when = valued if isinstance(value, bool) else named
    if meaning and _BARRIERS.intersection([*parts, bare]):
        return Clue(
            "property", name, f"{label} looks like a wall", Guess(valued, _BLOCK, is_likely=True)
        )
    if meaning is False and _WALKING.intersection(parts[-1:]):
        return Clue("property", name, f"{label} looks like a wall", Guess(valued, _BLOCK))
    if liquid := _LIQUIDS.get(_head(name)):
        return Clue("property", name, f"{label} looks like {liquid}", _closed(when, liquid, True))
    if _LEDGES.intersection([*parts, bare]) and name != "one_way":  # which is a Portal's
        return Clue("property", name, f"{label} looks like a ledge", _ledge(when))
    return _value_clue(name, value) if isinstance(value, str) else None


def _bad_value(name: str, key: str, value: str | float) -> Clue | None:
    text = as_text(value)
    if (flag_named(key) or key in SWITCHES) and truth(value) is None and text.strip():
        fix = "make it true or false"
    elif key in SIDE_LISTS and read_sides(text) is None:
        fix = "list up, down, left and right"
    else:
        return None
    guess = Guess((("property", name), ("value", value)), _BLOCK)
    return Clue(
        "value", text, f"{key} is {quoted(text)}, which is ignored; {fix}", guess, is_mistake=True
    )


def _value_clue(name: str, value: str) -> Clue | None:
    when, label = (("property", name), ("value", value)), f"{name} = {quoted(value)}"
    if is_wall_word(value):
        guess = Guess(when, _BLOCK, is_likely=True)
        return Clue("value", value, f"{label} looks like a wall", guess, is_label=True)
    if liquid := _LIQUIDS.get(value.strip().lower()):
        guess = _closed(when, liquid, False)
        return Clue("value", value, f"{label} looks like {liquid}", guess, is_label=True)
    if (command := _COMMAND.fullmatch(value)) and _WARPS.intersection(words(command[1])):
        before = value[: command.start(2)] if command[2] else value
        stars = before.count(",") + 1
        pattern = f"{command[1]} {','.join('*' * (stars + bool(command[2])))}"
        to, x, y = (f"{{{number}}}" for number in range(stars - 2, stars + 1))
        portal = ("class", "Portal"), ("map", to), ("entry", f"{x},{y}")
        guess = Guess((("value", pattern),), portal, is_likely=True)
        return Clue("value", value, f"the value {quoted(pattern)} looks like a warp", guess)
    return None


@lru_cache(maxsize=4096)
def _label_clue(kind: str, text: str, is_object: bool) -> Clue | None:
    """Of a class, or of the name of an object that has none."""
    pattern = re.sub(r"\d+", "*", text)  # so that "wall 1" and "wall 2" are one thing
    when, label, head = ((kind, pattern),), f"{kind} {quoted(pattern)}", _head(text)
    if is_wall_word(text) or len(text) > MAX_PATTERN_LENGTH:
        return None
    if meant := resembles(text.strip().lower(), WALL_WORDS):
        remark = _no_wall(text.strip().lower(), meant)
        return Clue(kind, text, remark, Guess(when, _BLOCK, is_likely=True), is_mistake=True)
    if head in WALL_WORDS or head in _BARRIERS:
        guess = Guess(when, _BLOCK, (), not {"no", "non", "not"}.intersection(words(text)))
        return Clue(kind, text, f"{label} looks like a wall", guess, is_label=True)
    if liquid := _LIQUIDS.get(head):
        guess = _closed(when, liquid, True)
        return Clue(kind, text, f"{label} looks like {liquid}", guess, is_label=True)
    if head in _LEDGES:
        return Clue(kind, text, f"{label} looks like a ledge", _ledge(when), is_label=True)
    if is_object and _WARPS.intersection([head, *words(text)[:1]]):
        return Clue(kind, text, f"{label} looks like a warp", Guess(when, (("class", "Portal"),)))
    return None


def _with_destination(clue: Clue, properties: Properties) -> Clue:
    """A warp's guess is likely once the properties that say where it leads are found."""
    if ("class", "Portal") not in clue.guess.set:
        return clue
    ends = {words(name)[-1]: name for name in properties if words(name)}
    to = next((ends[word] for word in ends if word in _DESTINATIONS), None)
    if to is None:
        return clue
    entry = [("entry", f"{{{ends['x']}}},{{{ends['y']}}}")] if {"x", "y"} <= ends.keys() else []
    rename = ((to, "map"),) if to != "map" else ()
    return clue._replace(
        guess=Guess(clue.guess.when, (*clue.guess.set, *entry), rename, is_likely=True)
    )


def _head(label: str) -> str:
    """The word that says what a thing is: a stone wall is a wall, and a wall torch a torch."""
    return next((word for word in reversed(words(label)) if word not in _SHAPES), "")


def _closed(when: Pairs, terrain: str, is_likely: bool) -> Guess:
    return Guess(when, (("terrain", terrain), *_BLOCK), (), is_likely)


def _ledge(when: Pairs) -> Guess:
    return Guess(when, (("enter_from", "up"), ("exit_from", "down")))


def _no_wall(word: str, meant: str) -> str:
    return f"{quoted(word)} doesn't make a wall; did you mean {meant}?"
