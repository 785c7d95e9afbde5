"""Where the mouse is, and one press of a button from down to up."""

import math
from dataclasses import dataclass

import arcade
from arcade.types import LRBT, Rect

from pathing import Point

_DRAG_DISTANCE = 8  # pixels; a press that moves less than this is a click


class Pointer:
    """Follows the mouse in a window, whichever view is shown."""

    def __init__(self, window: arcade.Window) -> None:
        self.position: Point | None = None
        """On the screen, or None if it is unknown or outside the window."""
        window.push_handlers(self)

    def on_mouse_motion(self, x: float, y: float, *_: object) -> None:
        self.position = x, y

    def on_mouse_leave(self, *_: object) -> None:
        self.position = None

    on_mouse_enter = on_mouse_press = on_mouse_drag = on_mouse_motion
    on_deactivate = on_mouse_leave  # macOS reports no motion over an inactive window


@dataclass
class Gesture:
    button: int
    modifiers: int
    screen_start: Point
    start: Point  # in the world, so it stays put if the camera moves
    end: Point
    is_drag: bool = False
    is_used: bool = False  # by a script or a widget, so it gives no order

    @classmethod
    def begin(
        cls, camera: arcade.Camera2D, x: float, y: float, button: int, modifiers: int
    ) -> "Gesture":
        point = world_point(camera, (x, y))
        return cls(button, modifiers, (x, y), point, point)

    @property
    def shift(self) -> bool:
        return bool(self.modifiers & arcade.key.MOD_SHIFT)

    @property
    def is_left(self) -> bool:
        return self.button == arcade.MOUSE_BUTTON_LEFT

    @property
    def is_box(self) -> bool:
        return self.is_left and self.is_drag and not self.is_used

    @property
    def box(self) -> Rect:
        (left, right), (bottom, top) = map(sorted, zip(self.start, self.end, strict=True))
        return LRBT(left, right, bottom, top)

    def move_to(self, camera: arcade.Camera2D, x: float, y: float) -> None:
        self.end = world_point(camera, (x, y))
        if math.dist(self.screen_start, (x, y)) > _DRAG_DISTANCE:
            self.is_drag = True


def world_point(camera: arcade.Camera2D, screen_point: Point) -> Point:
    x, y, _ = camera.unproject(screen_point)
    return x, y
