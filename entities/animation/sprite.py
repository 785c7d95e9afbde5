"""The part of an entity that is its picture."""

import math
from collections.abc import Callable, Iterable
from numbers import Real
from typing import Any, ClassVar

import arcade
from arcade.hitbox import HitBox

from pathing import Point

from ..base_world import BaseWorld
from .animator import Animator
from .frames import SpriteFrames


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and math.isfinite(value)


def _is_scale(value: Any) -> bool:
    return _is_number(value) or (isinstance(value, Iterable) and all(map(_is_number, value)))


def _checked(name: str, is_valid: Callable[[Any], bool], wanted: str) -> Any:
    """Arcade's property, which would store a wrong value and then break every later frame."""
    inherited = getattr(arcade.Sprite, name)

    def set_value(sprite: arcade.Sprite, value: Any) -> None:
        if not is_valid(value):
            raise TypeError(f"{name} must be {wanted}, not {value!r}")
        inherited.fset(sprite, value)

    return inherited.setter(set_value)


class AnimatedSprite(arcade.Sprite):
    """A sprite that may have SpriteFrames. A class gives its own as `sprite_frames = ...`."""

    world: BaseWorld[Any, Any]

    angle = _checked("angle", _is_number, "a number")
    depth = _checked("depth", _is_number, "a number")
    scale = _checked("scale", _is_scale, "one or two numbers")
    scale_x = _checked("scale_x", _is_number, "a number")
    scale_y = _checked("scale_y", _is_number, "a number")
    hit_box = _checked("hit_box", lambda value: isinstance(value, HitBox), "a HitBox")

    __class_frames: ClassVar[SpriteFrames | None] = None
    __animator: Animator | None = None

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if isinstance(frames := vars(cls).get("sprite_frames", ...), SpriteFrames | None):
            cls.__class_frames = frames
            del cls.sprite_frames  # it would hide the property

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if self.__class_frames:
            self.sprite_frames = self.__class_frames

    @property
    def animator(self) -> Animator:
        if self.__animator is None:
            self.__animator = Animator(self, self.world.scheduler)
        return self.__animator

    @property
    def sprite_frames(self) -> SpriteFrames | None:
        return self.__animator.sprite_frames if self.__animator else None

    @sprite_frames.setter
    def sprite_frames(self, frames: SpriteFrames | None) -> None:
        self.animator.sprite_frames = frames

    def covers(self, point: Point) -> bool:
        """Whether a point is on a character's body, or in the ellipse that fits another picture."""
        if self.sprite_frames:
            return self.collides_with_point(point)
        x, y = point[0] - self.center_x, point[1] - self.center_y
        return math.hypot(x * self.height, y * self.width) <= abs(self.width * self.height) / 2

    def remove_from_sprite_lists(self) -> None:
        if self.__animator:
            self.__animator.free()
        super().remove_from_sprite_lists()
