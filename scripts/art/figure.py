"""Draws a figure made of rounded solids as pixel art, from any side.

A figure is measured in pixels from the ground between its feet: x to its left, which is the
viewer's right as it faces them, y forwards, and z up.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np
from PIL import Image, ImageColor

from .canvas import shade

Vector = tuple[float, float, float]
Region = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]
"""Picks points of a solid's surface by their x, y and z from its centre."""

OUTLINE = "#2a2138"
SHADOW = (28, 40, 44, 84)
_PITCH = math.radians(17)  # less than the ground's, so that faces show
_LIGHT = np.array([-0.48, 0.62, 0.62])  # right, up and towards the viewer
_TONE_EDGES = 0.36, 0.93  # the light at which shade ends, and at which a highlight begins
_OVERLAP = 2.6  # how far one part must be in front of another to cast a line on it


class Figure:
    def __init__(self, size: tuple[int, int], feet: tuple[int, int], heading: float) -> None:
        """`heading` is in degrees, anticlockwise from facing the viewer."""
        self.heading = heading % 360
        rows, columns = np.indices(size[::-1]) + 0.5
        self._right, self._up, self._feet = columns - feet[0], feet[1] - rows, feet
        self._pixels = np.zeros((*rows.shape, 4), np.uint8)
        self._depth = np.full(rows.shape, -np.inf)
        self._parts = np.zeros(rows.shape, int)
        self._part, self._origin = 0, np.zeros(3)
        cos, sin = math.cos(math.radians(heading)), math.sin(math.radians(heading))
        level, tilt = math.cos(_PITCH), math.sin(_PITCH)
        turn = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
        self._to_screen = np.array([[1, 0, 0], [0, -tilt, level], [0, level, tilt]]) @ turn

    @contextmanager
    def part(self, origin: Vector = (0, 0, 0)) -> Iterator[None]:
        """What is drawn inside is measured from `origin`, and has no lines within it.

        The origin is put on a whole pixel, so that a part keeps its shape as it moves.
        """
        outer = self._origin
        self._part += 1
        self._origin = outer + self._to_screen @ origin
        self._origin[:2] = self._origin[:2].round()
        yield
        self._origin = outer

    def ball(
        self,
        centre: Vector,
        radii: Vector | float,
        colour: str,
        *coats: tuple[str, Region],
        where: Region | None = None,
        flat: bool = False,
    ) -> None:
        """An ellipsoid, or the part of it `where`, with `coats` of other colours painted on."""
        radii = np.broadcast_to(radii, 3)
        right, up, near = self._origin + self._to_screen @ centre
        # Each pixel's ray, in the space in which the solid is a sphere of radius 1.
        axes = self._to_screen / radii
        start = (self._right - right)[..., None] * axes[0] + (self._up - up)[..., None] * axes[1]
        along, square = start @ axes[2], axes[2] @ axes[2]
        gap = along**2 - square * (np.einsum("...i,...i", start, start) - 1)
        hit = np.nonzero(gap > 0)
        for side in (-1, 1) if where else (1,):  # a part of a solid may show its inside
            reach = (side * np.sqrt(gap[hit]) - along[hit]) / square
            unit = start[hit] + reach[:, None] * axes[2]
            surface = (unit * radii).T
            normals = side * (unit / radii) @ self._to_screen.T
            colours = _lit(colour, normals, flat)
            for paint, region in coats:
                colours = np.where(region(*surface)[:, None], _lit(paint, normals, flat), colours)
            kept = where(*surface) if where else True
            self._cover(hit, np.where(kept, near + reach, -np.inf), colours)

    def rod(self, start: Vector, end: Vector, radius: float, colour: str, tip: float = 0) -> None:
        """A limb, a stick or, with another radius at its `tip`, a cone: a row of spheres."""
        count = math.ceil(math.dist(start, end) * 1.5) + 1
        radii = np.linspace(radius, tip or radius, count)
        right, up, near = (self._origin + np.linspace(start, end, count) @ self._to_screen.T).T
        x, y = self._right[:1, :, None] - right, self._up[:, :1, None] - up
        square = radii**2 - x**2 - y**2
        hit = np.nonzero((square > 0).any(axis=-1))
        bulge = np.sqrt(np.maximum(square[hit], 0))
        front = np.where(bulge > 0, near + bulge, -np.inf).argmax(axis=-1)
        z = bulge[np.arange(len(front)), front]
        normals = np.stack([x[0, hit[1], front], y[hit[0], 0, front], z], axis=-1)
        self._cover(hit, near[front] + z, _lit(colour, normals, flat=False))

    def mark(self, x: int, y: int, colour: str, width: int = 1, height: int = 1) -> None:
        """Paint pixels of this part, such as an eye, by their place on the screen from its origin.

        `x` is for a figure that faces the viewer or the right, and is mirrored for the left.
        """
        if self.heading > 180:
            x = -x - width
        left, top = (
            self._feet[0] + int(self._origin[0]) + x,
            self._feet[1] - int(self._origin[1]) - y,
        )
        box = np.s_[top : top + height, left : left + width]
        self._pixels[box][self._parts[box] == self._part] = ImageColor.getcolor(colour, "RGBA")

    def image(self, shadow: float) -> Image.Image:
        """The picture, outlined, on a shadow of this radius."""
        pixels, solid = self._pixels.copy(), self._parts > 0
        dark = np.array(ImageColor.getcolor(OUTLINE, "RGBA"))
        pixels[~solid & (np.hypot(self._right, (self._up + 0.5) * 2.3) < shadow)] = SHADOW
        for shift in (1, 0), (-1, 0), (0, 1), (0, -1):
            depth, parts, colours = (
                np.roll(array, shift, (0, 1)) for array in (self._depth, self._parts, self._pixels)
            )
            behind = solid & (parts != self._parts) & (depth > self._depth + _OVERLAP)
            pixels[behind] = self._pixels[behind] * 0.62 + dark * 0.38
            edge = ~solid & (parts > 0)
            pixels[edge] = colours[edge] * 0.16 + dark * 0.84
        pixels[pixels[..., 3] > SHADOW[3], 3] = 255
        return Image.fromarray(pixels)

    def _cover(
        self, pixels: tuple[np.ndarray, ...], depth: np.ndarray, colours: np.ndarray
    ) -> None:
        seen = depth > self._depth[pixels]
        at = pixels[0][seen], pixels[1][seen]
        self._depth[at], self._parts[at], self._pixels[at] = depth[seen], self._part, colours[seen]


def _lit(colour: str, normals: np.ndarray, flat: bool) -> np.ndarray:
    light = normals @ _LIGHT / np.linalg.norm(normals, axis=-1)
    return _tones(colour, 0.11 if flat else 0.24)[np.searchsorted(_TONE_EDGES, light)]


@cache
def _tones(colour: str, contrast: float) -> np.ndarray:
    shades = (shade(colour, amount) for amount in (-contrast, 0, contrast))
    return np.array([ImageColor.getcolor(tone, "RGBA") for tone in shades])
