"""Pictures, which may be animated, and their smaller versions for drawing zoomed out."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Part = tuple[float, float, float, float]
"""The left, top, right and bottom of a part of an image, as fractions of its size."""

BODY_ALPHA = 128  # what is fainter than this is taken for a shadow or a glow


class Picture:
    """An RGBA image that is made when it is first needed.

    `cell_area` is given where cells aren't rectangles. A picture that is `alone` gets a texture
    of its own, and not a place in the atlas. That lets it `repeat` along x and y.
    """

    def __init__(
        self,
        make: Callable[[], Image.Image],
        *,
        cell_area: float = math.inf,
        alone: bool = False,
        repeat: tuple[bool, bool] = (False, False),
    ) -> None:
        self._make, self._cell_area = make, cell_area
        self.alone, self.repeat = alone or any(repeat), repeat

    @cached_property
    def image(self) -> Image.Image:
        return self._make()

    @cached_property
    def is_ground(self) -> bool:
        """Whether it fills a diamond or a hexagon, and so must meet its neighbours exactly."""
        return self.image.getchannel("A").histogram()[255] >= 0.75 * self._cell_area

    @cached_property
    def extent(self) -> Part:
        return extent_of(self.image)

    @cached_property
    def body(self) -> Part:
        return body_of(self.image)

    def at(self, milliseconds: float) -> tuple["Picture", float]:
        """The still picture to show at this time, and the time when it changes."""
        return self, math.inf

    def shrunk(self, halvings: int, largest: int) -> Image.Image:
        """The image halved so many times, and to at most `largest`, with premultiplied alpha."""
        image = self.image
        width, height = (min(math.ceil(side / 2**halvings), largest) for side in image.size)
        if halvings and self.is_ground:
            return _shrink_ground(image, (width, height))
        return image.convert("RGBa").resize((width, height), Image.Resampling.BOX)

    @cached_property
    def average(self) -> NDArray[np.float64]:
        """Its mean red, green and blue, and how many pixels' worth of it is opaque."""
        pixels = np.asarray(self.image, dtype=np.float32).reshape(-1, 4)
        alpha = pixels[:, 3] / 255
        colour = alpha @ pixels[:, :3] / max(alpha.sum(), 1e-6)
        return np.array([*colour, alpha.sum()], np.float64)


class Animation(Picture):
    def __init__(self, frames: Sequence[Picture], milliseconds: Sequence[int]) -> None:
        super().__init__(lambda: frames[0].image)
        self._frames, self._ends = frames, list(accumulate(milliseconds))
        # Tiled stops at a frame that has no duration.
        self._last = milliseconds.index(0) if 0 in milliseconds else None

    def at(self, milliseconds: float) -> tuple[Picture, float]:
        if self._last is not None and milliseconds >= self._ends[self._last]:
            return self._frames[self._last], math.inf
        rounds, phase = divmod(milliseconds, self._ends[-1])
        index = bisect_right(self._ends, phase)
        return self._frames[index], rounds * self._ends[-1] + self._ends[index]


def extent_of(image: Image.Image, least_alpha: int = 1) -> Part:
    """The part of an RGBA image that isn't clear. With none, it is the bottom left corner."""
    shown = image.getchannel("A").point(lambda alpha: alpha >= least_alpha)
    left, top, right, bottom = shown.getbbox() or (0, image.height, 0, image.height)
    return left / image.width, top / image.height, right / image.width, bottom / image.height


def body_of(image: Image.Image) -> Part:
    """Its extent without any shadow. In a picture that is faint all over, all of it is body."""
    body = extent_of(image, BODY_ALPHA)
    return body if body[2] > body[0] else extent_of(image)


def _shrink_ground(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Keep the edge opaque: where two half-clear edges meet, what is below shows through."""

    def resized(plane: NDArray[np.float32]) -> NDArray[np.float32]:
        return np.asarray(Image.fromarray(plane).resize(size, Image.Resampling.BILINEAR))

    pixels = np.asarray(image.convert("RGBa"), dtype=np.float32)
    small = np.dstack([resized(pixels[..., channel]) for channel in range(4)])
    solid = resized((pixels[..., 3] == 255).astype(np.float32)) > 0.01
    small[solid] *= 255 / small[solid][:, 3:]
    return Image.frombytes("RGBa", size, small.round().clip(0, 255).astype(np.uint8).tobytes())
