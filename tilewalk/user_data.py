"""Where files that belong to the player are kept."""

import os
import re
from pathlib import Path

from pyglet.resource import get_data_path

_LONGEST_NAME = 60


def recovery_folder() -> Path:
    return _folder("TILEWALK_RECOVERY", "recovery")


def quick_save_file(game: str, start: str) -> Path:
    """The quick save of a game of some title, which starts in a map of some name."""
    return _folder("TILEWALK_SAVES", "saves") / f"{_file_name(game)}-{_file_name(start)}.json"


def _folder(variable: str, name: str) -> Path:
    return Path(os.environ.get(variable) or Path(get_data_path("Tilewalk"), name))


def _file_name(text: str) -> str:
    return re.sub(r"\W+", "-", text).strip("-")[:_LONGEST_NAME]
