"""Holds back what would replace a world while that world's code is still running."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from levels import LevelError

from .saving.errors import SaveError

Action = Callable[[], None]


class Requests:
    def __init__(self, report: Callable[[Exception], None]) -> None:
        self.waiting: deque[Action] = deque()
        self.is_busy = False
        self._report = report

    @contextmanager
    def busy(self) -> Iterator[None]:
        self.is_busy = True
        try:
            yield
        finally:
            self.is_busy = False

    def run_waiting(self) -> None:
        """Those that these make must wait, so that two maps can't pass the player on for ever."""
        for _ in range(len(self.waiting)):
            if self.waiting:  # a load or a restart drops the rest
                self.attempt(self.waiting.popleft())

    def attempt(self, action: Action) -> None:
        """Whoever asked is no longer there to catch an error, so it is reported."""
        try:
            action()
        except (LevelError, SaveError) as error:
            self._report(error)
