"""What a designer's names and properties say about depth: what characters pass behind or under."""

from enum import Enum

from .layers import Layer
from .objects import words
from .tilesets import Properties
from .vocabulary import sources_of, truth

OVERHEAD_WORDS = frozenset({"above", "over", "overhead", "foreground", "roof", "canopy"})


class Depth(Enum):
    FLAT = "flat"
    """Under every character."""
    UPRIGHT = "upright"
    """Sorted with characters, by its feet."""
    OVERHEAD = "overhead"
    """Over every character."""


def is_overhead(layer: Layer) -> bool:
    """By its own property or name or, if those say nothing, by its group's."""
    for each in layer.with_groups:
        if (stated := _switch(each.own_properties, "overhead")) is not None:
            return stated
        if OVERHEAD_WORDS.intersection(words(each.name)):
            return True
    return False


def stated_depth(properties: Properties, layer: Layer | None = None) -> Depth | None:
    """The depth that the designer gave a tile or object, or None if it is left to its shape."""
    if layer and is_overhead(layer):
        return Depth.OVERHEAD
    for source in properties, layer.properties if layer else {}:
        if (y_sort := _switch(source, "y_sort")) is not None:
            return Depth.UPRIGHT if y_sort else Depth.FLAT
    return None


def _switch(properties: Properties, wanted: str) -> bool | None:
    """A property that is plainly true or false, with its name in any letter case."""
    for source in sources_of(properties):
        for name, value in source.items():
            if name.strip().lower() == wanted and truth(value) is not None:
                return truth(value)
    return None
