"""Sound effects, played through Arcade, which is silent where there is no audio device."""

from collections.abc import Callable
from pathlib import Path

import arcade
import pyglet.app

from levels import LevelError
from levels.map_file import BUNDLED

BUNDLED_SOUNDS = BUNDLED / "sounds"


class Sounds:
    """Each file is read once. One that can't be read is reported, and the game goes on."""

    def __init__(self, folder: Path, report: Callable[[Exception], None]) -> None:
        self._folder, self._report = folder, report
        self._loaded: dict[str | Path, arcade.Sound | None] = {}

    def play(self, file: str | Path, volume: float) -> None:
        if file not in self._loaded:
            self._loaded[file] = self._load(file)
        # With no window, nobody is listening, and no event loop would release the player.
        if (sound := self._loaded[file]) and volume > 0 and pyglet.app.windows:
            sound.play(volume)

    def _load(self, file: str | Path) -> arcade.Sound | None:
        is_resource = str(file).startswith(":")  # Arcade's handles, such as ":resources:"
        try:
            return arcade.load_sound(file if is_resource else self._folder / file)
        except FileNotFoundError as error:  # Arcade raises this for a damaged file too
            self._report(LevelError(f"{file}: can't be played: {error.__cause__}"))
            return None
