"""Cheapest paths on grids, and agents that walk them. Needs only NumPy."""

from .coordinates import Cell, Point
from .layouts import HexLayout, IsometricLayout, Layout, SquareLayout, StaggeredLayout

__all__ = [
    "Cell",
    "HexLayout",
    "IsometricLayout",
    "Layout",
    "Point",
    "SquareLayout",
    "StaggeredLayout",
]
