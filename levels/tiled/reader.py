"""From a map file's bytes, through pytmx, to a `TiledMap`."""

import gc
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from operator import mul
from pathlib import Path
from typing import Any

from ..errors import LevelError, quoted
from ..geometry import Geometry
from ..layers import ImageLayer, Layer, ObjectLayer, TileLayer
from ..limits import MAX_MAP_IMAGE_NESTING
from ..map_picture import MapPicture
from ..project import Project
from ..tiled_map import TiledMap
from . import files
from .images import Images, to_colour
from .includes import Includes
from .mend import mend
from .parser import ParsedMap, pytmx
from .properties import pick_properties
from .read_grid import read_grid
from .read_objects import ObjectReader
from .read_tilesets import read_tileset
from .tile_data import Gids

_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")
_WHITE = 255, 255, 255, 255
_NO_GROUP = Layer()


class MapReader:
    """Reads one map. `files` and `warnings` say what it met on the way, even if it fails."""

    def __init__(self, path: Path, outer: "MapReader | None" = None) -> None:
        """`outer` is the reader of a map that uses this one as an image."""
        self.path = path
        self.lineage: tuple[Path, ...] = (*outer.lineage, path) if outer else (path,)
        self.pictures: dict[Path, MapPicture | None] = outer.pictures if outer else {}
        self.files: dict[Path, None] = {path: None}
        self.warnings: list[str] = []
        self._images = Images(self.files, self._picture_of)

    def read(self, data: bytes, project: Project | None = None) -> TiledMap:
        project = project or Project()
        # Reading makes many objects and no garbage, so the collector would only slow it down.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            root = files.parse(data, "map")
            Includes(root, self.path.parent, project, self.files).resolve()
            root, tile_layers = mend(root)
            parsed = ParsedMap(root)
            geometry, gids = read_grid(parsed, tile_layers)
            return self._with_layers(self._without_layers(parsed, geometry, project), parsed, gids)
        finally:
            if was_collecting:
                gc.enable()

    def _picture_of(self, path: Path) -> MapPicture | None:
        """As in Tiled, an image's file may be a map. None if it isn't, or leads back here."""
        if path in self.lineage or len(self.lineage) > MAX_MAP_IMAGE_NESTING:
            return None
        if path not in self.pictures:
            reader, self.pictures[path] = MapReader(path, self), None
            with suppress(LevelError):
                self.pictures[path] = MapPicture(reader.read(files.read_bytes(path)))
            self.files.update(reader.files)
        return self.pictures[path]

    def _without_layers(self, parsed: Any, geometry: Geometry, project: Project) -> TiledMap:
        tilesets = [read_tileset(tileset, self._images) for tileset in parsed.tilesets]
        parallax_origin = float(parsed.parallaxoriginx), float(parsed.parallaxoriginy)
        order = parsed.renderorder
        return TiledMap(
            geometry=geometry,
            layers=(),
            tilesets=tuple(sorted(tilesets, key=lambda tileset: tileset.first_gid)),
            properties=pick_properties(parsed.properties),
            infinite=pytmx.convert_to_bool(parsed.infinite),
            render_order=order if order in _RENDER_ORDERS else _RENDER_ORDERS[0],
            background=to_colour(parsed.backgroundcolor),
            parallax_origin=geometry.to_world(parallax_origin),
            class_name=getattr(parsed, "class"),
            project=project,
        )

    def _with_layers(self, tiled_map: TiledMap, parsed: Any, gids: Iterator[Gids]) -> TiledMap:
        objects = ObjectReader(tiled_map)
        # pytmx lists each tile's collision shapes as a layer too, but those have no number.
        numbered = [layer for layer in parsed.layers if "layer_number" in vars(layer)]
        groups: dict[str, Layer] = {}
        layers: list[Layer] = []
        for layer in sorted(numbered, key=lambda layer: int(layer.layer_number)):
            common = self._common_fields(layer, groups.get(layer.group_number, _NO_GROUP))
            if isinstance(layer, pytmx.TiledTileLayer):
                layers.append(TileLayer(gids=next(gids), **common))
            elif isinstance(layer, pytmx.TiledObjectGroup):
                items = tuple([objects.read(item, layer.name, common["offset"]) for item in layer])
                top_down = layer.draworder != "index"
                layers.append(ObjectLayer(objects=items, top_down=top_down, **common))
            elif isinstance(layer, pytmx.TiledImageLayer):
                layers.append(self._image_layer(layer, tiled_map.geometry, common))
            else:
                groups[layer.layer_number] = Layer(**common)
        return replace(
            tiled_map,
            layers=tuple(layers),
            next_layer_id=max([int(parsed.nextlayerid), 1, *(layer.id + 1 for layer in numbered)]),
            next_object_id=max(parsed.nextobjectid, max(objects.ids) + 1),
        )

    def _common_fields(self, layer: Any, group: Layer) -> dict[str, Any]:
        """The fields of `Layer`. pytmx gap: it doesn't apply a group's values to its layers."""
        if layer.mode not in ("", "normal") and group.visible and layer.visible:
            kind = "group" if isinstance(layer, pytmx.TiledGroupLayer) else "layer"
            self.warnings.append(
                f"{kind} {quoted(layer.name)}: blend mode {quoted(layer.mode)} is drawn as normal"
            )
        tint = [part / 255 for part in to_colour(layer.tintcolor) or _WHITE]
        parallax = float(layer.parallaxx), float(layer.parallaxy)
        x, y = group.offset
        return {
            "name": layer.name,
            "class_name": getattr(layer, "class"),
            "own_properties": pick_properties(layer.properties),
            "groups": () if group is _NO_GROUP else group.with_groups,
            "id": layer.id,
            "visible": group.visible and layer.visible,
            "opacity": group.opacity * min(max(layer.opacity, 0), 1),
            "tint": tuple(map(mul, group.tint, tint)),
            "offset": (x + float(layer.offset_x), y - float(layer.offset_y)),
            "parallax": tuple(map(mul, group.parallax, parallax)),
        }

    def _image_layer(self, layer: Any, geometry: Geometry, common: dict[str, Any]) -> Layer:
        x, y = geometry.to_world((layer.x, layer.y))
        return ImageLayer(
            image=self._images.of(vars(layer)),
            top_left=(x + common["offset"][0], y + common["offset"][1]),
            repeat=(pytmx.convert_to_bool(layer.repeatx), pytmx.convert_to_bool(layer.repeaty)),
            **common,
        )
