"""A Tiled map in memory: the same whatever format, encoding or version it was saved in."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pathing import Point

from .geometry import Geometry
from .layers import Layer, ObjectLayer
from .objects import MapObject
from .project import Project
from .tilesets import GID_MASK, Colour, Properties, Tile, Tileset
from .transforms import Transform, scale, shift


@dataclass(frozen=True, eq=False)
class TiledMap:
    """A map never changes. An edit makes a new one, which shares every part that is the same."""

    geometry: Geometry
    layers: tuple[Layer, ...]
    """Bottom first, with groups flattened: `TileLayer`, `ObjectLayer` and `ImageLayer`."""
    tilesets: tuple[Tileset, ...]
    """In order of `first_gid`."""
    properties: Properties = field(default_factory=dict)
    infinite: bool = False
    render_order: str = "right-down"
    background: Colour | None = None
    parallax_origin: Point = (0, 0)
    """In the world."""
    next_layer_id: int = 1
    next_object_id: int = 1
    class_name: str = ""
    project: Project = field(default_factory=Project, repr=False)
    """The custom types that it was read with."""

    @cached_property
    def objects(self) -> tuple[MapObject, ...]:
        layers = (layer for layer in self.layers if isinstance(layer, ObjectLayer))
        return tuple(item for layer in layers for item in layer.objects)

    def object(self, object_id: int) -> MapObject | None:
        """The object with this id, such as an `ObjectRef` holds."""
        return self._objects_by_id.get(object_id)

    def tile(self, gid: int, layer: Layer | None = None) -> Tile:
        """The tile of a gid, with or without flip bits. An unknown one has no image.

        A game's rules may give a tile other properties on one `layer`.
        """
        gid = int(gid) & GID_MASK
        index = bisect_right(self._first_gids, gid)
        tileset = self.tilesets[index - 1] if index else Tileset("", 0, self.geometry.tile_size)
        return tileset.tile(gid - tileset.first_gid)

    def tile_transform(self, gid: int, frame: Tile | None = None) -> Transform:
        """Places a tile of a tile layer, flipped as its gid says.

        It takes the pixels of the tile's picture (y down), or of an animation frame's, to the
        world, measured from the cell's centre. Add `layout.to_world(cell)` and the layer's offset.
        """
        tile, geometry = self.tile(gid), self.geometry
        box = geometry.tile_size if tile.tileset.fit_to_grid else tile.size
        fit = (frame or tile).fit(int(gid), box, geometry.orientation == "hexagonal")
        width, height = geometry.cell_size
        return scale(1, -1) @ shift(-width / 2, height / 2 - box[1]) @ fit

    def drawing_order(self, x: NDArray[np.intp], y: NDArray[np.intp]) -> NDArray[np.intp]:
        """The indices that sort these cells as Tiled draws them, rearmost first."""
        if self.geometry.orientation == "orthogonal":
            across, down = self.render_order.split("-")
            return np.lexsort((x if across == "right" else -x, y if down == "down" else -y))
        centres = self.geometry.layout.centres(np.stack([x, y], axis=-1))
        return np.lexsort((centres[:, 0], -centres[:, 1]))

    @cached_property
    def _first_gids(self) -> list[int]:
        return [tileset.first_gid for tileset in self.tilesets]

    @cached_property
    def _objects_by_id(self) -> dict[int, MapObject]:
        return {item.id: item for item in self.objects}
