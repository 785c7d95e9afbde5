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
    shift: bool
    screen_start: Point
    start: Point  # in the world, so it stays put if the camera moves
    end: Point
    is_drag: bool = False

    @property
    def is_left(self) -> bool:
        return self.button == arcade.MOUSE_BUTTON_LEFT

    @property
    def box(self) -> Rect:
        (left, right), (bottom, top) = map(sorted, zip(self.start, self.end, strict=True))
        return LRBT(left, right, bottom, top)

    def move_to(self, screen_point: Point, world_point: Point) -> None:
        self.end = world_point
        if math.dist(self.screen_start, screen_point) > _DRAG_DISTANCE:
            self.is_drag = True
