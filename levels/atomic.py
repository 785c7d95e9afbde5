"""Writes a file so that a failure loses nothing."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path


def real_path(path: Path) -> Path:
    """With links followed. Unlike `Path.resolve` before Python 3.13, a loop of them is no error."""
    return Path(os.path.realpath(path))


def write_whole(path: Path, data: bytes) -> None:
    """Whatever goes wrong, the file holds either all its old bytes or all its new ones."""
    path = real_path(path)  # replace what a link points at, not the link
    with suppress(FileNotFoundError):
        path.stat()  # a loop of links fails here, where `exists` would only say no
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError("the file is read-only")
    draft = path.with_name(f".tilewalk-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
