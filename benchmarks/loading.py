"""`load_level` beside bare pytmx, and beside itself on a map with a tenth as much in it."""

import base64
import tempfile
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from levels import load_level

from .maps import Map
from .timing import Result, speedup

FENCE = '<tile id="63"><objectgroup><object width="16" height="2"/></objectgroup></tile>'
MUD = '<properties><property name="move_cost" type="int" value="3"/></properties>'


def tile_layers(side: int, encoding: str, fences: bool = False) -> str:
    """Ground everywhere, mud on a tenth and walls on a fifth, in no pattern."""
    random = np.random.default_rng(side)
    layers = []
    for name, share, extra in ("Ground", 1, ""), ("Mud", 0.1, MUD), ("Walls", 0.2, ""):
        gids = random.integers(1, 64, (side, side)) * (random.random((side, side)) < share)
        if fences and name == "Walls":
            gids[gids > 32] = 64
        if encoding == "csv":
            text = ",\n".join(",".join(map(str, row)) for row in gids.tolist())
            data = f'<data encoding="csv">{text}</data>'
        else:
            text = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes())).decode()
            data = f'<data encoding="base64" compression="zlib">{text}</data>'
        layers.append(f'<layer name="{name}" width="{side}" height="{side}">{extra}{data}</layer>')
    return "".join(layers)


def object_layer(count: int, side: int) -> str:
    """Rectangles, ellipses and fences, turned and off the grid."""
    random = np.random.default_rng(count)
    shapes = "", "<ellipse/>", '<polyline points="0,0 40,8 60,50"/>'
    objects = (
        f'<object id="{i + 1}" x="{x:.1f}" y="{y:.1f}" width="40" height="24" '
        f'rotation="{i % 4 * 15}">{shapes[i % 3]}</object>'
        for i, (x, y) in enumerate(random.uniform(0, side * 16, (count, 2)))
    )
    return f'<objectgroup name="Walls">{"".join(objects)}</objectgroup>'


def described_tiles(count: int) -> str:
    """A tileset in which every tile has a property, and a quarter have a collision shape."""
    shape = '<objectgroup><object x="1" y="2" width="10" height="8"/></objectgroup>'
    tiles = (f'<tile id="{i}">{MUD}{"" if i % 4 else shape}</tile>' for i in range(count))
    return f'<tileset firstgid="65" name="many">{"".join(tiles)}</tileset>'


def write_map(folder: Path, side: int, layers: str) -> str:
    Image.new("RGB", (128, 128)).save(folder / "tiles.png")
    path = folder / f"{side}-{len(layers)}.tmx"
    path.write_text(
        f'<map version="1.10" orientation="orthogonal" width="{side}" height="{side}" '
        'tilewidth="16" tileheight="16"><tileset firstgid="1" name="tiles" tilewidth="16" '
        f'tileheight="16"><image source="tiles.png" width="128" height="128"/>{FENCE}</tileset>'
        f"{layers}</map>"
    )
    return str(path)


def load(path: str) -> object:
    level = load_level(path)
    return level.spawns, level.warnings  # these are worked out on demand, so demand them


def loading(_: list[Map]) -> Iterator[Result]:
    import pytmx  # after levels, which keeps pygame's greeting out of the output

    bare = Result("`load_level`, 1024 by 1024, three layers", "of bare pytmx's time", at_most=1.5)
    growth = Result("`load_level`, ten times the cells or objects", "times as long")
    kinds = {"CSV": ("csv",), "zlib": ("zlib",), "tile shapes": ("csv", True)}
    with tempfile.TemporaryDirectory() as name:
        write = partial(write_map, Path(name))
        for kind, form in kinds.items():
            full, tenth = (write(side, tile_layers(side, *form)) for side in (1024, 324))
            bare.ratios[kind] = speedup(partial(pytmx.TiledMap, full), partial(load, full))
            growth.ratios[kind] = speedup(partial(load, tenth), partial(load, full))
        few, many = (write(256, object_layer(count, 256)) for count in (1000, 10_000))
        growth.ratios["objects"] = speedup(partial(load, few), partial(load, many))
        yield bare
        yield growth
        tiles = write(32, described_tiles(4096) + tile_layers(32, "csv"))
        scenery = write(256, object_layer(10_000, 256).replace("Walls", "Scenery"))
        for work, path in {
            "4,096 tiles with properties": tiles,
            "10,000 objects that don't block": scenery,
            "10,000 turned shapes that block": many,
        }.items():
            ratios = {work: speedup(partial(pytmx.TiledMap, path), partial(load, path))}
            yield Result(f"`load_level`, {work}", bare.unit, ratios, at_most=1.5)
