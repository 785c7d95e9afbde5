"""Checks that the built-in classes' exports share."""

import math
from collections.abc import Iterable
from numbers import Real

from levels import LevelError
from pathing import Point
from pathing.coordinates import as_point


def amount(entity: object, value: float, most: float = math.inf) -> float:
    if not (isinstance(value, Real) and math.isfinite(value)):
        raise LevelError(f"is {value!r}; it must be a number")
    if value < 0:
        raise LevelError(f"is {value:g}; it must not be negative")
    if value > most:
        raise LevelError(f"is {value:g}; it must be {most} at most")
    return value


def optional_point(entity: object, point: Point | None) -> Point | None:
    return None if point is None else as_point(point)


def points(entity: object, values: Iterable[Point]) -> list[Point]:
    return [as_point(value) for value in values]
