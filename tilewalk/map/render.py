"""A picture of a whole level."""

from contextlib import AbstractContextManager, closing, nullcontext
from itertools import product

import arcade
from arcade.types import LBWH
from PIL import Image

from levels import Level, LevelError

from .view import MapView
from .walls import WallOverlay

MOST_PIXELS = 2**30
_BLOCK = 2048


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
    with _any_window() as window:
        target = window.ctx.framebuffer(color_attachments=[window.ctx.texture(size)])
        camera = arcade.Camera2D(LBWH(0, 0, *size), render_target=target)
        view, walls = MapView(level), WallOverlay(level)
        for bottom, left in product(range(0, height, size[1]), range(0, width, size[0])):
            camera.position = left + size[0] / 2, bottom + size[1] / 2
            with camera.activate():
                target.clear(color=arcade.color.BLACK)
                view.draw(camera, parallax=False)
                if overlay:
                    walls.draw(camera)
            block = Image.frombytes("RGB", size, target.read(components=4), "raw", "RGBX", 0, -1)
            picture.paste(block, (left, height - bottom - size[1]))
        view.release()
        walls.release()
    return picture


def _any_window() -> AbstractContextManager[arcade.Window]:
    try:
        return nullcontext(arcade.get_window())
    except RuntimeError:
        return closing(arcade.Window(64, 64, visible=False, antialiasing=False))
