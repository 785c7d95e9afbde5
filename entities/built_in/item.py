"""Something to pick up."""

from pathlib import Path
from typing import Any

from levels import LevelError

from ..appearance import has_no_texture
from ..scripting.exports import export
from ..scripting.signals import Signal
from ..sounds import BUNDLED_SOUNDS
from ..unit import Unit
from .pictures import item_picture, show
from .trigger import Trigger


def _check_count(item: object, count: int) -> int:
    if not isinstance(count, int) or count < 1:
        raise LevelError(f"is {count!r}; it must be a whole number, 1 or more")
    return count


class Item(Trigger):
    """Goes into the inventory when one of the player's units gets to it."""

    kind: str = export("")
    """What it is counted as. If empty, its name; and with no name, "coin"."""
    count: int = export(1, setter=_check_count)
    message: str = export("")
    """Shown to the player when it is picked up."""
    sound: Path | None = export(None)
    """Played then, in place of the usual one."""

    picked_up = Signal()

    __is_taken = False

    def _enter_world(self) -> None:
        super()._enter_world()
        if has_no_texture(self):
            show(self, item_picture(self.__kind()), self.world.cell_size)

    def _internal_save(self) -> dict[str, Any]:
        return super()._internal_save() | {"taken": self.__is_taken}

    def _internal_load(self, data: dict[str, Any]) -> None:
        super()._internal_load(data)
        if data.get("taken"):
            self.__vanish()

    def _reached(self, unit: Unit) -> None:
        if self.__is_taken:
            return
        self.__vanish()
        self.world.inventory.add(self.__kind(), self.count)
        self.world.play_sound(self.sound or BUNDLED_SOUNDS / "item.wav")
        if self.message:
            self.world.say(self.message)
        self.picked_up.emit(unit)

    def __vanish(self) -> None:
        self.__is_taken, self.visible, self.interactive = True, False, False
        self.start(self.__free_next_frame())

    async def __free_next_frame(self) -> None:
        """No frame passes during a dialogue, so it can finish whatever it has to say."""
        await self.wait(0)
        self.kill()

    def __kind(self) -> str:
        return self.kind.strip() or self.name.strip() or "coin"
