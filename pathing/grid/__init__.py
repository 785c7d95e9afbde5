"""The map, its edits, and the navigation graphs that are kept in step with it.

>>> grid = Grid([[1, 0], [1, 5]])
>>> grid.is_walkable((1, 0)), grid.neighbors((0, 1))
(False, [(1, 1), (0, 0)])
"""

from .grid import DIAGONAL_MODES, Diagonal, Grid
from .profile import Profile

__all__ = ["DIAGONAL_MODES", "Diagonal", "Grid", "Profile"]
