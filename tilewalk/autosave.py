"""Keeps unsaved edits in recovery files, so that they survive a crash, a kill or Cmd+Q.

Each edited map has an SQLite file of its own, with the compressed parts of a draft from
`levels.editing.drafts`. SQLite makes each write atomic, and locks the file until the game ends,
however it ends. So a file that can be read is one that a game has left behind.
"""

import sqlite3
import time
import uuid
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from levels import LevelEditor, LevelError, TiledMap
from levels.editing.drafts import Parts, capture

from .session import Session

_FORMAT_VERSION = 1
_SUFFIX = ".edits"
_SHORTEST_PAUSE = 0.25  # seconds between writes
_PAUSE_PER_WRITE = 4  # times the length of the last write, so that a huge map is written less often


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
        self._session, self._folder, self._is_on = session, folder or Path(), folder is not None
        self._drafts: dict[LevelEditor, _DraftFile] = {}
        self._stored: dict[LevelEditor, TiledMap] = {}
        self._next_write = 0.0
        self._thread = ThreadPoolExecutor(1)
        self._job = self._thread.submit(lambda: None)

    def update(self, *, pause: bool = True) -> None:
        """Start to bring the files up to date. A map's is deleted when it has no unsaved edits."""
        if (error := self._error) not in ("", self._warned):
            self._warn(error)
        self._warned = error
        unsaved = {editor: editor.level.map for editor in self._session.unsaved if self._is_on}
        is_due = not (pause and unsaved) or time.monotonic() >= self._next_write
        if self._job.done() and is_due:
            edited = [e for e, edits in unsaved.items() if edits is not self._stored.get(e)]
            if edited or self._drafts.keys() - unsaved:
                captures = {editor: capture(editor) for editor in edited}
                self._job = self._thread.submit(self._store, unsaved, captures)

    def flush(self) -> bool:
        """Bring the files up to date now, and say whether that worked."""
        self._job.result()
        self.update(pause=False)
        self._job.result()
        return not self._error

    def discard(self) -> None:
        """Delete the files for good: the user has saved the edits, or chosen to drop them."""
        self._is_on = False
        self.flush()

    def _store(
        self,
        unsaved: dict[LevelEditor, TiledMap],
        captures: dict[LevelEditor, Callable[[], Parts]],
    ) -> None:
        start = time.monotonic()
        try:
            for editor in self._drafts.keys() - unsaved:
                self._stored.pop(editor, None)
                self._drafts.pop(editor).delete()
            for editor, make_parts in captures.items():
                self._drafts.setdefault(editor, _DraftFile(self._folder)).write(make_parts())
                self._stored[editor] = unsaved[editor]
            self._error = ""
        except Exception as error:  # whatever went wrong, the game must go on
            self._error = f"Unsaved edits can't be backed up in {self._folder}: {error}"
        end = time.monotonic()
        self._next_write = end + max(_SHORTEST_PAUSE, _PAUSE_PER_WRITE * (end - start))


class _DraftFile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / f"{uuid.uuid4().hex}{_SUFFIX}"
        self._database: sqlite3.Connection | None = None

    def delete(self) -> None:
        if self._database:
            self._database.close()
            delete_draft(self._path)

    def write(self, parts: Parts) -> None:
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
