"""The errors that a map can raise."""

from pathlib import Path


class LevelError(Exception):
    """A fault in a map. The message names the file, the place in it and the fix."""

    files: tuple[Path, ...] = ()
    """The files that a failed load read or looked for. A change to one of them may fix the map."""


class SaveConflictError(LevelError):
    """Saving would overwrite work that the editor has not seen. Save a copy instead."""


class within:
    """Puts `place` in front of any LevelError, so that inner code need not know where it is."""

    def __init__(self, place: object) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, LevelError):
            error.args = (f"{self._place}: {error}",)


def quoted(value: object) -> str:
    """A value from a map, short and printable enough for a message."""
    text = "".join(c if c.isprintable() else " " for c in str(value)[:201])
    return f'"{text[:197]}..."' if len(text) > 200 else f'"{text}"'


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"
