"""Plays SpriteFrames on one sprite, in game time."""

import math
from bisect import bisect_left
from collections.abc import Awaitable
from dataclasses import dataclass

import arcade

from pathing import Point

from ..scripting.coroutines import Scheduler, Wait
from ..scripting.guarded import set_once
from ..scripting.signals import Signal
from .directions import DIRECTIONS, DOWN
from .frames import Clip, SpriteFrames


@dataclass
class _Request:
    """One `play`. `finished` is None while it lasts, and False if it was cut short."""

    finished: bool | None = None


class Animator:
    """Godot's AnimatedSprite2D, with directions, and with an animation to go back to.

    It lets go of its frames when somebody else sets the sprite's texture.
    """

    animation_changed: Signal = set_once()
    animation_finished: Signal = set_once()
    animation_looped: Signal = set_once()
    frame_changed: Signal = set_once()

    _clip: Clip
    _frame_seconds = 0.0

    def __init__(self, sprite: arcade.Sprite, scheduler: Scheduler) -> None:
        self.animation_changed, self.frame_changed = Signal(), Signal()
        self.animation_finished, self.animation_looped = Signal(), Signal()
        self._sprite, self._scheduler = sprite, scheduler
        self._frames: SpriteFrames | None = None
        self._texture: arcade.Texture | None = None  # the last one that it gave the sprite
        self._name, self._direction = "", DOWN
        self._frame, self._elapsed = 0, 0.0  # seconds into that frame
        self._is_playing = self._is_freed = False
        self._speed_scale = self._custom_speed = 1.0
        self._request: _Request | None = None  # what a script asked for, while it is in charge
        self._usual: tuple[str, ...] = ()

    @property
    def sprite_frames(self) -> SpriteFrames | None:
        if self._frames and self._sprite.texture is not self._texture:
            if self._frames.has_texture(self._sprite.texture):
                self._show()
            else:
                self.sprite_frames = None
                self._sprite.sync_hit_box_to_texture()
        return self._frames

    @sprite_frames.setter
    def sprite_frames(self, frames: SpriteFrames | None) -> None:
        if not isinstance(frames, SpriteFrames | None):
            raise TypeError(f"sprite_frames must be a SpriteFrames or None, not {frames!r}")
        self._end_request(finished=False)
        self._frames, self._request, self._name = frames, None, ""
        if frames is None:
            self._is_playing = False
            self.leave_world()
            return
        self.enter_world(self._scheduler)
        self._select(frames.resting)
        self._sprite.sync_hit_box_to_texture()
        self._is_playing = True
        self._play_usual()

    @property
    def animation(self) -> str:
        """The name of the present animation, with no direction. Assigning it is like `play`."""
        return self._name

    @animation.setter
    def animation(self, name: str) -> None:
        was_playing = self._is_playing
        self.play(name)
        self._is_playing = was_playing

    @property
    def frame(self) -> int:
        return self._frame

    @frame.setter
    def frame(self, frame: int) -> None:
        self._need_frames()
        self._elapsed = 0.0
        self._go_to(min(max(int(frame), 0), len(self._clip.textures) - 1))

    @property
    def speed_scale(self) -> float:
        """Multiplies the speed of every animation. Below 0 they play backwards."""
        return self._speed_scale

    @speed_scale.setter
    def speed_scale(self, scale: float) -> None:
        self._speed_scale = _check_speed("speed_scale", scale)

    @property
    def direction(self) -> Point:
        """Which of the eight directions is shown, or the nearest that was drawn."""
        return self._direction

    @direction.setter
    def direction(self, direction: Point) -> None:
        if direction not in DIRECTIONS.values():
            raise ValueError(f"direction must be one of the eight, not {direction!r}")
        self._direction = direction
        if frames := self.sprite_frames:
            self._clip = frames.clip(self._name, direction)
            self._frame %= len(self._clip.textures)  # turning doesn't break the stride
            self._show()

    def has_animation(self, name: str) -> bool:
        return self.sprite_frames is not None and name in self.sprite_frames.names

    def is_playing(self) -> bool:
        return self._is_playing

    def play(
        self, name: str = "", custom_speed: float = 1.0, from_end: bool = False
    ) -> Awaitable[bool]:
        """Play an animation, or go on with the present one. Awaited, it gives whether it ended.

        That is False if it was stopped, or another took its place.
        """
        clip = self._need_frames().clip(name or self._name, self._direction)
        self._custom_speed = _check_speed("custom_speed", custom_speed)
        self._is_playing = True
        is_usual = not name and self._request is None and self._usual
        if is_usual or self._is_freed:
            return Wait(lambda: False)  # neither will come to an end
        request, is_same = self._request, name in ("", self._name)
        if request is None or request.finished is not None or not is_same:
            has_ended = request is not None and request.finished is not None
            self._end_request(finished=False)
            request = self._request = _Request()
            if has_ended or not is_same:
                self._select(name or self._name, len(clip.textures) - 1 if from_end else 0)
                if from_end:
                    self._elapsed = clip.strip.seconds[-1]
        return Wait(lambda: request.finished)

    def play_backwards(self, name: str = "") -> Awaitable[bool]:
        return self.play(name, -1.0, from_end=True)

    def pause(self) -> None:
        """Hold this frame until `play` or `stop`."""
        self._is_playing = False
        if self._request and self._request.finished is not None:
            self._request = _Request()

    def stop(self) -> None:
        """Go back to the first frame and stay there. A unit goes back to walking and idling."""
        self._end_request(finished=False)
        self._request, self._custom_speed, self._is_playing = None, 1.0, bool(self._usual)
        if self.sprite_frames:
            self.frame = 0
            self._play_usual()

    def set_usual(self, *names: str) -> None:
        """Whenever no script's animation is playing, play the first of these that there is.

        With none of them, the first frame of the resting animation is held.
        """
        self._usual = names
        if self._request is None and self._is_playing and self.sprite_frames:
            self._play_usual()

    def advance(self, delta: float) -> None:
        """The world calls this for every animated sprite in every frame, so it must be cheap."""
        if self._is_playing:
            self._elapsed += delta * self._speed_scale * self._custom_speed
            if not 0 <= self._elapsed <= self._frame_seconds and self.sprite_frames:
                self._leave_frame()
        elif self._usual and self._request and self._request.finished:
            self.stop()  # a frame after the end, so that a script could `pause` on the last picture

    def free(self) -> None:
        """Its sprite is gone. Whoever awaits an animation, now or later, is given False."""
        self._is_freed = True
        self._end_request(finished=False)
        self.leave_world()

    def leave_world(self) -> None:
        self._scheduler.internal.pop(self, None)

    def enter_world(self, scheduler: Scheduler) -> None:
        """Play in this map's time."""
        self._scheduler = scheduler
        if self._frames and not self._is_freed:
            scheduler.internal[self] = self.advance

    def _need_frames(self) -> SpriteFrames:
        if self.sprite_frames is None:
            raise ValueError("there are no animations to play: set sprite_frames first")
        return self.sprite_frames

    def _end_request(self, *, finished: bool) -> None:
        if self._request and self._request.finished is None:
            self._request.finished = finished

    def _play_usual(self) -> None:
        if self._usual and self._frames:
            name = next((name for name in self._usual if name in self._frames.names), None)
            self._custom_speed = 1.0 if name else 0.0
            if name != self._name:
                self._select(name or self._frames.resting)

    def _select(self, name: str, frame: int = 0) -> None:
        assert self._frames is not None
        self._clip = self._frames.clip(name, self._direction)
        is_change, self._name = name != self._name, name
        self._elapsed = 0.0
        self._go_to(frame)
        if is_change:
            self.animation_changed.emit()

    def _go_to(self, frame: int) -> None:
        is_change, self._frame = frame != self._frame, frame
        self._show()
        if is_change:
            self.frame_changed.emit()

    def _show(self) -> None:
        self._frame_seconds = self._clip.strip.seconds[self._frame]
        self._sprite.texture = self._texture = self._clip.textures[self._frame]

    def _leave_frame(self) -> None:
        ends, loop = self._clip.ends, self._clip.strip.loop
        time = ends[self._frame] - self._frame_seconds + self._elapsed
        if passed_end := not 0 <= time <= ends[-1]:
            time = time % ends[-1] if loop else min(max(time, 0), ends[-1])
        frame = bisect_left(ends, time)
        self._elapsed = max(time - ends[frame] + self._clip.strip.seconds[frame], 0)
        if passed_end and not loop:
            self._is_playing = False
            self._request = self._request or _Request()
            self._end_request(finished=True)
        # The signals come last, because a callback may play something else.
        self._go_to(frame)
        if passed_end:
            (self.animation_looped if loop else self.animation_finished).emit()


def _check_speed(name: str, speed: float) -> float:
    if not isinstance(speed, int | float) or not math.isfinite(speed):
        raise ValueError(f"{name} is {speed!r}; it must be a number")
    return speed
