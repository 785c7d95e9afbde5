"""The errors that a map can raise."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class LevelError(Exception):
    """A fault in a map. The message names the file, the place in it and the mend."""

    files: tuple[Path, ...] = ()
    """The files that a failed load read or looked for. Mending one of them may mend the map."""


class SaveConflictError(LevelError):
    """Saving would overwrite work that the editor has not seen. Save a copy instead."""


@contextmanager
def within(place: object) -> Iterator[None]:
    """Put `place` in front of any LevelError, so that inner code need not know where it is."""
    try:
        yield
    except LevelError as error:
        error.args = (f"{place}: {error}",)
        raise


def quoted(value: object) -> str:
    """A value from a map, short and printable enough for a message."""
    text = "".join(c if c.isprintable() else " " for c in str(value)[:201])
    return f'"{text[:197]}..."' if len(text) > 200 else f'"{text}"'


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
