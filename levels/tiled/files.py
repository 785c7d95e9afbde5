"""Reads a map, tileset or template into an XML tree, within the limits."""

import json
import os
import re
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..errors import LevelError, quoted
from ..limits import MAX_FILE_BYTES, MAX_NESTING
from .from_json import to_tree

_FEED_BYTES = 1 << 17
_TOO_DEEP = f"it is nested more than {MAX_NESTING} deep, which is the limit; use fewer groups"
_SAVE_AGAIN = "it may be half written, so save it again from Tiled"


def resolve(folder: Path, reference: str) -> Path:
    """Where a file's reference leads. As in Tiled, `..` doesn't follow links."""
    return Path(os.path.normpath(folder / reference.replace("\\", "/")))


def rebase(home: Path, folder: Path, reference: str) -> str:
    """A reference from `home`, as one to the same file from `folder`."""
    is_anchored = re.match(r"[/\\]|\w*:", reference)  # a root, a drive or a URL
    if home == folder or not reference or is_anchored:
        return reference
    target = resolve(home, reference)
    if target.drive != folder.drive:
        return target.as_posix()
    return Path(os.path.relpath(target, folder)).as_posix()


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise LevelError("it is a folder, not a file" if path.is_dir() else "no such file")
        size = path.stat().st_size
        if size > MAX_FILE_BYTES:
            raise LevelError(
                f"the file is {size >> 20} MB, and the limit is {MAX_FILE_BYTES >> 20} MB; "
                "choose a compressed tile layer format in Tiled"
            )
        return path.read_bytes()
    except OSError as error:
        raise LevelError(f"can't be read: {error.strerror}") from None


def is_json(data: bytes) -> bool:
    return re.match(rb"[^<{]{0,4096}\{", data) is not None


def parse(data: bytes, kind: str) -> Element:
    """The tree of a file that should hold a `kind`: map, tileset or template."""
    if not data.strip():
        raise LevelError(f"the file is empty; {_SAVE_AGAIN}")
    try:
        root = to_tree(json.loads(data), kind) if is_json(data) else _parse_xml(data)
    except RecursionError:
        raise LevelError(_TOO_DEEP) from None
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise LevelError(f"not a whole Tiled {kind} ({error}); {_SAVE_AGAIN}") from None
    if root.tag != kind:
        raise LevelError(f"it holds a {quoted(root.tag)}, not a Tiled {kind}")
    level = [root]
    for _ in range(MAX_NESTING):
        level = [child for node in level for child in node if len(child)]
    if level:
        raise LevelError(_TOO_DEEP)
    return root


def _check_open_elements(node: Element) -> None:
    """Stop at deep nesting while it is being read, instead of building all of it first."""
    for _ in range(MAX_NESTING + 3):
        if not len(node):
            return
        node = node[-1]
    raise LevelError(_TOO_DEEP)


def _parse_xml(data: bytes) -> Element:
    # Entities can make a small file huge, and Tiled writes none.
    if b"<!ENTITY" in data.replace(b"\0", b""):  # UTF-16 has a zero beside each letter
        raise LevelError("it declares XML entities, which aren't read; save it again from Tiled")
    builder = ElementTree.TreeBuilder()
    holder = builder.start("file", {})
    parser = ElementTree.XMLParser(target=builder)
    for start in range(0, len(data), _FEED_BYTES):
        parser.feed(data[start : start + _FEED_BYTES])
        _check_open_elements(holder)
    parser.close()
    root = holder[0]
    if root.tag.startswith("{"):  # Tiled ignores a namespace
        namespace = root.tag.partition("}")[0] + "}"
        for node in root.iter():
            node.tag = node.tag.removeprefix(namespace)
    return root
