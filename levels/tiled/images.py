"""Finds the images that a map uses.

pytmx gap: it believes the size that a file states. Tiled goes by the image itself.
"""

import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image

from ..map_picture import MapPicture
from ..tilesets import Colour, ImageFile

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "TGA", "ICO", "PPM", "DDS", "PCX", "QOI")
_EXTENSIONS = (".png", ".bmp", ".gif", ".jpeg", ".jpg", ".webp", ".tga", ".tif", ".tiff")


class Images:
    """Measures each image once, by its header. Its path goes in `seen`."""

    def __init__(
        self, seen: dict[Path, None], picture_of: Callable[[Path], MapPicture | None]
    ) -> None:
        self._seen, self._picture_of = seen, picture_of
        self._found: dict[str, ImageFile] = {}

    def of(self, owner: dict[str, Any]) -> ImageFile | None:
        """The image of a tileset, tile or image layer, given the attributes that pytmx read."""
        source = owner.get("source")
        if source is None:
            return None
        if source not in self._found:
            self._found[source] = self._measure(source)
        image = self._found[source]
        stated = max(int(owner["width"]), 0), max(int(owner["height"]), 0)
        size = stated if image.missing else image.size
        return ImageFile(image.path, size, to_colour(owner["trans"]), image.missing, image.draw)

    def _measure(self, source: str) -> ImageFile:
        if not source:  # it is stored inside the map
            return ImageFile(Path(), (0, 0), missing=True)
        # As in Tiled, a name may leave out its extension.
        names = (source + ending for ending in ("", *_EXTENSIONS))
        path = Path(next(filter(os.path.isfile, names), source))
        self._seen[path] = None
        if os.path.isfile(path):  # noqa: PTH113 (Path's raises for a name that is too long)
            try:
                with (
                    warnings.catch_warnings(action="ignore"),
                    Image.open(path, formats=_FORMATS) as image,
                ):
                    return ImageFile(path, image.size)
            except (OSError, ValueError, Image.DecompressionBombError):
                if picture := self._picture_of(path):
                    return ImageFile(path, picture.size, draw=picture.draw)
        return ImageFile(path, (0, 0), missing=True)


def to_colour(text: str) -> Colour | None:
    """pytmx gap: it leaves #RRGGBB and #AARRGGBB as text. As in Tiled, all else is no colour."""
    digits = text.lstrip("#")
    try:
        alpha, red, green, blue = bytes.fromhex(f"ff{digits}" if len(digits) == 6 else digits)
    except ValueError:
        return None
    return red, green, blue, alpha
