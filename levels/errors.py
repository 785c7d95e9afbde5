"""The errors that a map can raise."""

from collections.abc import Iterator
from contextlib import contextmanager


class LevelError(Exception):
    """A fault in a map. The message names the file, the place in it and the mend."""


class SaveConflictError(LevelError):
    """Saving would overwrite work that the editor has not seen. Save a copy instead."""


@contextmanager
def within(place: object) -> Iterator[None]:
    """Put `place` in front of any LevelError, so that inner code need not know where it is."""
    try:
        yield
    except LevelError as error:
        raise type(error)(f"{place}: {error}") from None


def quoted(value: object) -> str:
    """A value from a map, short and printable enough for a message."""
    text = "".join(c if c.isprintable() else " " for c in str(value)[:81])
    return f'"{text[:77]}..."' if len(text) > 80 else f'"{text}"'
