"""Gives the bytes of an edited map: its old ones, changed no more than they must be."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from ..project import Project
from ..tiled_map import TiledMap
from .difference import Difference
from .files import is_json, rebase, resolve
from .from_json import Json
from .write_json import add_json_layer, add_json_tileset, redirect_json, write_json
from .write_xml import add_xml_layer, add_xml_tileset, redirect_xml, write_xml


def rewrite(data: bytes, old: TiledMap, new: TiledMap) -> bytes:
    """`data` holds `old`, and the result holds `new`."""
    if not (difference := Difference(old, new)):
        return data
    return (write_json if is_json(data) else write_xml)(data, difference)


def relocate(
    data: bytes, project: Project, home: Path, folder: Path, copies: Mapping[Path, Path]
) -> bytes:
    """`data` refers to other files from `home`, and the result from `folder`.

    It refers to the copy of each file in `copies`, in place of the file.
    """
    if home == folder and not copies:
        return data
    return redirected(data, project, partial(_redirect, home, folder, copies))


def redirected(data: bytes, project: Project, redirect: Callable[[str], str]) -> bytes:
    """With each reference to another file changed."""
    return redirect_json(data, redirect, project) if is_json(data) else redirect_xml(data, redirect)


def with_tile_layer(data: bytes, tiled_map: TiledMap, name: str, beneath: int) -> bytes:
    """`data` holds the map. The new layer goes over `beneath` layers, and any in their groups."""
    return (add_json_layer if is_json(data) else add_xml_layer)(data, tiled_map, name, beneath)


def with_tileset(data: bytes, tileset: Json) -> bytes:
    """`tileset` is its entry in a JSON map: a `source`, or an `image` and how to cut it up."""
    return (add_json_tileset if is_json(data) else add_xml_tileset)(data, tileset)


def reference_to(target: Path, folder: Path) -> str:
    """How a map in `folder` names a file."""
    return rebase(target.parent, folder, f"./{target.name}").removeprefix("./")


def _redirect(home: Path, folder: Path, copies: Mapping[Path, Path], reference: str) -> str:
    copy = copies.get(resolve(home, reference))
    return reference_to(copy, folder) if copy else rebase(home, folder, reference)
