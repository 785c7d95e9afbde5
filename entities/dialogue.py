"""What entities say and ask, one line at a time."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import Any, Protocol

from .scripting.signals import Signal


class Speaker(Protocol):
    name: str

    @property
    def is_freed(self) -> bool: ...


class Dialogue:
    """One line, and the answers on offer. Awaited, it gives the one that was chosen."""

    def __init__(
        self, queue: "DialogueQueue", speaker: Speaker, text: str, choices: Iterable[str]
    ) -> None:
        if isinstance(choices, str):
            raise TypeError(f"choices must be a list, such as [{choices!r}]")
        self.speaker, self.text, self.choices = speaker, str(text), tuple(map(str, choices))
        self._queue = queue
        self._answered = Signal()
        self._answer: str | None = None
        self._is_closed = False

    @property
    def is_open(self) -> bool:
        """False once it has been answered or withdrawn."""
        return not (self._is_closed or self.speaker.is_freed)

    def choose(self, index: int = 0) -> None:
        """Answer, and let the speaker go on. A line with no choices is dismissed with 0."""
        if index not in range(len(self.choices) or 1):
            raise ValueError(f"there is no choice {index!r}; the choices are {self.choices}")
        if self.is_open:
            self._answer = self.choices[index] if self.choices else None
            self._queue.continue_with(self.withdraw)

    def withdraw(self) -> None:
        """Take it back. If it wasn't answered, whoever awaits it gets None."""
        if not self._is_closed:
            self._is_closed = True
            self._answered.emit()

    def __await__(self) -> Generator[Any, Any, str | None]:
        try:
            if self.is_open:
                yield self._answered
        finally:  # the coroutine may have been cancelled, or its script stopped
            self.withdraw()
        return self._answer


class DialogueQueue:
    def __init__(self) -> None:
        self._lines: deque[Dialogue] = deque()

    @property
    def current(self) -> Dialogue | None:
        while self._lines and not self._lines[0].is_open:
            self._lines.popleft().withdraw()  # another entity may await a freed speaker's line
        return self._lines[0] if self._lines else None

    def add(self, speaker: Speaker, text: str, choices: Iterable[str]) -> Dialogue:
        self._lines.append(line := Dialogue(self, speaker, text, choices))
        return line

    def continue_with(self, resume: Callable[[], None]) -> None:
        """What `resume` asks goes first, so that other speakers don't cut into a conversation."""
        waiting, self._lines = self._lines, deque()
        try:
            resume()
        finally:
            self._lines += waiting
