"""Notices when files are saved, by polling them."""

from collections.abc import Iterable
from pathlib import Path

from levels.convention_files import nearest_files

_INTERVAL = 0.1  # seconds

_Stamp = tuple[int, int, int] | None


class Watcher:
    def __init__(self) -> None:
        self._stamps: dict[Path, _Stamp] = {}
        self._nearest: dict[Path, object] = {}
        self._changing = False
        self._since_check = 0.0

    def watch(self, paths: Iterable[Path], map_folders: Iterable[Path] = ()) -> None:
        """Watch only these. An unreported change to one that was already watched isn't lost.

        A new rules file or project, in one of `map_folders` or above it, is a change too.
        """
        self._stamps = {path: self._stamps.get(path, _stamp(path)) for path in paths}
        self._nearest = {
            each: self._nearest.get(each) or nearest_files(each) for each in map_folders
        }

    def ignore_changes(self) -> None:
        """Take the files as they are now, so that changes up to here aren't reported."""
        self._stamps = {path: _stamp(path) for path in self._stamps}
        self._nearest = {folder: nearest_files(folder) for folder in self._nearest}
        self._changing = False

    def poll(self, dt: float) -> bool:
        """True once for each save, when the files have stopped changing."""
        self._since_check += dt
        if self._since_check < _INTERVAL:
            return False
        self._since_check = 0.0
        before, was_changing = (self._stamps, self._nearest), self._changing
        self.ignore_changes()
        self._changing = (self._stamps, self._nearest) != before
        return was_changing and not self._changing


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
