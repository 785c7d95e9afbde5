"""A map's layers, with their groups applied."""

from collections import ChainMap
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pathing import Point

from .errors import quoted
from .objects import MapObject
from .tilesets import ImageFile, Properties
from .vocabulary import sources_of


@dataclass(frozen=True, eq=False, kw_only=True)
class Layer:
    """What every layer and group has. From `visible` on, values include those of its groups."""

    name: str = ""
    class_name: str = ""
    own_properties: Properties = field(default_factory=dict)
    groups: tuple["Layer", ...] = field(default=(), repr=False)
    """The groups that it is in, innermost first."""
    id: int = 0
    visible: bool = True
    opacity: float = 1
    tint: tuple[float, float, float, float] = (1, 1, 1, 1)
    """Multiplies red, green, blue and alpha."""
    offset: Point = (0, 0)
    """In the world, so y is up."""
    parallax: tuple[float, float] = (1, 1)
    """Draw the layer moved by (view's centre - map.parallax_origin) * (1 - parallax)."""

    def __str__(self) -> str:
        return f"layer {quoted(self.name)}"

    @property
    def with_groups(self) -> tuple["Layer", ...]:
        return self, *self.groups

    @cached_property
    def properties(self) -> ChainMap[str, Any]:
        owns = (sources_of(layer.own_properties) for layer in self.with_groups)
        return ChainMap(*(source for own in owns for source in own))


@dataclass(frozen=True, eq=False, kw_only=True)
class TileLayer(Layer):
    gids: NDArray[np.uint32] = field(repr=False)
    """Tiled's gids with their flip bits, 0 where empty. Read-only, [y, x], of the grid's size."""

    @cached_property
    def used_gids(self) -> NDArray[np.uint32]:
        """The distinct values in `gids`, in order."""
        flat = self.gids.ravel()
        # Tiles come in runs, and sorting one of each run is much quicker.
        return np.unique(np.append(flat[1:][flat[1:] != flat[:-1]], flat[0]))


@dataclass(frozen=True, eq=False, kw_only=True)
class ObjectLayer(Layer):
    objects: tuple[MapObject, ...] = ()
    """In the file's order. Their world points and transforms include the layer's offset."""
    top_down: bool = True

    @property
    def drawing_order(self) -> list[MapObject]:
        if self.top_down:
            return sorted(self.objects, key=lambda item: item.position[1])
        return list(self.objects)


@dataclass(frozen=True, eq=False, kw_only=True)
class ImageLayer(Layer):
    image: ImageFile | None = None
    top_left: Point = (0, 0)
    """The world point of the image's top left corner. It includes the layer's offset."""
    repeat: tuple[bool, bool] = (False, False)
