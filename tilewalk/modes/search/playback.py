"""Animates a search: it expands cells, and then traces the path back from the goal."""

import time

import numpy as np
from numpy.typing import NDArray

from pathing import Search

from .comparison import SLICE

SPEEDS = (1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000)
"""Cells a second."""

_BUDGET = 0.005  # seconds a frame
_TRACE_SECONDS = 1.2
_SLOWEST_TRACE = 10  # cells a second, unless the speed is lower still


class Playback:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.is_skipping = False
        """Whether it is on its way to the end, as fast as a frame allows."""
        self._path = np.zeros((0, 2), np.intc)
        self._traced = 0
        self._fraction = 0.0

    @property
    def trail(self) -> NDArray[np.intc]:
        """The part of the path that has been traced, which ends at the goal."""
        return self._path[len(self._path) - self._traced :]

    @property
    def is_over(self) -> bool:
        return self.search.done and self._traced == len(self._path)

    def step(self, count: int = 1) -> None:
        if self.search.done:
            self._traced = min(self._traced + count, len(self._path))
            return
        until = time.perf_counter() + _BUDGET
        while count > 0 and not self.search.done:
            self.search.step(min(count, SLICE))
            count = count - SLICE if time.perf_counter() < until else 0
        self._path = np.asarray(self.search.path).reshape(-1, 2)

    def play(self, dt: float, speed: float) -> None:
        if self.search.done:  # at the search's speed, the trace would be over before it was seen
            speed = min(speed, max(len(self._path) / _TRACE_SECONDS, _SLOWEST_TRACE))
        count, self._fraction = divmod(self._fraction + dt * speed, 1)
        self.step(int(count))

    def skip_to_end(self) -> None:
        self.step(2**31)
        self._traced = len(self._path)
        self.is_skipping = not self.is_over
