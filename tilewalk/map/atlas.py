"""Keeps pictures on the graphics card, packed into a few large textures."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from arcade.gl import Context, Texture2D
from PIL import Image

from .pictures import Picture

_SHEET = 2048
_LARGEST_PACKED = 600


class Slot(NamedTuple):
    texture: Texture2D
    area: tuple[float, float, float, float]
    """Left, top, width and height, as fractions of the texture."""


class Atlas:
    """Packs pictures in rows on sheets, each when it is first asked for."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._slots: WeakKeyDictionary[Picture, dict[int, Slot]] = WeakKeyDictionary()
        self._sheet: Texture2D | None = None
        self._x = self._y = self._row_height = 0

    def slot(self, picture: Picture, halvings: int) -> Slot:
        slots = self._slots.setdefault(picture, {})
        if halvings not in slots:
            image = picture.shrunk(halvings, self._context.info.MAX_TEXTURE_SIZE)
            if picture.alone or max(image.size) > _LARGEST_PACKED:
                texture = self._texture(image.size, image.tobytes(), picture.repeat)
                slots[halvings] = Slot(texture, (0, 0, 1, 1))
            else:
                slots[halvings] = self._pack(image)
        return slots[halvings]

    def _pack(self, image: Image.Image) -> Slot:
        # A border of its own edge pixels keeps a sample at the very edge off its neighbours.
        rows, columns = (np.arange(-1, side + 1).clip(0, side - 1) for side in image.size[::-1])
        pixels = np.asarray(image)[rows][:, columns]
        height, width = pixels.shape[:2]
        if self._x + width > _SHEET:
            self._x, self._y, self._row_height = 0, self._y + self._row_height, 0
        if self._sheet is None or self._y + height > _SHEET:
            self._sheet = self._texture((_SHEET, _SHEET), None, (False, False))
            self._x = self._y = self._row_height = 0
        x, y = self._x, self._y
        self._sheet.write(pixels.tobytes(), viewport=(x, y, width, height))
        self._x, self._row_height = x + width, max(self._row_height, height)
        area = (x + 1) / _SHEET, (y + 1) / _SHEET, image.width / _SHEET, image.height / _SHEET
        return Slot(self._sheet, area)

    def _texture(
        self, size: tuple[int, int], data: bytes | None, repeat: tuple[bool, bool]
    ) -> Texture2D:
        context = self._context
        x, y = (context.REPEAT if repeats else context.CLAMP_TO_EDGE for repeats in repeat)
        return context.texture(size, data=data, wrap_x=x, wrap_y=y)
