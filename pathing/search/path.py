"""What a search returns."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from math import inf
from typing import Any, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..coordinates import Cell


class Status(StrEnum):
    FOUND = "found"
    PARTIAL = "partial"
    UNREACHABLE = "unreachable"


class Path(Sequence[Cell]):
    """Every cell of a route, both ends included. Empty, and so falsy, if there is no route.

    `np.asarray(path)` gives an (n, 2) array of (x, y) without making a tuple for each cell.
    """

    __slots__ = ("_cells", "_cost", "_status")

    def __init__(self, status: Status, cost: float, cells: NDArray[np.intc]) -> None:
        self._status, self._cost, self._cells = status, cost, cells

    @property
    def status(self) -> Status:
        return self._status

    @property
    def cost(self) -> float:
        """The sum of its steps' costs: 0 if it is already there, inf if unreachable."""
        return self._cost

    def __len__(self) -> int:
        return len(self._cells)

    def __iter__(self) -> Iterator[Cell]:
        return zip(self._cells[:, 0].tolist(), self._cells[:, 1].tolist(), strict=True)

    @overload
    def __getitem__(self, index: int) -> Cell: ...
    @overload
    def __getitem__(self, index: slice) -> list[Cell]: ...
    def __getitem__(self, index: int | slice) -> Cell | list[Cell]:
        if isinstance(index, slice):
            return [(x, y) for x, y in self._cells[index].tolist()]
        x, y = self._cells[index].tolist()
        return x, y

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a Path can't be changed, so its array is always a copy")
        return self._cells.copy() if dtype is None else self._cells.astype(dtype)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Path):
            return NotImplemented
        same = (self.status, self.cost) == (other.status, other.cost)
        return same and np.array_equal(self._cells, other._cells)

    def __repr__(self) -> str:
        if not self:
            return "<Path unreachable>"
        ends = f"from {self[0]} to {self[-1]}"
        return f"<Path {self.status} {ends}: {len(self)} cells, cost {self.cost:g}>"


NO_PATH = Path(Status.UNREACHABLE, inf, np.empty((0, 2), np.intc))
