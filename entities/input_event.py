"""Keys and clicks, as scripts get them in `_input`."""

from dataclasses import dataclass

import arcade

from pathing import Point


@dataclass(frozen=True, kw_only=True)
class InputEvent:
    """A key or a mouse button that went down or, if not `pressed`, came up."""

    key: int | None = None
    """One of `arcade.key`."""
    button: int | None = None
    """Such as `arcade.MOUSE_BUTTON_LEFT`."""
    position: Point | None = None
    """Where the mouse button was used, in the world."""
    pressed: bool = True
    modifiers: int = 0
    """Such as `arcade.key.MOD_SHIFT`."""

    def is_key_pressed(self, key: int) -> bool:
        return self.pressed and self.key == key

    def is_click(self, button: int = arcade.MOUSE_BUTTON_LEFT) -> bool:
        return self.pressed and self.button == button
