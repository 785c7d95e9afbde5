"""Small rewrites of a map's XML tree, each closing one of pytmx's gaps."""

from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from ..errors import LevelError, quoted, within
from ..tilesets import GID_MASK
from . import files
from .attributes import LARGEST_GID, boolean, integer, number, to_number
from .xml_text import Node

LAYER_TAGS = ("layer", "objectgroup", "imagelayer")
SHAPE_TAGS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
TEMPLATE_ONLY_GID = 1 << 27
"""A tileset that a template uses and the map doesn't list is numbered from here."""

_WHOLE = {"id", "firstgid", "tilewidth", "tileheight", "spacing", "margin", "tileid", "duration"}
_REAL = {"x", "y", "width", "height", "rotation", "opacity"}
_TEXT = {"name", "type"}


def leaves(parent: Element | Node, *groups: Element | Node) -> Iterator[tuple[Any, ...]]:
    """Each layer, bottom first, followed by the groups round it, innermost first."""
    for node in parent:
        if node.tag == "group":
            yield from leaves(node, node, *groups)
        elif node.tag in LAYER_TAGS:
            yield node, *groups


def unify_class(root: Element) -> None:
    """Tiled 1.9 wrote `class` on objects and tiles, where other versions write `type`."""
    for tag in "object", "tile":
        for node in root.iter(tag):
            if node.get("class") and not node.get("type"):
                node.set("type", node.attrib["class"])


def empty_built_in_tilesets(root: Element) -> None:
    """A map that ever used an automapping tile lists that tileset, which is inside Tiled."""
    for node in root.findall("tileset"):
        if node.get("source", "").startswith((":/", "qrc:/")):
            node.set("name", node.attrib.pop("source"))


def anchor_references(root: Element, folder: Path) -> None:
    """Make paths absolute, so that they survive being moved into another file's tree."""
    for tag, name in ("tileset", "source"), ("image", "source"), ("object", "template"):
        for node in root.iter(tag):
            if node.get(name):
                node.set(name, str(files.resolve(folder, node.attrib[name])))


class Includes:
    """Brings tilesets and templates into the map's tree, and notes each file that it asks for."""

    def __init__(self, root: Element, seen: dict[Path, None]) -> None:
        self._root, self._seen = root, seen
        self._trees: dict[tuple[str, str], Element] = {}
        self._first_gids: dict[str, int] = {}
        self._spare_gid = TEMPLATE_ONLY_GID

    def inline_tilesets(self) -> None:
        for node in self._root.findall("tileset"):
            self._inline(node)

    def expand_templates(self) -> None:
        # Expanding one can add a tileset, whose collision shapes may have templates too.
        while nodes := [node for node in self._root.iter("object") if node.get("template")]:
            for node in nodes:
                self._expand(node, node.attrib.pop("template", ""))

    def _inline(self, node: Element) -> None:
        source = node.attrib.pop("source", None)
        if source:
            first_gid = integer(node, "firstgid", None, 1, GID_MASK)
            self._first_gids.setdefault(source, first_gid)
            tileset = self._tree(source, "tileset")
            node.attrib = {**tileset.attrib, "firstgid": str(first_gid), "file": source}
            node[:] = tileset

    def _expand(self, node: Element, source: str) -> None:
        if not source:
            return  # a tileset that is listed twice shares its shapes
        template = self._tree(source, "template")
        with within(f"template {quoted(source)}"):
            model = template.find("object")
            if model is None:
                raise LevelError("it holds no object; save it again from Tiled")
            if any(inner.get("template") for inner in model.iter("object")):
                raise LevelError("it refers to another template, which Tiled doesn't allow")
            inherited = {k: v for k, v in model.items() if k not in ("id", "x", "y")}
            if gid := integer(model, "gid", high=LARGEST_GID):
                inherited["gid"] = str(gid + self._renumbering(template))
        node.attrib = inherited | {name: value for name, value in node.items() if value}
        if not any(child.tag in SHAPE_TAGS for child in node):
            node.extend([child for child in model if child.tag in SHAPE_TAGS])
        node.extend(model.findall("properties"))

    def _renumbering(self, template: Element) -> int:
        """What to add to a template's gid to get the map's."""
        tileset = template.find("tileset")
        if tileset is None or not tileset.get("source"):
            raise LevelError("its object is a tile, but it names no tileset file")
        source = tileset.attrib["source"]
        if source not in self._first_gids:
            added = copy(tileset)
            added.attrib = {"source": source, "firstgid": str(self._spare_gid)}
            self._spare_gid += 1 << 20
            self._inline(added)
            self._root.append(added)
        return self._first_gids[source] - integer(tileset, "firstgid", 1)

    def _tree(self, source: str, kind: str) -> Element:
        if (source, kind) not in self._trees:
            path = Path(source)
            self._seen[path] = None
            with within(f"{kind} {quoted(path.name)}"):
                try:
                    data = files.read_bytes(path)
                except LevelError as error:
                    raise LevelError(
                        f"{error}; put it at {quoted(path)}, or open the map in Tiled to locate it"
                    ) from None
                tree = self._trees[source, kind] = files.parse(data, kind)
            unify_class(tree)
            anchor_references(tree, path.parent)
        return self._trees[source, kind]


def for_pytmx(node: Element) -> Element:
    """A copy with only what pytmx reads rightly, checked so that errors can name the cause."""
    plain = Element(node.tag, name="", type="")
    for name, value in node.items():
        if name in _TEXT:
            plain.set(name, value)
        elif name in _WHOLE:
            plain.set(name, str(integer(node, name)))
        elif name in _REAL and value:
            plain.set(name, repr(number(node, name)))
        elif name == "gid":
            plain.set(name, str(integer(node, name, high=LARGEST_GID)))
        elif name == "visible":
            plain.set(name, str(boolean(node, name, True)))
    for child in node:
        if child.tag in ("polygon", "polyline"):
            _check_points(child.get("points", ""))
            plain.append(Element(child.tag, points=child.get("points", "")))
    return plain


def _check_points(text: str) -> None:
    for point in text.split():
        x, _, y = point.partition(",")
        to_number(x, "a point's x")
        to_number(y, "a point's y")
