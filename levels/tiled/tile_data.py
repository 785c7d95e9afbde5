"""Tile data in each of Tiled's encodings, to and from arrays."""

import base64
import gzip
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import zstandard
from numpy.typing import NDArray

from ..errors import LevelError, counted, quoted
from ..limits import MAX_NUMBER
from .attributes import LARGEST_GID, integer

Gids = NDArray[np.uint32]


class Chunk(NamedTuple):
    """A rectangle of tiles, in Tiled's cells: part of an infinite layer, or all of a finite one."""

    x: int
    y: int
    width: int
    height: int
    holder: Element
    encoding: str
    compression: str

    def decode(self) -> Gids:
        count, text = self.width * self.height, self.holder.text or ""
        if self.encoding == "csv":
            gids = _from_csv(text)
        elif self.encoding == "base64":
            gids = _from_base64(text, self.compression, count)
        elif not self.encoding:
            tiles = self.holder.findall("tile")
            gids = np.array([integer(tile, "gid", high=LARGEST_GID) for tile in tiles], np.uint32)
        else:
            raise LevelError(f"its encoding is {quoted(self.encoding)}; use CSV or Base64")
        if len(gids) != count:
            found = "more tiles than that" if len(gids) > count else counted(len(gids), "tile")
            raise LevelError(
                f"it is {self.width} by {self.height} cells but holds {found}; "
                "save the map again from Tiled"
            )
        return gids.reshape(self.height, self.width)


def chunks_of(layer: Element, map_size: tuple[int, int], infinite: bool) -> list[Chunk]:
    """Where a tile layer's data lies, without decoding any."""
    data = layer.find("data")
    if data is None:
        raise LevelError("it has no tile data; save the map again from Tiled")
    form = data.get("encoding", ""), data.get("compression", "")
    x, y = _corner(layer)
    nodes = data.findall("chunk")
    if nodes or (infinite and not len(data) and not (data.text or "").strip()):
        return [
            Chunk(x + left, y + top, integer(node, "width"), integer(node, "height"), node, *form)
            for node in nodes
            for left, top in [_corner(node)]
        ]
    width, height = integer(layer, "width", map_size[0]), integer(layer, "height", map_size[1])
    return [Chunk(x, y, width, height, data, *form)]


def to_csv(gids: Gids) -> str:
    return "\n" + ",\n".join(",".join(map(str, row)) for row in gids.tolist()) + "\n"


def to_base64(gids: Gids, compression: str) -> str:
    data = gids.astype("<u4").tobytes()
    if compression == "gzip":
        data = gzip.compress(data, 6, mtime=0)
    elif compression:
        data = zlib.compress(data) if compression == "zlib" else zstandard.compress(data)
    return base64.b64encode(data).decode()


def _corner(node: Element) -> tuple[int, int]:
    return integer(node, "x", low=-MAX_NUMBER), integer(node, "y", low=-MAX_NUMBER)


def _from_csv(text: str) -> Gids:
    # NumPy reads a stray sign or gap as a number, so let only digits and single commas reach it.
    raw = text.encode()
    packed = raw.translate(None, b" \t\r\n")
    stray = packed.translate(None, b"0123456789,")
    if stray:
        problem = f"holds {quoted(stray.decode()[0])}"
    elif b",," in packed or packed.startswith(b","):
        problem = "has two commas with no tile between them"
    else:
        gids = np.fromstring(packed.removesuffix(b","), dtype=np.int64, sep=",")
        is_digit = np.frombuffer(b" " + raw, np.uint8) >= ord("0")
        if np.count_nonzero(is_digit[1:] > is_digit[:-1]) != len(gids):
            problem = "lacks a comma between two tiles"
        elif gids.max(initial=0) > LARGEST_GID or gids.min(initial=0) < 0:
            problem = "has a number too large to be a tile"
        else:
            return gids.astype(np.uint32)
    raise LevelError(f"its tile data {problem}; save the map again from Tiled")


def _from_base64(text: str, compression: str, count: int) -> Gids:
    most = 4 * count + 4  # enough to tell that there is too much, without inflating it all
    try:
        data = base64.b64decode("".join(text.split()), validate=True)
        if compression in ("zlib", "gzip"):
            inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
            data = inflater.decompress(data, most)
            if not inflater.eof and len(data) < most:
                raise ValueError("it is cut short")
        elif compression == "zstd":
            data = zstandard.ZstdDecompressor().stream_reader(data).read(most)
        elif compression:
            raise LevelError(f"its compression is {quoted(compression)}; use zlib, gzip or zstd")
        return np.frombuffer(data, "<u4").astype(np.uint32, copy=False)
    except (ValueError, zlib.error, zstandard.ZstdError) as error:
        raise LevelError(
            f"its tile data is damaged ({error}); save the map again from Tiled"
        ) from None
