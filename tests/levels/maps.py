"""Writes small maps for the tests, and reads grids back as text."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

CASES = Path(__file__).with_name("cases")
ANSWERS = json.loads((CASES / "answers.json").read_text())
GOOD_CASES = [name for name, answer in ANSWERS.items() if "error" not in answer]

ORIENTATIONS = {
    "orthogonal": {},
    "isometric": {"orientation": "isometric", "tilewidth": 64},
    **{
        f"{kind}-{axis}-{index}": {
            "orientation": kind,
            "staggeraxis": axis,
            "staggerindex": index,
            "hexsidelength": 16,
        }
        for kind in ("staggered", "hexagonal")
        for axis in "xy"
        for index in ("odd", "even")
    },
}


def tag(name_, *inside, **attributes):
    written = "".join(f' {key.rstrip("_")}="{value}"' for key, value in attributes.items())
    return f"<{name_}{written}>{''.join(inside)}</{name_}>"


def props(**values):
    types = {bool: "bool", int: "int", float: "float", str: "string"}
    entries = (
        tag(
            "property",
            name=name,
            type=types[type(value)],
            value=str(value).lower() if isinstance(value, bool) else value,
        )
        for name, value in values.items()
    )
    return tag("properties", *entries)


def layer(name, picture, *inside, flips=0, **attributes):
    """Rows are split by spaces: `.` is empty, `#` is gid 2 and a digit is that gid."""
    rows = [[int({".": 0, "#": 2}.get(c, c)) for c in row] for row in picture.split()]
    data = tag(
        "data", ",".join(str(gid and gid | flips) for row in rows for gid in row), encoding="csv"
    )
    return tag(
        "layer", *inside, data, name=name, width=len(rows[0]), height=len(rows), **attributes
    )


def objects(name, *inside, **attributes):
    return tag("objectgroup", *inside, name=name, **attributes)


def box(x, y, width, height, *inside, **attributes):
    return tag("object", *inside, x=x, y=y, width=width, height=height, **attributes)


def line(x, y, points, *inside, kind="polyline", **attributes):
    return tag("object", *inside, tag(kind, points=points), x=x, y=y, **attributes)


def tile(gid, *inside, shapes=(), **attributes):
    return tag(
        "tile", *inside, *([objects("", *shapes)] if shapes else []), id=gid - 1, **attributes
    )


def tileset(*inside, **attributes):
    image = tag("image", source="tiles.png", width=128, height=32)
    head = {"firstgid": 1, "name": "tiles", "tilewidth": 32, "tileheight": 32}
    return tag("tileset", image, *inside, **head | attributes)


def write_map(folder, *inside, tiles=None, **attributes):
    """A map of 4 by 3 cells of 32 pixels, with a tileset of four tiles."""
    head = {
        "version": "1.8",
        "orientation": "orthogonal",
        "width": 4,
        "height": 3,
        "tilewidth": 32,
        "tileheight": 32,
    }
    shutil.copy(CASES / "tiles.png", folder)
    path = folder / "map.tmx"
    path.write_text(
        tag("map", tileset() if tiles is None else tiles, *inside, **head | attributes),
        encoding="utf-8",
    )
    return path


def picture(level):
    rows = level.grid.costs.tolist()
    return " ".join(
        "".join({0: "#", 1: "."}.get(cost, f"{cost:g}") for cost in row) for row in rows
    )


def cuts(level):
    return {(a, b) for a, b in level.grid.cuts if a < b}


def real_maps(shared):
    folder = shared / "maps" / "real"
    return {
        folder / name: answer
        for name, answer in json.loads((folder / "answers.json").read_text()).items()
    }


def summary(level):
    """All that a level shows, in a form that can be compared."""

    def describe(item):
        place = np.round(item.points, 4).tolist()
        return (
            max(item.id, 0),
            item.name,
            item.class_name,
            dict(item.properties),
            item.shape,
            item.gid,
            place,
        )

    return {
        "costs": level.grid.costs.tolist(),
        "cuts": cuts(level),
        "origin": level.origin,
        "spawns": level.spawns,
        "layers": [
            (
                each.name,
                each.class_name,
                each.own_properties,
                each.offset,
                each.visible,
                each.opacity,
            )
            for leaf in level.map.layers
            for each in leaf.with_groups
        ],
        "tiles": [each.gids.tolist() for each in level.map.layers if hasattr(each, "gids")],
        "objects": [describe(item) for item in level.map.objects],
    }


def export_with_tiled(source, target):
    """Have Tiled's own command line read a map, and write it as `target`'s suffix says."""
    if not shutil.which("tiled"):
        pytest.skip("needs Tiled's command line")
    form = "tmx" if target.suffix == ".tmx" else "json"
    settings = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(target.parent / "settings")}
    command = ["tiled", "--export-map", form, source, target]
    subprocess.run(command, env=os.environ | settings, check=True, capture_output=True, timeout=60)
    return target
