"""Affine transforms, as 3 by 3 matrices. `a @ b` does `b` first."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Transform = NDArray[np.float64]


def shift(x: float, y: float) -> Transform:
    return np.array([[1.0, 0, x], [0, 1, y], [0, 0, 1]])


def scale(x: float, y: float) -> Transform:
    return np.array([[x, 0, 0], [0, y, 0], [0, 0, 1.0]])


def turn(degrees: float) -> Transform:
    """Clockwise where y is down. Quarter turns are exact."""
    angle = math.radians(degrees)
    cos, sin = round(math.cos(angle), 15), round(math.sin(angle), 15)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1.0]])


def isometric(width: float, height: float) -> Transform:
    """Projects objects onto diamonds of this size. Tiled measures both axes in tile heights."""
    slope = width / height / 2
    return np.array([[slope, -slope, 0], [0.5, 0.5, 0], [0, 0, 1.0]])


def invert(transform: Transform) -> Transform:
    return np.linalg.inv(transform).astype(np.float64)


def apply(transform: Transform, points: ArrayLike) -> NDArray[np.float64]:
    """Transform one point, or an array of shape (..., 2)."""
    return np.asarray(points, dtype=np.float64) @ transform[:2, :2].T + transform[:2, 2]
