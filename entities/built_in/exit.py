"""The place where the game is won."""

from pathlib import Path

from ..appearance import has_no_texture
from ..inventory import describe, parse
from ..scripting.exports import export
from ..scripting.signals import Signal
from ..sounds import BUNDLED_SOUNDS
from ..unit import Unit
from .pictures import flag_picture, show
from .trigger import Trigger


class Exit(Trigger):
    """Wins the game when one of the player's units gets to it with what it `needs`."""

    needs: str = export("")
    """Items that the player must hold, such as `crown, 3 coin`."""
    locked_message: str = export("")
    """Shown to a player who lacks some, in place of the list of them."""
    headline: str = export("You win!")
    message: str = export("")
    """Shown under the headline."""
    sound: Path | None = export(None)
    """Played on winning, in place of the usual one."""

    reached = Signal()
    """Emitted with the unit, just before the game is won."""

    __is_armed = False  # not until a frame has passed, or a unit that starts on it would win

    def _enter_world(self) -> None:
        super()._enter_world()
        if has_no_texture(self):
            show(self, flag_picture(), self.world.cell_size)

    def _internal_process(self, delta: float) -> None:
        self.__is_armed = True

    def _reached(self, unit: Unit) -> None:
        if not self.__is_armed:
            return
        if missing := self.world.inventory.missing(parse(self.needs)):
            self.world.say(self.locked_message or f"You still need: {describe(missing)}.")
            self.world.play_sound(BUNDLED_SOUNDS / "locked.wav")
        elif not self.world.ending:
            self.world.play_sound(self.sound or BUNDLED_SOUNDS / "win.wav")
            self.reached.emit(unit)
            self.world.end(self.headline, self.message, won=True)
