"""One press of a mouse button, from down to up."""

from dataclasses import dataclass

from arcade.types import LRBT, Rect

from pathing import Point


@dataclass
class Gesture:
    button: int
    shift: bool
    screen_start: Point
    start: Point  # in the world, so it stays put if the camera moves
    end: Point
    is_drag: bool = False

    @property
    def box(self) -> Rect:
        (left, right), (bottom, top) = map(sorted, zip(self.start, self.end, strict=True))
        return LRBT(left, right, bottom, top)
