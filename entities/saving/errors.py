"""The error that saving and loading raise."""

from collections.abc import Iterator
from contextlib import contextmanager


class SaveError(Exception):
    """A game can't be saved or loaded. The file and the running game are as they were."""


@contextmanager
def within(place: object) -> Iterator[None]:
    """Puts `place` in front of any SaveError."""
    try:
        yield
    except SaveError as error:
        error.args = (f"{place}: {error}",)
        raise
