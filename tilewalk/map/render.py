"""Drawing to an image instead of the window, and a picture of a whole level."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from itertools import product

import arcade
from arcade.types import LBWH, Color
from PIL import Image

from levels import Level, LevelError
from pathing import Point

from .view import MapView
from .walls import WallOverlay

MOST_PIXELS = 2**30
_BLOCK = 2048


class Offscreen:
    """An image of `size` pixels that can be drawn on through a camera."""

    def __init__(self, size: tuple[int, int], zoom: float = 1) -> None:
        context = arcade.get_window().ctx
        self._target = context.framebuffer(color_attachments=[context.texture(size)])
        self._camera = arcade.Camera2D(LBWH(0, 0, *size), zoom=zoom, render_target=self._target)

    @contextmanager
    def drawing(self, centre: Point, background: Color) -> Iterator[arcade.Camera2D]:
        self._camera.position = centre
        with self._camera.activate():
            self._target.clear(color=background)
            yield self._camera

    def read(self) -> Image.Image:
        pixels = self._target.read(components=4)
        return Image.frombytes("RGB", self._target.size, pixels, "raw", "RGBX", 0, -1)


def render_level(level: Level, overlay: bool = False) -> Image.Image:
    """The box round the grid at 1:1, on black, with no parallax and animations at their start.

    `overlay` adds walls, costs and spawn points. It opens a hidden window if none is open.
    """
    width, height = level.map.geometry.pixel_size
    if width * height > MOST_PIXELS:
        raise LevelError(
            f"{level.path.name}: its picture would be {width} by {height} pixels, "
            f"and the most that can be rendered is {MOST_PIXELS:,} in all"
        )
    picture = Image.new("RGB", (width, height))
    size = min(width, _BLOCK), min(height, _BLOCK)
    with _any_window():
        canvas, view, walls = Offscreen(size), MapView(level), WallOverlay(level)
        for bottom, left in product(range(0, height, size[1]), range(0, width, size[0])):
            centre = left + size[0] / 2, bottom + size[1] / 2
            with canvas.drawing(centre, arcade.color.BLACK) as camera:
                view.draw(camera, parallax=False)
                if overlay:
                    walls.draw(camera)
            picture.paste(canvas.read(), (left, height - bottom - size[1]))
    return picture


def _any_window() -> AbstractContextManager[arcade.Window]:
    try:
        return nullcontext(arcade.get_window())
    except RuntimeError:
        return closing(arcade.Window(64, 64, visible=False, antialiasing=False))
