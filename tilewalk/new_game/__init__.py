"""`tilewalk new`: a folder with a small game in it, to make your own from."""

import json
import shutil
from pathlib import Path

from entities import load_scripts
from entities.tiled_types import TypesFileError, write_types
from levels.map_file import BUNDLED

TEMPLATE = Path(__file__).with_name("template")
_TILESETS = "buildings dungeon furniture indoors outdoors scenery things trees"
_PLACEHOLDER_TITLE = b'"My game"'


class NewGameError(Exception):
    """The folder is in use, or can't be written."""


def create(folder: Path) -> None:
    """The folder must be new, or hold only hidden files such as `.git`."""
    try:
        if folder.exists() and not folder.is_dir():
            raise NewGameError(f"{folder} is a file; choose another name")
        folder.mkdir(parents=True, exist_ok=True)
        if any(not entry.name.startswith(".") for entry in folder.iterdir()):
            raise NewGameError(f"{folder} isn't empty, so it was left alone; choose another name")
        _fill(folder)
    except OSError as error:
        raise NewGameError(f"{folder} can't be made: {error.strerror or error}") from error
    except TypesFileError as error:
        raise NewGameError(str(error)) from error


def _fill(folder: Path) -> None:
    name = folder.resolve().name.lstrip(".")
    title = json.dumps(name, ensure_ascii=False).encode(errors="replace")  # also a Python string
    assets, tilesets = folder / "assets", folder / "assets" / "tilesets"
    for script in TEMPLATE.glob("*.py"):
        with (folder / script.name).open("xb") as file:
            file.write(script.read_bytes().replace(_PLACEHOLDER_TITLE, title))
    for path in (TEMPLATE / "assets").iterdir():
        _copy(path, assets)
    for path in (BUNDLED / "tilesets").iterdir():
        if path.stem in _TILESETS.split():
            _copy(path, tilesets)
    for path in (BUNDLED / "people").glob("people.*"):
        _copy(path, tilesets)
    write_types(folder / f"{name}.tiled-project", load_scripts(folder / "story.py"))


def _copy(source: Path, folder: Path) -> None:
    """Without its permissions, since an installed file may be read-only."""
    folder.mkdir(exist_ok=True)
    if source.is_dir():
        for path in source.iterdir():
            _copy(path, folder / source.name)
    else:
        shutil.copyfile(source, folder / source.name)
