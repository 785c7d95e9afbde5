"""What one layer marks on the map, kept in memory that follows its contents and not the map's size.

A map may have any number of object layers, so they can't each have an array of every cell.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..footprints import Footprint, Ints
from ..geometry import Box
from .coverage import Steps

# An array is quicker to paint than many blocks, and is kept if it is no larger than this for each.
_BYTES_A_BLOCK = 128


class Patch(ABC):
    """Some cells, each with a value that isn't zero."""

    box: Box
    """They all lie within it."""

    @abstractmethod
    def paint(self, cells: NDArray[Any], value: Any = None) -> None:
        """Write their own values into an array of the map's size, or else this one."""

    @abstractmethod
    def mask(self) -> NDArray[np.bool_]:
        """Which cells of `box` they are."""

    def holds(self, x: int, y: int) -> bool:
        left, top, right, bottom = self.box
        return left <= x < right and top <= y < bottom and bool(self.mask()[y - top, x - left])

    def sum(self) -> int:
        """How many they are."""
        return int(np.count_nonzero(self.mask()))


class ArrayPatch(Patch):
    def __init__(self, values: NDArray[Any], left: int = 0, top: int = 0) -> None:
        self._values = values
        self.box = left, top, left + values.shape[1], top + values.shape[0]

    def paint(self, cells: NDArray[Any], value: Any = None) -> None:
        left, top, right, bottom = self.box
        window = cells[top:bottom, left:right]
        if cells.dtype != bool:
            np.copyto(window, self._values if value is None else value, where=self.mask())
        elif value is False:  # bitwise is many times quicker
            window &= ~self.mask()
        else:
            window |= self.mask()

    def mask(self) -> NDArray[np.bool_]:
        return self._values.astype(bool, copy=False)


class BlockPatch(Patch):
    def __init__(self, blocks: Ints, values: NDArray[Any]) -> None:
        """Blocks are as in a `Footprint`. Where they overlap, the later one's value counts."""
        self._blocks, self._values = blocks, values
        self.box = (*blocks[:, :2].min(axis=0).tolist(), *blocks[:, 2:].max(axis=0).tolist())

    def paint(self, cells: NDArray[Any], value: Any = None) -> None:
        values = self._values.tolist() if value is None else [value] * len(self._blocks)
        _fill(cells, self._blocks, values)

    def mask(self) -> NDArray[np.bool_]:
        return self._within_box(bool)

    def quickest(self) -> Patch:
        """Itself, or an array if the blocks are so many that it takes little more room."""
        left, top, right, bottom = self.box
        size = (right - left) * (bottom - top) * self._values.itemsize
        if size > _BYTES_A_BLOCK * len(self._blocks):
            return self
        return ArrayPatch(self._within_box(self._values.dtype), left, top)

    def _within_box(self, dtype: Any) -> NDArray[Any]:
        left, top, right, bottom = self.box
        cells = np.zeros((bottom - top, right - left), dtype)
        _fill(cells, self._blocks - (left, top, left, top), self._values.tolist())
        return cells


class MetSteps:
    """The steps that meet a layer's shapes: cells by their flat index, each with its bits."""

    def __init__(self, indexes: Ints, bits: NDArray[Any]) -> None:
        self._indexes, self._bits = indexes.astype(np.int32), bits.astype(np.uint8)

    def add_to(self, steps: Steps) -> None:
        np.bitwise_or.at(steps.reshape(-1), self._indexes, self._bits)

    def bits_at(self, index: int) -> int:
        return int(np.bitwise_or.reduce(self._bits[self._indexes == index]))

    def __and__(self, steps: Steps) -> Steps:
        """For each of its cells, the bits that an array of the map's size has too."""
        return steps.take(self._indexes) & self._bits


def patch_of_array(values: NDArray[Any]) -> Patch | None:
    return ArrayPatch(values) if values.any() else None


def patch_of_footprints(footprints: Sequence[Footprint], values: NDArray[Any]) -> Patch | None:
    counts = [len(footprint.blocks) for footprint in footprints]
    if not any(counts):
        return None
    blocks = np.concatenate([footprint.blocks for footprint in footprints])
    return BlockPatch(blocks, np.repeat(values, counts)).quickest()


def steps_of_array(steps: Steps) -> MetSteps | None:
    indexes = np.flatnonzero(steps > 0)
    return MetSteps(indexes, steps.take(indexes)) if len(indexes) else None


def steps_of_footprints(footprints: Sequence[Footprint], width: int) -> MetSteps | None:
    if not any(len(footprint.steps) for footprint in footprints):
        return None
    x, y, bits = np.concatenate([footprint.steps for footprint in footprints]).T
    return MetSteps(y * width + x, bits)


def _fill(cells: NDArray[Any], blocks: Ints, values: list[Any]) -> None:
    for (left, top, right, bottom), value in zip(blocks.tolist(), values, strict=True):
        cells[top:bottom, left:right] = value
