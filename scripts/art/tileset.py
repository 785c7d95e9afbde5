"""Collects named pictures and writes them as a Tiled tileset."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from .canvas import Canvas
from .elements import add, add_properties, write

# The order of a Wang id. Bit n of a `joins` mask says that the terrain goes on towards AROUND[n].
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
NORTH, EAST, SOUTH, WEST = 1, 4, 16, 64
SIDES = NORTH | EAST | SOUTH | WEST
Box = tuple[int, int, int, int]  # x, y, width, height


def without_loose_corners(joins: int) -> int:
    """A corner counts only between two joined sides, which leaves 47 of the 256 masks."""
    return joins & (SIDES | ((joins << 1) & (joins >> 1 | joins << 7)))


@dataclass
class Tile:
    name: str
    frames: list[Image.Image]
    frame_ms: int
    joins: int | None
    footprint: Sequence[Box]
    properties: dict[str, object] = field(default_factory=dict)
    class_name: str = ""


class Tileset:
    """With `columns=0` it is a collection of images, which may differ in size."""

    def __init__(self, name: str, columns: int, offset: tuple[int, int] = (0, 0)) -> None:
        self.name, self.columns, self.offset = name, columns, offset
        self.tiles: list[Tile] = []
        self.ids: dict[tuple[str, int | None], list[int]] = defaultdict(list)

    def add(
        self,
        name: str,
        *frames: Canvas,
        frame_ms: int = 260,
        joins: int | None = None,
        footprint: Sequence[Box] = (),
        class_name: str = "",
        **properties: object,
    ) -> None:
        """Tiles of one name are variants. `footprint` lists its collision boxes."""
        self.ids[name, joins].append(len(self.tiles))
        images = [frame.image() for frame in frames]
        self.tiles.append(Tile(name, images, frame_ms, joins, footprint, properties, class_name))

    def add_upright(self, name: str, *frames: Canvas, columns: int = 1) -> None:
        """A picture that blocks only a row of cells under the middle of its lower edge."""
        width, height = frames[0].image().size
        box = (width // 2 - columns * 16, height - 32, columns * 32, 32)
        self.add(name, *frames, frame_ms=180, footprint=[box])

    def __len__(self) -> int:
        return sum(len(tile.frames) for tile in self.tiles)

    def id_count(self) -> int:
        """Tiled counts the empty end of a sheet's last row too."""
        return len(self) + (-len(self) % self.columns if self.columns else 0)

    def save(self, folder: Path) -> None:
        # Later frames go after all the tiles, out of the way of someone who is painting.
        images = [tile.frames[0] for tile in self.tiles]
        width, height = max(i.width for i in images), max(i.height for i in images)
        root = add(None, "tileset", version="1.8", name=self.name, tilewidth=width)
        root.attrib |= {"tileheight": str(height), "tilecount": str(self.id_count())}
        root.set("columns", str(self.columns))
        if any(self.offset):
            add(root, "tileoffset", x=self.offset[0], y=self.offset[1])
        sheet_element = add(root, "image", source=f"{self.name}.png") if self.columns else None
        later_frames = []
        for number, tile in enumerate(self.tiles):
            element = self._describe(number, tile, folder)
            if len(tile.frames) > 1:
                animation = add(element, "animation")
                for frame in [number, *range(len(images), len(images) + len(tile.frames) - 1)]:
                    add(animation, "frame", tileid=frame, duration=tile.frame_ms)
                images += tile.frames[1:]
                later_frames += [f"{tile.name}-{n}" for n in range(1, len(tile.frames))]
            if len(element):
                root.append(element)
        if sheet_element is None:
            for number, name in enumerate(later_frames, len(self.tiles)):
                self._add_image(add(root, "tile", id=number), name, images[number], folder)
        else:
            rows = self.id_count() // self.columns
            sheet = Image.new("RGBA", (self.columns * width, rows * height))
            for number, image in enumerate(images):
                sheet.paste(image, (number % self.columns * width, number // self.columns * height))
            sheet.save(folder / f"{self.name}.png", optimize=True)
            sheet_element.attrib |= {"width": str(sheet.width), "height": str(sheet.height)}
        self._add_wang_sets(root)
        write(root, folder / f"{self.name}.tsx")

    def is_edge_set(self, name: str) -> bool:
        """Whether a terrain joins at its sides only, as a fence does."""
        return (name, 255) not in self.ids

    def _describe(self, number: int, tile: Tile, folder: Path) -> Element:
        element = add(None, "tile", id=number)
        if tile.class_name:
            element.set("type", tile.class_name)
        add_properties(element, tile.properties)
        if not self.columns:
            self._add_image(element, tile.name, tile.frames[0], folder)
        if tile.footprint:
            group = add(element, "objectgroup", draworder="index")
            for shape, (x, y, width, height) in enumerate(tile.footprint, 1):
                add(group, "object", id=shape, x=x, y=y, width=width, height=height)
        return element

    def _add_image(self, tile: Element, name: str, image: Image.Image, folder: Path) -> None:
        source = f"{self.name}/{name}.png"
        (folder / self.name).mkdir(exist_ok=True)
        image.save(folder / source, optimize=True)
        add(tile, "image", width=image.width, height=image.height, source=source)

    def _add_wang_sets(self, root: Element) -> None:
        names = dict.fromkeys(tile.name for tile in self.tiles if tile.joins is not None)
        if not names:
            return
        sets = add(root, "wangsets")
        for name in names:
            icon, title = self.ids[name, 0][0], name.capitalize()
            kind = "edge" if self.is_edge_set(name) else "mixed"
            terrain = add(sets, "wangset", name=title, type=kind, tile=icon)
            add(terrain, "wangcolor", name=title, color="#ff7700", tile=icon, probability=1)
            for number, tile in enumerate(self.tiles):
                if tile.name == name and tile.joins:
                    wang_id = ",".join(str(tile.joins >> bit & 1) for bit in range(8))
                    add(terrain, "wangtile", tileid=number, wangid=wang_id)
