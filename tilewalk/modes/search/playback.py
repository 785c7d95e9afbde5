"""Animates a search: it expands cells, and then traces the path back from the goal."""

import math
import time

import numpy as np
from numpy.typing import NDArray

from pathing import Search

from .comparison import SLICE, cost_found
from .sketch import Sketch

SPEEDS = (1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000)
"""Cells a second."""

_BUDGET = 0.005  # seconds a frame
_TRACE_SECONDS = 1.2
_SLOWEST_TRACE = 10  # cells a second, unless the speed is lower still


class Playback:
    """The search is run ahead of what is shown, so that any step of it can be gone to at once."""

    def __init__(self, search: Search, sketch: Sketch) -> None:
        self.search, self._sketch = search, sketch
        self.length = 0
        """The steps that have been run so far."""
        self.is_complete = False
        """Whether those are all of them."""
        self.cost = math.inf
        """Of the path, once the search is complete."""
        self.is_skipping = False
        """Whether it is on its way to the end, as fast as a frame allows."""
        self._path = np.zeros((0, 2), np.intc)
        self._traced = 0
        self._fraction = 0.0
        self.run_ahead()

    @property
    def trail(self) -> NDArray[np.intc]:
        """The part of the path that has been traced, which ends at the goal."""
        return self._path[len(self._path) - self._traced :]

    @property
    def is_over(self) -> bool:
        return self.search.done and self._traced == len(self._path)

    def run_ahead(self) -> None:
        """Do a frame's share of the search."""
        search, shown, until = self.search, self.search.expanded, time.perf_counter() + _BUDGET
        while not self.is_complete:
            search.seek(self.length + SLICE)
            self.length, self.is_complete = search.expanded, search.done
            self._path = np.asarray(search.path).reshape(-1, 2)
            self.cost = cost_found(self._sketch, search)
            if time.perf_counter() > until:
                break
        search.seek(shown)
        if self.is_skipping:
            self.skip_to_end()

    def seek(self, step: int) -> None:
        self.search.seek(min(step, self.length))
        self._traced, self.is_skipping = 0, False

    def step(self, count: int = 1) -> None:
        if self.search.done:
            self._traced = min(self._traced + count, len(self._path))
        else:
            self.seek(self.search.expanded + count)

    def step_back(self) -> None:
        """A traced path is taken away whole."""
        self.seek(self.search.expanded if self._traced else self.search.expanded - 1)

    def play(self, dt: float, speed: float) -> None:
        if self.search.done:  # at the search's speed, the trace would be over before it was seen
            speed = min(speed, max(len(self._path) / _TRACE_SECONDS, _SLOWEST_TRACE))
        count, self._fraction = divmod(self._fraction + dt * speed, 1)
        self.step(int(count))

    def skip_to_end(self) -> None:
        self.seek(self.length)
        self._traced, self.is_skipping = len(self._path), not self.is_complete
