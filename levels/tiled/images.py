"""Finds the images that a map uses.

pytmx gap: it believes the size that a file states. Tiled goes by the image itself.
"""

import warnings
from pathlib import Path
from typing import Any

from PIL import Image

from ..errors import quoted
from ..tilesets import Colour, ImageFile

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "TGA", "ICO", "PPM", "DDS", "PCX", "QOI")


class Images:
    """Measures each image once, by its header. Its path goes in `seen`, and faults in `notes`."""

    def __init__(self, seen: dict[Path, None], notes: list[str]) -> None:
        self._seen, self._notes = seen, notes
        self._sizes: dict[str, tuple[int, int] | None] = {}

    def of(self, owner: dict[str, Any]) -> ImageFile | None:
        """The image of a tileset, tile or image layer, given the attributes that pytmx read."""
        source = owner.get("source")
        if source is None:
            return None
        if source not in self._sizes:
            self._sizes[source] = self._measure(source)
        size = self._sizes[source]
        stated = max(int(owner["width"]), 0), max(int(owner["height"]), 0)
        return ImageFile(Path(source), size or stated, to_colour(owner["trans"]), size is None)

    def _measure(self, source: str) -> tuple[int, int] | None:
        if not source:
            self._notes.append("an image stored inside the map can't be drawn; make it a file")
            return None
        path = Path(source)
        self._seen[path] = None
        problem = "is missing"
        try:
            if path.is_file():
                with (
                    warnings.catch_warnings(action="ignore"),
                    Image.open(path, formats=_FORMATS) as image,
                ):
                    return image.width, image.height
        except (OSError, ValueError, Image.DecompressionBombError):
            problem = "can't be read"
        self._notes.append(f"image {quoted(path)} {problem}, so a placeholder is drawn")
        return None


def to_colour(text: str) -> Colour | None:
    """pytmx gap: it leaves #RRGGBB and #AARRGGBB as text. As in Tiled, all else is no colour."""
    digits = text.lstrip("#")
    try:
        alpha, red, green, blue = bytes.fromhex(f"ff{digits}" if len(digits) == 6 else digits)
    except ValueError:
        return None
    return red, green, blue, alpha
