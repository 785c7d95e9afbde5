"""Notices when files are saved, by looking at them a few times a second."""

from collections.abc import Iterable
from pathlib import Path

_INTERVAL = 0.1

_Stamp = tuple[int, int, int] | None


class Watcher:
    def __init__(self) -> None:
        self._stamps: dict[Path, _Stamp] = {}
        self._changing = False
        self._since_look = 0.0

    def watch(self, paths: Iterable[Path]) -> None:
        """Watch just these. One that was watched already keeps a change not yet reported."""
        self._stamps = {path: self._stamps.get(path, _stamp(path)) for path in paths}

    def catch_up(self) -> None:
        """Take the files as they are now, so that changes up to here aren't reported."""
        self._stamps = {path: _stamp(path) for path in self._stamps}
        self._changing = False

    def poll(self, dt: float) -> bool:
        """True once for each save, when the files have stopped changing."""
        self._since_look += dt
        if self._since_look < _INTERVAL:
            return False
        self._since_look = 0.0
        before, was_changing = self._stamps, self._changing
        self.catch_up()
        self._changing = self._stamps != before
        return was_changing and not self._changing


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
