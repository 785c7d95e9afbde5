"""Other games' words for walls, water and ledges, and misspellings of our own."""

from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from ..objects import words
from ..vocabulary import WALL_WORDS
from .clue import BLOCK, Pairs

COLLISION_STEMS = ("collision", "collide", "obstacle")
UNMISTAKABLE = (*COLLISION_STEMS, "walkable", "passable")
"""They count even inside another word, as in `nocollision`. The wall in `wallet` doesn't."""
NEGATIONS = frozenset({"no", "non", "not"})

_BARRIERS = frozenset({"barrier", "block", "blockage", "boundary", "boundaries", "bounds", "cliff"})
_BARRIERS |= {"colliding", "fence", "hitbox", "hitboxes", "obstruction", "staticbody"}
_BARRIERS |= {"impassible", "nogo", "nonwalkable", "notwalkable", "nowalk", "unpassable"}
_LIQUIDS = dict.fromkeys(["water", "river", "lake", "ocean", "sea", "liquid"], "water")
_LIQUIDS |= dict.fromkeys(["surfable", "swim", "swimmable"], "water") | {"lava": "lava"}
_PITS = frozenset({"pit", "chasm", "abyss"})
_LEDGES = frozenset({"ledge", "oneway"})
_FILLERS = frozenset({"area", "box", "layer", "line", "mask", "object", "rect", "region", "shape"})
_FILLERS |= {"tile", "zone", "d"}  # the last is from Godot's StaticBody2D
_REAL_WORDS = frozenset({"sold", "block", "blocks", "terrains", "passage"})
"""They are one letter from a word that counts, and no slip of the finger."""

_SIDES = {"up": "up", "top": "up", "north": "up", "n": "up"}
_SIDES |= {"down": "down", "bottom": "down", "south": "down", "s": "down"}
_SIDES |= {"left": "left", "west": "left", "w": "left", "right": "right", "east": "right"}
_SIDES |= {"e": "right"}
_OPPOSITE_SIDES = {"up": "down", "down": "up", "left": "right", "right": "left"}


class Likeness(NamedTuple):
    """What a name seems to stand for, and the properties that would make it so."""

    noun: str
    properties: Pairs
    is_likely: bool


@lru_cache(maxsize=4096)
def likeness(name: str) -> Likeness | None:
    parts = _telling_words(name)
    heads = {head_of(name), "".join(parts[-2:]).removesuffix("s"), *parts[-1:]}
    if heads & (WALL_WORDS | _BARRIERS):
        is_denied = not NEGATIONS.isdisjoint(parts) and head_of(name) in WALL_WORDS | _BARRIERS
        return None if is_denied else Likeness("a wall", BLOCK, True)
    if liquid := _LIQUIDS.get(head_of(name)):
        return Likeness(liquid, (("terrain", liquid), *BLOCK), "shallow" not in parts)
    if heads & _PITS:
        return Likeness("a pit", (("terrain", "pit"), *BLOCK), False)
    return ledge(name) if heads & _LEDGES or (parts and parts[0] in _LEDGES) else None


def ledge(text: str) -> Likeness:
    """One that leads to the side that the text names, or else perhaps down."""
    side = side_in(text)
    way = side or "down"
    properties = ("collides", False), ("enter_from", _OPPOSITE_SIDES[way]), ("exit_from", way)
    return Likeness("a ledge", properties, side is not None)


def head_of(name: str) -> str:
    """The word that says what a thing is: a stone wall is a wall, and a wall torch a torch."""
    return "".join(_telling_words(name)[-1:]).removesuffix("s")


def side_in(name: str) -> str | None:
    """The one side that a name has among its words, by the screen or by the compass."""
    sides = {_SIDES[word] for word in words(name) if word in _SIDES}
    return sides.pop() if len(sides) == 1 else None


def sides_in(text: str) -> str | None:
    """A list of sides in our words, if the text is nothing but such a list."""
    parts = words(text)
    return ",".join(map(_SIDES.__getitem__, parts)) if parts and {*parts} <= {*_SIDES} else None


@lru_cache(maxsize=4096)
def resembles(word: str, names: frozenset[str]) -> str | None:
    """The name that `word` nearly is. The first letters must match: locked isn't blocked."""
    alike = sorted(name for name in names if name[0] == word[:1])
    if word in names or word in _REAL_WORDS or len(word) > 20:
        return None
    swapped = (name for name in alike if sorted(name) == sorted(word))
    return next(iter(get_close_matches(word, alike, 1, 0.85)), None) or next(swapped, None)


def _telling_words(name: str) -> list[str]:
    return [word for word in words(name) if word.removesuffix("s") not in _FILLERS]
