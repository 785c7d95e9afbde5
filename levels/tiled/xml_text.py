"""Edits an XML file as text, so that every byte which isn't edited stays as it was."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat
from xml.sax.saxutils import escape

_ATTRIBUTE = re.compile(rb"""\s+([^\s=>]+)\s*=\s*("[^"]*"|'[^']*')""")
_START_TAG = re.compile(rb"(<[^\s/>]+)((?:%s)*)\s*/?>" % _ATTRIBUTE.pattern)
_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


@dataclass(eq=False)
class Node:
    """An element, and where it lies in the file."""

    tag: str
    attributes: dict[str, str]
    opening: re.Match[bytes]
    children: list["Node"] = field(default_factory=list)
    content_end: int = 0
    end: int = 0

    def __iter__(self) -> Iterator["Node"]:
        return iter(self.children)

    @property
    def is_self_closing(self) -> bool:
        return self.opening[0].endswith(b"/>")

    def find(self, tag: str) -> "Node | None":
        return next((child for child in self if child.tag == tag), None)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self:
            yield from child.walk()


class XmlText:
    def __init__(self, data: bytes) -> None:
        # The patterns need ASCII to look like ASCII, as it does in everything but UTF-16.
        self._wide = _UTF_16.get(data[:2])
        self._data = data.decode(self._wide).encode() if self._wide else data
        self._newline = "\r\n" if b"\r\n" in self._data else "\n"
        self._edits: list[tuple[int, int, str]] = []
        self.root = self._parse()

    def set(self, node: Node, name: str, value: object) -> None:
        if node.attributes.get(name) == str(value):
            return
        for found in _ATTRIBUTE.finditer(self._data, *node.opening.span(2)):
            if found[1] == name.encode():
                self._edits.append((*found.span(2), _quote(value)))
                return
        self._edits.append((node.opening.end(2), node.opening.end(2), f" {name}={_quote(value)}"))

    def remove(self, node: Node) -> None:
        self._edits.append((self._before_space(node.opening.start()), node.end, ""))

    def replace(self, node: Node, lines: list[str]) -> None:
        text = f"\n{self.indent(node)}".join(lines)
        self._edits.append((node.opening.start(), node.end, text))

    def insert(self, parent: Node, place: int, lines: list[str]) -> None:
        """Add children before the one at that place, or last if there is none."""
        if place < len(parent.children):
            node = parent.children[place]
            text = "".join(f"{line}\n{self.indent(node)}" for line in lines)
            self._edits.append((node.opening.start(), node.opening.start(), text))
        else:
            self.append(parent, lines)

    def append(self, node: Node, lines: list[str]) -> None:
        """Add children after the last one."""
        indent = self.indent(node)
        text = "".join(f"\n{indent} {line}" for line in lines)
        if node.is_self_closing:
            self.fill(node, f"{text}\n{indent}")
        else:
            place = self._before_space(node.content_end)
            self._edits.append((place, place, text))

    def fill(self, node: Node, text: str) -> None:
        """Replace all that is inside an element."""
        if node.is_self_closing:
            self._edits.append((node.end - 2, node.end, f">{text}</{node.tag}>"))
        else:
            self._edits.append((node.opening.end(), node.content_end, text))

    def indent(self, node: Node) -> str:
        start = node.opening.start()
        return self._data[self._before_space(start) : start].decode().rpartition("\n")[2]

    def to_bytes(self) -> bytes:
        parts: list[bytes] = []
        done = 0
        for start, end, text in sorted(self._edits, key=lambda edit: edit[:2]):
            if start >= done:  # else it is inside something that was removed
                new = text.replace("\n", self._newline).encode("ascii", "xmlcharrefreplace")
                parts += self._data[done:start], new
                done = end
        data = b"".join([*parts, self._data[done:]])
        return data.decode().encode(self._wide) if self._wide else data

    def _before_space(self, place: int) -> int:
        while self._data[place - 1 : place].isspace():
            place -= 1
        return place

    def _parse(self) -> Node:
        parser = expat.ParserCreate("utf-8" if self._wide else None)
        stack: list[Node] = []
        closed: list[Node] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            opening = _START_TAG.match(self._data, parser.CurrentByteIndex)
            assert opening is not None
            stack.append(Node(tag, attributes, opening))

        def end(tag: str) -> None:
            node = stack.pop()
            node.content_end = node.end = node.opening.end()
            if not node.is_self_closing:
                node.content_end = parser.CurrentByteIndex
                node.end = self._data.index(b">", node.content_end) + 1
            (stack[-1].children if stack else closed).append(node)

        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.Parse(self._data, True)
        return closed[0]


def element(tag: str, attributes: dict[str, object], inside: list[str] | None = None) -> list[str]:
    """The lines of a new element, indented as Tiled does."""
    opening = "".join(
        [f"<{tag}", *(f" {name}={_quote(value)}" for name, value in attributes.items())]
    )
    if not inside:
        return [f"{opening}/>"]
    return [f"{opening}>", *(f" {line}" for line in inside), f"</{tag}>"]


def _quote(value: object) -> str:
    return '"{}"'.format(
        escape(str(value), {'"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"})
    )
