"""Describes a tileset that is to be added to a map."""

import os
from pathlib import Path

from PIL import Image

from ..errors import LevelError, quoted
from ..layers import TileLayer
from ..tiled.from_json import Json
from ..tiled.includes import TEMPLATE_ONLY_GID
from ..tiled.writer import reference_to
from ..tiled_map import TiledMap
from ..tilesets import GID_MASK

_TILESET_SUFFIXES = (".tsx", ".tsj", ".json", ".xml")


def tileset_entry(tiled_map: TiledMap, path: Path, home: Path) -> Json:
    """For a tileset's file, or for an image, which is cut into tiles of the map's size."""
    entry, reference = {"firstgid": _free_gid(tiled_map)}, reference_to(path, home)
    if path.suffix.lower() in _TILESET_SUFFIXES:
        return entry | {"source": reference}
    if not os.path.isfile(path):  # noqa: PTH113 (Path's own raises for a name that is too long)
        raise LevelError(f"{quoted(path.name)}: no such file")
    try:
        with Image.open(path) as image:
            width, height = image.size
    except (OSError, ValueError, Image.DecompressionBombError):
        raise LevelError(f"{quoted(path.name)} is neither a tileset nor an image") from None
    tile_width, tile_height = tiled_map.geometry.tile_size
    columns, rows = width // tile_width, height // tile_height
    if not columns * rows:
        raise LevelError(f"{quoted(path.name)} is smaller than one of the map's tiles")
    return entry | {
        "name": path.stem,
        "tilewidth": tile_width,
        "tileheight": tile_height,
        "tilecount": columns * rows,
        "columns": columns,
        "image": reference,
        "imagewidth": width,
        "imageheight": height,
    }


def _free_gid(tiled_map: TiledMap) -> int:
    """Past every tileset, and past any tile that is used though no tileset has it."""
    gids = [item.gid for item in tiled_map.objects]
    for tileset in tiled_map.tilesets:
        gids.append(tileset.first_gid + max(tileset.count - 1, 0, *tileset.described))
    for layer in tiled_map.layers:
        gids += layer.used_gids.tolist() if isinstance(layer, TileLayer) else []
    return 1 + max(
        (gid & GID_MASK for gid in gids if gid & GID_MASK < TEMPLATE_ONLY_GID), default=0
    )
