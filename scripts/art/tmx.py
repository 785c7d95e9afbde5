"""Lays out a level from named tiles and writes it as a Tiled map."""

import base64
import json
import random
import zlib
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from .canvas import Points
from .elements import ObjectId, add, add_properties, write
from .tileset import AROUND, SIDES, Tileset, without_loose_corners


class Map:
    """Positions are in cells, and an area is a boolean array indexed [y, x].

    Layers are made when they are first named, each above the last. `header` overrides the
    attributes of the map element, such as `orientation`.
    """

    suffix = ".tmx"

    def __init__(
        self, width: int, height: int, tilesets: list[Tileset], *, seed: int = 1, **header: object
    ) -> None:
        self.width, self.height, self.tilesets = width, height, tilesets
        self.header = {"orientation": "orthogonal", "tilewidth": 32, "tileheight": 32} | header
        self.properties: dict[str, object] = {}
        self.random = random.Random(seed)
        self.y, self.x = np.indices((height, width))
        self._layers: dict[str, np.ndarray | list[Element]] = {}
        self._objects = 0

    def describe(self, title: str, description: str) -> None:
        """What the level menu shows."""
        self.properties |= {"title": title, "description": description}

    def box(self, x: int, y: int, width: int = 1, height: int = 1) -> np.ndarray:
        return (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)

    def ring(self, x: int, y: int, width: int, height: int) -> np.ndarray:
        return self.box(x, y, width, height) & ~self.box(x + 1, y + 1, width - 2, height - 2)

    def oval(self, x: float, y: float, across: float, down: float) -> np.ndarray:
        return np.hypot((self.x - x) / across, (self.y - y) / down) <= 1

    def cells(self, *cells: tuple[int, int]) -> np.ndarray:
        return np.any([self.box(*cell) for cell in cells], axis=0)

    def everywhere(self) -> np.ndarray:
        return self.box(0, 0, self.width, self.height)

    def noise(self, size: float = 1) -> np.ndarray:
        """Values from 0 to 1 that change over about `size` cells."""
        knots = np.reshape([self.random.random() for _ in range(self.x.size)], self.x.shape)
        (x, across), (y, down) = np.divmod(self.x / size, 1), np.divmod(self.y / size, 1)
        return sum(
            knots[(y.astype(int) + j) % self.height, (x.astype(int) + i) % self.width]
            * (across if i else 1 - across)
            * (down if j else 1 - down)
            for i in (0, 1)
            for j in (0, 1)
        )

    def around(self, area: np.ndarray, beyond_edge: bool = True) -> list[np.ndarray]:
        """For each of the eight directions, whether the neighbour that way is in the area."""
        padded = np.pad(area, 1, mode="edge" if beyond_edge else "constant")
        return [padded[self.y + 1 + dy, self.x + 1 + dx] for dx, dy in AROUND]

    def grown(self, area: np.ndarray) -> np.ndarray:
        return area | np.any(self.around(area), axis=0)

    def filled(self, area: np.ndarray, outside: tuple[int, int]) -> np.ndarray:
        """The area, with every pocket that it shuts off from a cell."""
        reached, before = self.box(*outside), None
        while not np.array_equal(reached, before):
            near = np.pad(reached, 1)
            beside = near[:-2, 1:-1] | near[2:, 1:-1] | near[1:-1, :-2] | near[1:-1, 2:]
            before, reached = reached, reached | beside & ~area
        return ~reached

    def plump(self, area: np.ndarray) -> np.ndarray:
        """The area without its parts that are one cell thin."""
        near = self.around(area)
        return area & np.any([near[n - 1] & near[n] & near[(n + 1) % 8] for n in (1, 3, 5, 7)], 0)

    def stack(self, *layers: str) -> None:
        """Make empty tile layers, lowest first, to paint in any order."""
        self._layers |= {name: np.zeros(self.x.shape, "<u4") for name in layers}

    def paint(
        self,
        layer: str,
        name: str,
        area: np.ndarray,
        joining: np.ndarray | None = None,
        beyond_edge: bool = True,
    ) -> None:
        """Fill an area with variants of a tile.

        A terrain gets its edges, except where it meets `joining` or runs on beyond the map's edge.
        """
        gids = self._layers.setdefault(layer, np.zeros(area.shape, "<u4"))
        tileset, first_gid = self._find(name)
        near = self.around(area if joining is None else area | joining, beyond_edge)
        joins = without_loose_corners(sum(side.astype(int) << n for n, side in enumerate(near)))
        if tileset.is_edge_set(name):
            joins &= SIDES
        for y, x in np.argwhere(area):
            variants = tileset.ids.get((name, None)) or tileset.ids[name, joins[y, x]]
            gids[y, x] = first_gid + self.random.choice(variants)

    def place(
        self,
        layer: str,
        tile: str,
        x: float,
        y: float,
        *,
        name: str = "",
        kind: str = "",
        **properties,
    ) -> np.ndarray:
        """Add a tile object with the bottom left of its footprint, or else of itself, in a cell.

        Returns the area that its picture covers.
        """
        tileset, first_gid = self._find(tile)
        number = tileset.ids[tile, None][0]
        width, height = tileset.tiles[number].frames[0].size
        left = min((box[0] for box in tileset.tiles[number].footprint), default=0)
        where = {
            "x": round(x * 32) - left,
            "y": round(y * 32) + 32,
            "width": width,
            "height": height,
        }
        self._add_object(layer, name, kind, properties, gid=first_gid + number, **where)
        return self.box(x - left // 32, y + 1 - height // 32, width // 32, height // 32)

    def stand(
        self,
        layer: str,
        tile: str,
        cell: tuple[int, int],
        feet: tuple[int, int],
        name: str,
        **properties,
    ) -> None:
        """Add a Unit as a tile object, with its pixel `feet` on the centre of a cell."""
        tileset, first_gid = self._find(tile)
        number = tileset.ids[tile, None][0]
        (width, height), (x, y) = tileset.tiles[number].frames[0].size, self._centre(*cell)
        where = {"x": x - feet[0], "y": y + height - feet[1], "width": width, "height": height}
        self._add_object(layer, name, "Unit", properties, gid=first_gid + number, **where)

    def last_object(self) -> ObjectId:
        """The object added last, as the value for another's property."""
        return ObjectId(self._objects)

    def point(
        self, layer: str, x: int, y: int, *, name: str = "", kind: str = "", **properties
    ) -> ObjectId:
        left, top = self._centre(x, y)
        add(self._add_object(layer, name, kind, properties, x=left, y=top), "point")
        return self.last_object()

    def polyline(
        self, layer: str, cells: Points, *, name: str = "", closed: bool = False
    ) -> ObjectId:
        points = [self._centre(*cell) for cell in cells]
        left, top = points[0]
        text = " ".join(f"{x - left},{y - top}" for x, y in points)
        shape = "polygon" if closed else "polyline"
        add(self._add_object(layer, name, "", {}, x=left, y=top), shape, points=text)
        return self.last_object()

    def rectangle(
        self,
        layer: str,
        x: int,
        y: int,
        width: int,
        height: int,
        *,
        name: str = "",
        kind: str = "",
        **properties,
    ) -> None:
        where = {"x": x * 32, "y": y * 32, "width": width * 32, "height": height * 32}
        self._add_object(layer, name, kind, properties, **where)

    def spawn(
        self, *cells: tuple[int, int], layer: str = "Spawn points", looks: Sequence[str] = ()
    ) -> None:
        """The units take the `looks` in turn."""
        for number, cell in enumerate(cells):
            look = {"look": looks[number % len(looks)]} if looks else {}
            self.point(layer, *cell, kind="spawn", **look)

    def save(self, path: Path, tilesets: str = "tilesets") -> None:
        """`tilesets` is their folder, relative to the map."""
        size = {"width": self.width, "height": self.height}
        counters = {"nextlayerid": len(self._layers) + 1, "nextobjectid": self._objects + 1}
        header = self.header | size | {"renderorder": "right-down", "infinite": 0} | counters
        root = add(None, "map", version="1.8", **header)
        add_properties(root, self.properties)
        for tileset, first_gid in self._numbered():
            add(root, "tileset", firstgid=first_gid, source=f"{tilesets}/{tileset.name}.tsx")
        for number, (name, content) in enumerate(self._layers.items(), 1):
            if isinstance(content, list):
                add(root, "objectgroup", id=number, name=name).extend(content)
            else:
                _add_data(add(root, "layer", id=number, name=name, **size), content)
        write(root, path)

    def _numbered(self) -> list[tuple[Tileset, int]]:
        first_gids = np.cumsum([1] + [tileset.id_count() for tileset in self.tilesets])
        return list(zip(self.tilesets, first_gids.tolist(), strict=False))

    def _find(self, name: str) -> tuple[Tileset, int]:
        for tileset, first_gid in self._numbered():
            if any(tile.name == name for tile in tileset.tiles):
                return tileset, first_gid
        raise KeyError(f"none of the map's tilesets has a tile called {name!r}")

    def _centre(self, x: float, y: float) -> tuple[int, int]:
        """In the coordinates of objects. Hexagonal maps here shift their odd rows."""
        width, height = self.header["tilewidth"], self.header["tileheight"]
        pitch = height
        if self.header["orientation"] == "isometric":
            width = height
        elif self.header["orientation"] == "hexagonal":
            x, pitch = x + y % 2 / 2, (height + self.header["hexsidelength"]) / 2
        return round((x + 0.5) * width), round(y * pitch + height / 2)

    def _add_object(self, layer: str, name: str, kind: str, properties: dict, **where) -> Element:
        self._objects += 1
        element = add(None, "object", id=self._objects, name=name or None, type=kind or None)
        element.attrib |= {key: str(value) for key, value in where.items()}
        add_properties(element, properties)
        self._layers.setdefault(layer, []).append(element)
        return element


class World:
    """Maps that lie side by side, from west to east, and others that portals lead to."""

    suffix = ".world"

    def __init__(self, row: dict[str, Map], others: dict[str, Map]) -> None:
        self.row, self.maps = row, row | others
        self.tilesets = [tileset for level in self.maps.values() for tileset in level.tilesets]

    def save(self, path: Path) -> None:
        """The maps go in a folder of the same name."""
        path.with_suffix("").mkdir(exist_ok=True)
        for name, level in self.maps.items():
            level.save(path.with_suffix("") / f"{name}.tmx", "../tilesets")
        places, x = [], 0
        for name, level in self.row.items():
            size = {"width": level.width * 32, "height": level.height * 32}
            places.append({"fileName": f"{path.stem}/{name}.tmx", "x": x, "y": 0} | size)
            x += size["width"]
        text = json.dumps({"maps": places, "type": "world"}, indent=4)
        path.write_bytes(f"{text}\n".encode())


def _add_data(layer: Element, gids: np.ndarray) -> None:
    """Small layers are text, which reads well in a diff; large ones are compressed."""
    if gids.size <= 100 * 100:
        rows = ",\n".join(",".join(map(str, row)) for row in gids)
        add(layer, "data", encoding="csv").text = f"\n{rows}\n"
    else:
        packed = base64.b64encode(zlib.compress(gids.tobytes(), 9)).decode()
        add(layer, "data", encoding="base64", compression="zlib").text = packed
