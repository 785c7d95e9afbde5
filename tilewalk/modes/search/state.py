"""The search view's state: the query, the chosen method, its playback and the comparison."""

import time
from collections.abc import Iterator
from typing import Literal

import numpy as np

from pathing import HexLayout, Signal
from pathing.search.stepwise import Heuristic, Method

from .comparison import (
    WITH_HEURISTIC,
    Algorithm,
    Comparison,
    Query,
    find_miss,
    new_search,
    tightest_heuristic,
)
from .miss import Miss
from .moment import Moment
from .playback import SPEEDS, Playback
from .sketch import Sketch

Tool = Literal["start", "goal", "wall"]

_BACKGROUND_BUDGET = 0.003  # seconds a frame, for the comparison
_PLAY_SECONDS = 3  # until a speed is chosen, a search plays for at least about this long


class SearchState:
    """After a change it searches again: at once or, if a search was playing, from the beginning."""

    def __init__(self, sketch: Sketch, query: Query) -> None:
        self.sketch, self.query, self.comparison = sketch, query, Comparison()
        self.method: Method = "astar"
        self.tool: Tool = "goal"
        self.is_playing = True
        self.why_not = ""
        """Why the chosen method doesn't apply, if it doesn't."""
        self.is_seeking_miss = False
        self.sought_miss = Signal()
        """Emitted when `seek_miss` ends, with whether it found one."""
        self._heuristic: Heuristic | None = None
        self._chosen_speed: int | None = None
        self._playback: Playback | None = None
        self._searched: tuple[object, Method] | None = None  # the `_inputs` of that playback
        self._moment: Moment | None = None
        self._miss: Miss | None = None
        self._background_work: Iterator[None] = iter(())
        self._random = np.random.default_rng(0)

    # The choices

    @property
    def is_hexagonal(self) -> bool:
        return isinstance(self.sketch.grid.layout, HexLayout)

    @property
    def heuristic(self) -> Heuristic | None:
        return self._heuristic or tightest_heuristic(self.sketch.grid)

    @property
    def algorithm(self) -> Algorithm:
        return Algorithm(self.method, self.heuristic if self.method in WITH_HEURISTIC else None)

    def choose(self, algorithm: Algorithm) -> None:
        self.method = algorithm.method
        if algorithm.method in WITH_HEURISTIC:
            self._heuristic = algorithm.heuristic

    def set_method(self, method: Method) -> None:
        self.method = method

    def set_heuristic(self, heuristic: Heuristic | None) -> None:
        self.choose(Algorithm(self.method if self.method in WITH_HEURISTIC else "astar", heuristic))

    def set_tool(self, tool: Tool) -> None:
        self.tool = tool

    def seek_miss(self) -> None:
        """Try queries over the next frames, to find one that Manhattan gets wrong."""

        def seek(earlier_work: Iterator[None]) -> Iterator[None]:
            yield from earlier_work
            query = yield from find_miss(self.sketch, self._random)
            self.is_seeking_miss = False
            if query:
                self.query, self.is_playing = query, False
                self.choose(Algorithm("astar", "manhattan"))
            self.sought_miss.emit(query is not None)

        self._search_if_changed()
        if not self.is_seeking_miss:
            self._background_work, self.is_seeking_miss = seek(self._background_work), True

    # Playing the search

    @property
    def playback(self) -> Playback | None:
        self._search_if_changed()
        return self._playback

    @property
    def moment(self) -> Moment | None:
        """The step that the playback is at."""
        if (playback := self.playback) is None:
            return None
        if self._moment is None or self._moment.expanded != playback.search.expanded:
            self._moment = Moment(playback.search)
        return self._moment

    @property
    def miss(self) -> Miss | None:
        """Once the playback has shown the whole of a path that isn't the cheapest."""
        playback, cheapest = self.playback, self.comparison.cheapest
        if not (playback and playback.is_over and cheapest and cheapest.beats(playback.cost)):
            return None
        self._miss = self._miss or Miss(playback.search, cheapest)
        return self._miss

    def seek(self, share: float) -> None:
        """Pause so far through the search, from 0 to 1. The very end shows the path too."""
        self.is_playing = False
        if share >= 1:
            self.finish()
        elif playback := self.playback:
            playback.seek(round(share * playback.length))

    def rewind(self) -> None:
        self.seek(0)

    def step_back(self) -> None:
        self.is_playing = False
        if playback := self.playback:
            playback.step_back()

    def step(self) -> None:
        if self.playback and self.playback.is_over:
            self.rewind()
        self.is_playing = False
        if playback := self.playback:
            playback.step()

    def play_or_pause(self) -> None:
        if self.playback and self.playback.is_over:
            self.rewind()
        self.is_playing = not self.is_playing

    def finish(self) -> None:
        self.is_playing = False
        if self.playback:
            self.playback.skip_to_end()

    @property
    def speed(self) -> int:
        """Cells a second. Until one is chosen, it suits the length of the search."""
        wanted = self.playback.length / _PLAY_SECONDS if self.playback else 0
        return self._chosen_speed or max(speed for speed in SPEEDS if speed <= max(wanted, 3))

    def change_speed(self, by: int) -> None:
        self._chosen_speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]

    def update(self, dt: float) -> None:
        # A frame that starts a search, as each does during a drag, has no time for more.
        has_time = self._searched == self._inputs
        playback = self.playback
        if playback and has_time:
            playback.run_ahead()
        if playback and self.is_playing:
            playback.play(dt, self.speed)
        if playback is None or playback.is_over:
            self.is_playing = False
        if has_time:
            until = time.perf_counter() + _BACKGROUND_BUDGET
            for _ in self._background_work:
                if time.perf_counter() > until:
                    break

    @property
    def _inputs(self) -> tuple[object, Method]:
        """Those of the comparison, and the one more that a playback has."""
        return (self.sketch.grid, self.sketch.grid.version, self.query, self.heuristic), self.method

    def _search_if_changed(self) -> None:
        if self._searched == self._inputs:
            return
        if self._searched is None or self._searched[0] != self._inputs[0]:
            self._background_work = self.comparison.run(self.sketch, self.query, self.heuristic)
            self.is_seeking_miss = False
        self._searched = self._inputs
        self._start_search()
        if self._playback and not self.is_playing:
            self._playback.skip_to_end()

    def _start_search(self) -> None:
        self._playback = self._moment = self._miss = None
        try:
            search = new_search(self.sketch, self.query, self.algorithm)
        except ValueError as error:
            self.why_not = str(error)
        else:
            self._playback, self.why_not = Playback(search, self.sketch), ""
