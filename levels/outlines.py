"""Every shape that Tiled draws, as a list of points."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pathing import Point

from .transforms import Transform, apply, shift, turn

Shape = Literal["rectangle", "ellipse", "capsule", "polygon", "polyline", "point", "text", "tile"]

_ANGLES = np.linspace(0, np.pi / 2, 17)
_SIGNS = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])
_ARC = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=-1)
_QUARTERS = np.stack([_ARC, _ARC[::-1], _ARC, _ARC[::-1]]) * _SIGNS[:, None]


class Form(NamedTuple):
    """An object's shape and place, as a file gives them."""

    shape: Shape
    position: Point
    size: tuple[float, float] = (0, 0)
    vertices: tuple[Point, ...] = ()
    rotation: float = 0


class Outline(NamedTuple):
    """An area if it is `closed`, and otherwise a line."""

    points: NDArray[np.float64]
    closed: bool

    def moved(self, transform: Transform) -> "Outline":
        return Outline(apply(transform, self.points), self.closed)


def outline_of(shape: Shape, size: tuple[float, float], points: Sequence[Point]) -> Outline:
    """A shape's outline, measured from its position. A shape with no extent is one point."""
    width, height = size
    if shape in ("polygon", "polyline"):
        closed = shape == "polygon" and len(points) > 2
        return Outline(np.array(points or [(0, 0)], dtype=np.float64), closed)
    if shape == "point" or width == height == 0:
        return Outline(np.zeros((1, 2)), False)
    if width == 0 or height == 0:
        return Outline(np.array([(0.0, 0.0), size]), False)
    if shape in ("ellipse", "capsule"):
        half = np.abs(size) / 2
        radii = half if shape == "ellipse" else half.min()
        corners = _QUARTERS * radii + _SIGNS[:, None] * (half - radii)
        return Outline(corners.reshape(-1, 2) + np.divide(size, 2), True)
    return Outline(np.array([(0.0, 0.0), (width, 0), size, (0, height)]), True)


def place(projection: Transform, position: Point, rotation: float) -> Transform:
    """From an outline's own measure to pixels. Tiled projects a shape first, and then turns it."""
    placed = projection @ shift(*position)
    if rotation:
        placed[:2, :2] = turn(rotation)[:2, :2] @ placed[:2, :2]
    return placed
