"""Turns a unit's movement into the way that it faces, and into walking or idling."""

import math

from pathing import Point

from .animator import Animator
from .directions import DIRECTIONS, DOWN, SteadyDirection

_HALT_SECONDS = 0.1  # a shorter halt between two orders doesn't break the walk
_REST_SECONDS = 0.4  # nor does a shorter wait in a crowd; after a longer one it sets off afresh
_STAGGER_SECONDS = 0.618
_TINY = 1e-6  # rounding error
_WALKING, _IDLING = ("walk", "run", "idle"), ("idle",)


class Gait:
    """`facing` changes at once. `bearing`, for the view, takes time to turn to it."""

    def __init__(self, animator: Animator) -> None:
        self.facing = DOWN
        self.bearing = -math.pi / 2
        """In radians, anticlockwise from the right."""
        self.is_turning = self.is_walking = self._has_turned = False
        self.is_resting = True
        self._animator, self._picture = animator, SteadyDirection()
        self._halted_for, self._cell_size = 0.0, 1.0

    def start(self, cell_size: float, number: int) -> None:
        """Each `number` idles from another point, so that a crowd doesn't blink all at once."""
        self._cell_size, self.is_walking, self.is_resting = cell_size, False, True
        self._animator.set_usual(*_IDLING)
        if self._animator.animation in _IDLING:
            self._animator.advance(number * _STAGGER_SECONDS)
        self._show(self.facing)

    def look(self, x: float, y: float) -> None:
        """Start to turn towards a direction of any length."""
        if _TINY < (length := math.hypot(x, y)) < math.inf:
            self.facing, self.is_turning = (x / length, y / length), True
            self._show(self.facing)

    def walk(self, x: float, y: float) -> None:
        """Take one frame's movement."""
        if (length := math.hypot(x, y)) <= _TINY:
            return
        x, y, (old_x, old_y) = x / length, y / length, self.facing
        has_turned = not (-_TINY < x - old_x < _TINY and -_TINY < y - old_y < _TINY)
        if has_turned:
            self.facing, self.is_turning = (x, y), True
        if not self.is_walking:
            self.is_walking = True
            self._animator.set_usual(*_WALKING)
        if self.is_resting:
            self.is_resting = False
            self._show(self.facing)
        elif has_turned and not self._has_turned:
            pass  # this frame is partly before the corner, so its heading is neither way
        elif not self._picture.is_right_for(x, y, length / self._cell_size):
            self._show(self.facing, steadily=True)
        self._has_turned, self._halted_for = has_turned, 0.0

    def halt(self, seconds: float, *, is_held_up: bool) -> None:
        """Take a frame in which it didn't move."""
        self._halted_for += seconds
        self.is_resting = self._halted_for > _REST_SECONDS
        if self.is_walking and self._halted_for > (_REST_SECONDS if is_held_up else _HALT_SECONDS):
            self.is_walking = False
            self._animator.set_usual(*_IDLING)

    def turn(self, most: float, *, has_view: bool) -> None:
        """Turn by no more than an angle in radians. A picture must agree with a view of its own."""
        goal = math.atan2(self.facing[1], self.facing[0])
        left = math.remainder(goal - self.bearing, math.tau)
        self.is_turning = abs(left) > most
        self.bearing = self.bearing + math.copysign(most, left) if self.is_turning else goal
        if has_view:
            self._show((math.cos(self.bearing), math.sin(self.bearing)))

    def _show(self, heading: Point, *, steadily: bool = False) -> None:
        frames = self._animator.sprite_frames
        directions = frames.directions if frames else DIRECTIONS.values()
        if steadily:
            self._picture.turn(directions, heading)
        else:
            self._picture.face(directions, heading)
        if self._picture.shown != self._animator.direction:
            self._animator.direction = self._picture.shown
