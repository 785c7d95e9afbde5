"""Something that looks like a rule, and a guess at the rule."""

from enum import Enum, auto
from typing import Any, NamedTuple

Pairs = tuple[tuple[str, Any], ...]
BLOCK: Pairs = (("collides", True),)


class Guess(NamedTuple):
    """A rule for a `tilewalk.toml`."""

    when: Pairs
    set: Pairs = ()
    rename: Pairs = ()
    is_likely: bool = False


class Matters(Enum):
    """When a clue is worth telling."""

    AT_LOAD = auto()
    """It is so near to a rule that loading the map warns of it."""
    ALWAYS = auto()
    IF_OPEN = auto()
    """It may only say what a thing is, which doesn't matter under a wall or a bridge."""
    IF_MOSTLY_OPEN = auto()
    """The same of a layer of art, which is often walled off, but for its edges."""
    IF_NO_SPAWNS = auto()


class Clue(NamedTuple):
    kind: str
    """`property`, `value`, `class`, `name`, `tileset` or `layer`, as in a rule's `when`."""
    text: str
    remark: str
    guess: Guess
    matters: Matters = Matters.ALWAYS

    @property
    def is_mistake(self) -> bool:
        return self.matters is Matters.AT_LOAD
