"""From a map file's bytes to its clean form."""

import math
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from ..errors import quoted, within
from ..geometry import Geometry
from ..layers import Heading, ImageLayer, Layer, ObjectLayer, TileLayer
from ..tiled_map import TiledMap
from . import files, rewrites
from .attributes import boolean, colour, integer, number
from .parser import Parser
from .properties import read_properties
from .read_grid import label, read_grid
from .read_objects import ObjectReader
from .read_tilesets import Images, read_tileset

_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


class MapReader:
    """Reads one map. `files` and `warnings` say what it met on the way, even if it fails."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.files: dict[Path, None] = {path: None}
        self.warnings: list[str] = []
        self._parser = Parser()
        self._images = Images(self.files, self.warnings)
        self._own: dict[Element, dict[str, Any]] = {}

    def read(self, data: bytes) -> TiledMap:
        root = files.parse(data, "map")
        chains = list(rewrites.leaves(root))
        geometry, gids = read_grid(root, [node for node, *_ in chains if node.tag == "layer"])
        rewrites.unify_class(root)
        rewrites.empty_built_in_tilesets(root)
        rewrites.anchor_references(root, self.path.parent)
        includes = rewrites.Includes(root, self.files)
        includes.inline_tilesets()
        includes.expand_templates()

        found = [read_tileset(node, self._parser, self._images) for node in root.findall("tileset")]
        tilesets = tuple(sorted(found, key=lambda tileset: tileset.first_gid))
        objects = ObjectReader(self._parser, geometry, tilesets)
        layers: list[Layer] = []
        for chain in chains:
            node, common = chain[0], self._combine(chain)
            with within(label(node)):
                if node.tag == "layer":
                    layers.append(TileLayer(gids=gids[node], **common))
                elif node.tag == "imagelayer":
                    layers.append(self._image_layer(node, geometry, common))
                else:
                    items = [
                        objects.read(item, common["offset"]) for item in node.findall("object")
                    ]
                    top_down = node.get("draworder") != "index"
                    layers.append(ObjectLayer(objects=tuple(items), top_down=top_down, **common))

        layer_ids = [integer(node, "id") for node in (*self._own, *root.iter("group"))]
        parallax_origin = number(root, "parallaxoriginx"), number(root, "parallaxoriginy")
        order = root.get("renderorder", "")
        return TiledMap(
            geometry=geometry,
            layers=tuple(layers),
            tilesets=tilesets,
            properties=read_properties(root),
            infinite=boolean(root, "infinite"),
            render_order=order if order in _RENDER_ORDERS else _RENDER_ORDERS[0],
            background=colour(root, "backgroundcolor"),
            parallax_origin=geometry.to_world(parallax_origin),
            next_layer_id=max(integer(root, "nextlayerid"), max(layer_ids, default=0) + 1),
            next_object_id=max(integer(root, "nextobjectid"), max(objects.ids) + 1),
        )

    def _combine(self, chain: tuple[Element, ...]) -> dict[str, Any]:
        """What a layer has in common with all kinds, once its groups have had their say."""
        own = [self._describe(node) for node in chain]

        def column(name: str) -> list[Any]:
            return [values[name] for values in own]

        return {
            "headings": tuple(column("heading")),
            "id": own[0]["id"],
            "visible": all(column("visible")),
            "opacity": math.prod(column("opacity")),
            "tint": tuple(map(math.prod, zip(*column("tint"), strict=True))),
            "offset": tuple(map(sum, zip(*column("offset"), strict=True))),
            "parallax": tuple(map(math.prod, zip(*column("parallax"), strict=True))),
        }

    def _describe(self, node: Element) -> dict[str, Any]:
        if node not in self._own:
            with within(label(node)):
                parsed = self._parser.layer(node)
                self._own[node] = {
                    "heading": Heading(parsed.name, node.get("class", ""), read_properties(node)),
                    "id": parsed.id,
                    "visible": parsed.visible,
                    "opacity": min(max(parsed.opacity, 0), 1),
                    "tint": [part / 255 for part in colour(node, "tintcolor") or (255,) * 4],
                    "offset": (number(node, "offsetx"), -number(node, "offsety")),
                    "parallax": (number(node, "parallaxx", 1), number(node, "parallaxy", 1)),
                }
            if (mode := node.get("mode") or "normal") != "normal":
                self.warnings.append(f"{label(node)}: blend mode {quoted(mode)} is drawn as normal")
        return self._own[node]

    def _image_layer(self, node: Element, geometry: Geometry, common: dict[str, Any]) -> Layer:
        # Before Tiled 0.15, x and y did the work of the offset.
        old = node.get("offsetx") is None
        x, y = geometry.to_world((number(node, "x"), number(node, "y")) if old else (0, 0))
        return ImageLayer(
            image=self._images.of(node),
            top_left=(x + common["offset"][0], y + common["offset"][1]),
            repeat=(boolean(node, "repeatx"), boolean(node, "repeaty")),
            **common,
        )
