"""Stamps: pictures placed in the world, in the order in which they are drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from levels.transforms import Transform, apply

from .pictures import Picture

Floats = NDArray[np.float64]
UNIT_CORNERS = np.array([(0.0, 0), (1, 0), (1, 1), (0, 1)])
WHITE = (1.0, 1.0, 1.0, 1.0)
FLAT, OVERHEAD = inf, -inf
"""The feet of what is behind everything upright, and of what is in front of it all."""


class Box(NamedTuple):
    """A part of the world."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: ArrayLike) -> "Box":
        flat = np.reshape(points, (-1, 2))
        return cls(*flat.min(axis=0).tolist(), *flat.max(axis=0).tolist())

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.bottom - margin, self.right + margin, self.top + margin)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.bottom + y, self.right + x, self.top + y)

    def meets(self, left: Any, bottom: Any, right: Any, top: Any) -> Any:
        """Whether it overlaps another box or, given arrays, each of many."""
        return (left < self.right) & (right > self.left) & (bottom < self.top) & (top > self.bottom)


EVERYWHERE = Box(-inf, -inf, inf, inf)


def corners_of(size: tuple[float, float], transform: Transform) -> Floats:
    """Where a picture's corners land, clockwise from its top left."""
    return apply(transform, UNIT_CORNERS * size)


@dataclass(frozen=True, eq=False)
class Stamps:
    pictures: Sequence[Picture]
    which: NDArray[np.intp]
    """Each stamp's index in `pictures`."""
    corners: Floats
    """Of shape (stamps, 4, 2), as `corners_of` gives them."""
    tints: Floats
    """Red, green, blue and alpha multipliers for each stamp."""
    repeats: Floats
    """How many times each stamp's picture repeats, across and down."""
    feet: Floats
    """The y at which each stands. Only the stamps of a `Cover` have any but `FLAT`."""

    @classmethod
    def of(
        cls,
        pictures: Sequence[Picture],
        corners: ArrayLike,
        which: NDArray[np.intp] | None = None,
        tint: ArrayLike = WHITE,
        repeats: ArrayLike = (1.0, 1.0),
        feet: ArrayLike = FLAT,
    ) -> "Stamps":
        """Without `which`, there is a stamp for each picture."""
        which = np.arange(len(pictures)) if which is None else which
        return cls(
            pictures,
            which,
            np.asarray(corners, dtype=np.float64).reshape(-1, 4, 2),
            np.broadcast_to(np.asarray(tint, dtype=np.float64), (len(which), 4)),
            np.broadcast_to(np.asarray(repeats, dtype=np.float64), (len(which), 2)),
            np.broadcast_to(np.asarray(feet, dtype=np.float64), len(which)),
        )

    @classmethod
    def joined(cls, parts: Sequence["Stamps"]) -> "Stamps":
        parts = [part for part in parts if len(part)]
        if len(parts) < 2:
            return parts[0] if parts else NOTHING
        starts = np.cumsum([0] + [len(part.pictures) for part in parts[:-1]])
        return cls(
            [picture for part in parts for picture in part.pictures],
            np.concatenate([part.which + start for part, start in zip(parts, starts, strict=True)]),
            np.concatenate([part.corners for part in parts]),
            np.concatenate([part.tints for part in parts]),
            np.concatenate([part.repeats for part in parts]),
            np.concatenate([part.feet for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.which)

    def within(self, box: Box, detail: int = 0) -> "Stamps":
        """Those that touch a box. This makes a fixed set of stamps a `Source`."""
        touching = np.flatnonzero(box.meets(*self._bounds))
        return self if len(touching) == len(self) else self.only(touching)

    def at(self, milliseconds: float) -> tuple[tuple[Picture, ...], float]:
        """The still to show for each picture at this time, and the time when one changes."""
        frames = [picture.at(milliseconds) for picture in self.pictures]
        return tuple(still for still, _ in frames), min((end for _, end in frames), default=inf)

    def areas(self) -> Floats:
        """How much of the world one copy of each stamp's picture covers."""
        across, down = (self.corners[:, n] - self.corners[:, 0] for n in (1, 3))
        whole: Floats = np.abs(across[:, 0] * down[:, 1] - across[:, 1] * down[:, 0])
        return whole / (self.repeats[:, 0] * self.repeats[:, 1])

    def are_turned(self) -> NDArray[np.bool_]:
        """Which stand at an angle, other than a quarter turn."""
        top_edge = abs(self.corners[:, 1] - self.corners[:, 0])
        turned: NDArray[np.bool_] = np.minimum(top_edge[:, 0], top_edge[:, 1]) > 1e-6
        return turned

    def only(self, keep: NDArray[np.intp]) -> "Stamps":
        """Those with these indices, in this order."""
        used, which = np.unique(self.which[keep], return_inverse=True)
        pictures = [self.pictures[index] for index in used.tolist()]
        arrays = self.corners, self.tints, self.repeats, self.feet
        return Stamps(pictures, which, *(array[keep] for array in arrays))

    @cached_property
    def _bounds(self) -> tuple[Floats, ...]:
        by_corner = np.ascontiguousarray(self.corners.transpose(1, 2, 0))
        return *by_corner.min(axis=0), *by_corner.max(axis=0)


NOTHING = Stamps.of([], [])


class Source(Protocol):
    """Something to draw, such as a layer."""

    def within(self, box: Box, detail: int) -> Stamps:
        """Its stamps that touch a box, for a page that has one pixel to 2**detail of the world."""
