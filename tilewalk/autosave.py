"""Keeps unsaved edits in a recovery file, so that they survive a crash, a kill or Cmd+Q.

Each game has an SQLite file of its own, with the compressed parts of a `levels.editing.drafts`
draft. SQLite makes each write atomic, and locks the file until the game ends, however it ends. So
a file that can be read is one that a game has left behind.
"""

import os
import sqlite3
import time
import uuid
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from pyglet.resource import get_data_path

from levels import LevelError, TiledMap
from levels.editing.drafts import Parts, capture

from .session import Session

_FORMAT_VERSION = 1
_SUFFIX = ".edits"
_SHORTEST_PAUSE = 0.25  # seconds between writes
_PAUSE_PER_WRITE = 4  # times the length of the last write, so that a huge map is written less often


def recovery_folder() -> Path:
    return Path(os.environ.get("TILEWALK_RECOVERY") or Path(get_data_path("Tilewalk"), "recovery"))


def find_drafts(folder: Path) -> list[tuple[float, Path]]:
    """Each recovery file, with the time when it was written. The newest is first."""
    with suppress(OSError):  # if the folder can't be used, the first backup will say so
        found = ((path.stat().st_mtime, path) for path in folder.glob(f"*{_SUFFIX}"))
        return sorted(found, reverse=True)
    return []


def delete_draft(path: Path) -> None:
    with suppress(OSError):  # at worst, it is offered again
        path.unlink()
        Path(f"{path}-journal").unlink()  # SQLite's own, which a killed game leaves too


def read_draft(path: Path) -> Parts | None:
    """None if the file's game is still running, or ended before it had written anything."""
    try:
        with closing(sqlite3.connect(path, timeout=0)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > _FORMAT_VERSION:
                raise LevelError("a newer version of Tilewalk wrote it")
            rows = database.execute("SELECT name, data FROM parts") if version else ()
            return {name: zlib.decompress(data) for name, data in rows} or None
    except (sqlite3.Error, zlib.error, TypeError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            return None
        raise LevelError(f"it is damaged ({error})") from None


class Autosave:
    """Writes on a thread of its own. `warn` is told if that fails. With no folder, it is off."""

    def __init__(self, session: Session, folder: Path | None, warn: Callable[[str], None]) -> None:
        self._warn, self._error, self._warned = warn, "", ""
        self._session, self._is_on = session, folder is not None
        self._path = (folder or Path()) / f"{uuid.uuid4().hex}{_SUFFIX}"
        self._database: sqlite3.Connection | None = None
        self._stored: TiledMap | None = None
        self._next_write = 0.0
        self._thread = ThreadPoolExecutor(1)
        self._job = self._thread.submit(lambda: None)

    def update(self, *, pause: bool = True) -> None:
        """Start to bring the file up to date. It is deleted when no edits are unsaved."""
        if (error := self._error) not in ("", self._warned):
            self._warn(error)
        editor, self._warned = self._session.editor, error
        unsaved = editor.level.map if self._is_on and editor.dirty else None
        is_due = not (pause and unsaved) or time.monotonic() >= self._next_write
        if self._job.done() and unsaved is not self._stored and is_due:
            self._job = self._thread.submit(self._store, unsaved, capture(editor))

    def flush(self) -> bool:
        """Bring the file up to date now, and say whether that worked."""
        self._job.result()
        self.update(pause=False)
        self._job.result()
        return not self._error

    def discard(self) -> None:
        """Delete the file for good: the user has saved the edits, or chosen to drop them."""
        self._is_on = False
        self.flush()

    def _store(self, unsaved: TiledMap | None, make_parts: Callable[[], Parts]) -> None:
        start = time.monotonic()
        try:
            if unsaved:
                self._write(make_parts())
            elif self._database:
                self._database.close()
                self._database = None
                delete_draft(self._path)
            self._stored, self._error = unsaved, ""
        except Exception as error:  # whatever went wrong, the game must go on
            self._error = f"Unsaved edits can't be backed up in {self._path.parent}: {error}"
        end = time.monotonic()
        self._next_write = end + max(_SHORTEST_PAUSE, _PAUSE_PER_WRITE * (end - start))

    def _write(self, parts: Parts) -> None:
        rows = [(name, zlib.compress(data, level=1)) for name, data in parts.items()]
        if self._database is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(self._path)
            self._database.execute("PRAGMA locking_mode = EXCLUSIVE")
        with self._database as database:  # commits all of it, or none
            database.execute("BEGIN")
            database.execute(f"PRAGMA user_version = {_FORMAT_VERSION}")
            database.execute("CREATE TABLE IF NOT EXISTS parts (name TEXT, data BLOB)")
            database.execute("DELETE FROM parts")
            database.executemany("INSERT INTO parts VALUES (?, ?)", rows)
