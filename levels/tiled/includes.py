"""Brings the tilesets and templates that a map refers to into its tree.

pytmx gap: it ignores templates, and reads a tileset's file only if it is a `.tsx`, with no limits.
"""

from functools import cache, partial
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from ..errors import LevelError, quoted, within
from ..project import Project
from ..tilesets import GID_MASK
from . import files
from .attributes import LARGEST_GID, integer
from .mend import SHAPE_TAGS
from .properties import FROM_TEMPLATE, OWN, mend_properties

TEMPLATE_ONLY_GID = 1 << 27
"""A tileset that a template uses and the map doesn't list is numbered from here."""
_GIDS_PER_TILESET = 1 << 20
_BUILT_INTO_TILED = ":/", "qrc:/"


class Includes:
    """Each file that is asked for is added to `seen`, even if it is missing."""

    def __init__(
        self, root: Element, folder: Path, project: Project, seen: dict[Path, None]
    ) -> None:
        self._root, self._folder, self._project, self._seen = root, folder, project, seen
        self._templates: dict[str, Element] = {}
        self._tilesets: dict[str, Element] = {}
        self._first_gids: dict[str, int] = {}
        self._spare_gid = TEMPLATE_ONLY_GID

    def resolve(self) -> None:
        for node in self._root.findall("tileset"):
            # A map that ever used an automapping tile lists a tileset that has no file.
            if node.get("source", "").startswith(_BUILT_INTO_TILED):
                node.set("name", node.attrib.pop("source"))
        self._normalise(self._root, self._folder)
        for node in self._root.findall("tileset"):
            self._inline_tileset(node)
        # Applying a template can add a tileset, whose collision shapes may have templates too.
        while nodes := [node for node in self._root.iter("object") if node.get("template")]:
            for node in dict.fromkeys(nodes):  # a tileset that is listed twice shares its shapes
                self._apply_template(node, node.attrib.pop("template"))

    def _inline_tileset(self, node: Element) -> None:
        if source := node.get("source"):
            first_gid = integer(node, "firstgid", None, 1, GID_MASK)
            self._first_gids.setdefault(source, first_gid)
            if source not in self._tilesets:
                self._tilesets[source] = self._read(source, "tileset")
            tileset = self._tilesets[source]
            node.attrib = {**tileset.attrib, "firstgid": str(first_gid), "file": source}
            node[:] = tileset

    def _apply_template(self, node: Element, source: str) -> None:
        if source not in self._templates:
            self._templates[source] = self._read_template(source)
        model = self._templates[source]
        node.attrib = model.attrib | {name: value for name, value in node.items() if value}
        if not any(child.tag in SHAPE_TAGS for child in node):
            node.extend([child for child in model if child.tag in SHAPE_TAGS])
        node.extend(model.findall("properties"))

    def _read_template(self, source: str) -> Element:
        """A template's object, with only what its instances inherit."""
        template = self._read(source, "template")
        with within(f"template {quoted(source)}"):
            model = template.find("object")
            if model is None:
                raise LevelError("it holds no object; save it again from Tiled")
            if any(inner.get("template") for inner in model.iter("object")):
                raise LevelError("it refers to another template, which Tiled doesn't allow")
            if gid := integer(model, "gid", high=LARGEST_GID):
                model.set("gid", str(gid + self._gid_offset(template)))
        for name in "id", "x", "y":
            model.attrib.pop(name, None)
        return model

    def _gid_offset(self, template: Element) -> int:
        """What to add to a template's gid to get the map's."""
        tileset = template.find("tileset")
        if tileset is None or not (source := tileset.get("source")):
            raise LevelError("its object is a tile, but it names no tileset file")
        if source not in self._first_gids:
            added = SubElement(self._root, "tileset", source=source, firstgid=str(self._spare_gid))
            self._spare_gid += _GIDS_PER_TILESET
            self._inline_tileset(added)
        return self._first_gids[source] - integer(tileset, "firstgid", 1)

    def _read(self, source: str, kind: str) -> Element:
        path = Path(source)
        self._seen[path] = None
        with within(f"{kind} {quoted(path.name)}"):
            try:
                data = files.read_bytes(path)
            except LevelError as error:
                raise LevelError(
                    f"{error}; put it at {quoted(path)}, or open the map in Tiled to locate it"
                ) from None
            tree = files.parse(data, kind)
        self._normalise(tree, path.parent)
        return tree

    def _normalise(self, tree: Element, folder: Path) -> None:
        """Make a file's paths absolute and mend its properties, before it joins the others."""
        prefix = FROM_TEMPLATE if tree.tag == "template" else OWN
        mend_properties(tree, prefix, self._project, partial(files.rebase, folder, self._folder))
        resolve = cache(partial(files.resolve, folder))
        for tag, name in ("tileset", "source"), ("image", "source"), ("object", "template"):
            for node in tree.iter(tag):
                if reference := node.get(name):
                    node.set(name, str(resolve(reference)))
        # pytmx gap: Tiled 1.9 wrote `class` where other versions write `type`.
        for tag in "object", "tile":
            for node in tree.iter(tag):
                if node.get("class") and not node.get("type"):
                    node.set("type", node.attrib["class"])
