"""A cache of painted squares of the world, at every level of detail.

It does badly where many layers have different parallax, since each needs pages of its own.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import arcade
import numpy as np
from arcade.gl import Framebuffer, Texture2D

from pathing import Point

from .cells import CellStamps
from .painter import Painter
from .pictures import Animation, Picture
from .stamps import EVERYWHERE, NOTHING, Box, Source, Stamps

SIDE = 512
BORDER = 1  # a page overlaps its neighbours, so that filtering is the same across the join
_SPARE_PAGES = 40
_MOST_FRAMES = 8
_MOST_ANIMATED_STAMPS = 3000  # on one page: with more, they are too small to be seen moving


class PageKey(NamedTuple):
    column: int
    row: int
    detail: int

    @property
    def box(self) -> Box:
        """The page's square of the world, without its border."""
        span = SIDE * 2**self.detail
        return Box(0, 0, span, span).moved(self.column * span, self.row * span)


class VisibleArea(NamedTuple):
    """What a camera shows, and how many pixels it gives to a unit of the world."""

    box: Box
    scale: float

    @classmethod
    def of(cls, camera: arcade.Camera2D) -> "VisibleArea":
        window = arcade.get_window()
        ratio = window.get_pixel_ratio() if window.ctx.active_framebuffer.is_default else 1
        corners = camera.top_left, camera.top_right, camera.bottom_left, camera.bottom_right
        return cls(Box.around(corners), ratio * camera.viewport.width / camera.width)

    @property
    def detail(self) -> int:
        """The mip level: how often pictures are halved. A page has 0.8 to 1.6 texels a pixel."""
        return max(math.floor(math.log2(1.25 / self.scale)), 0)

    def moved(self, x: float, y: float) -> "VisibleArea":
        return VisibleArea(self.box.moved(x, y), self.scale)

    def pages(self) -> list[PageKey]:
        box, detail = self.box, self.detail
        span = SIDE * 2**detail
        return [
            PageKey(column, row, detail)
            for row in range(math.floor(box.bottom / span), math.ceil(box.top / span))
            for column in range(math.floor(box.left / span), math.ceil(box.right / span))
        ]


class Pages:
    """Draws some sources, each above the last."""

    def __init__(
        self, painter: Painter, sources: Sequence[Source], spare: int = _SPARE_PAGES
    ) -> None:
        self.sources = list(sources)
        self._painter, self._spare = painter, spare
        self._pages: dict[PageKey, _Page] = {}  # the one seen longest ago is first

    def replace(self, index: int, new: Source, changes: Sequence[Box] | None = None) -> None:
        """Swap a source for one that differs from it only within `changes`, if those are known."""
        old, self.sources[index] = self.sources[index], new
        if changes is None:
            changes = new.changes_from(old) if isinstance(new, CellStamps) else [EVERYWHERE]
        for page in self._pages.values():
            page.is_stale |= any(page.box.grown(page.texel).meets(*box) for box in changes)

    def draw(self, visible: VisibleArea, milliseconds: float = 0, shift: Point = (0, 0)) -> None:
        pages = self._updated(visible.moved(-shift[0], -shift[1]).pages(), milliseconds)
        with self._painter.blending():
            for page in pages:
                page.show(visible.scale, shift)

    def textures(self, keys: Sequence[PageKey], milliseconds: float) -> list[list[Texture2D]]:
        """The textures of some pages. A page with nothing on it has none."""
        return [page.textures for page in self._updated(keys, milliseconds)]

    def _updated(self, keys: Sequence[PageKey], milliseconds: float) -> list["_Page"]:
        """The pages that this frame uses. Of the others, only the latest are kept."""
        pages = [
            self._pages.pop(key) if key in self._pages else _Page(self._painter, key)
            for key in keys
        ]
        for page in self._pages.values():
            page.drop_old_frames()
        while len(self._pages) > len(pages) + self._spare:
            del self._pages[next(iter(self._pages))]
        self._painter.context.gc()
        self._pages.update(zip(keys, pages, strict=True))
        with self._painter.blending():
            for page in pages:
                page.update(self.sources, milliseconds)
        return pages


class _Page:
    def __init__(self, painter: Painter, key: PageKey) -> None:
        self._painter, self._detail, self.texel = painter, key.detail, 2**key.detail
        self.box = key.box.grown(BORDER * self.texel)
        self.is_stale = True
        self._target: Framebuffer | None = None
        self._content = self._moving_part = self.box
        self._moving = NOTHING  # animated stamps, and those above and below them
        self._next_frame = math.inf
        # The page as it looked at each frame of its animations, which mostly repeat soon.
        self._frames: dict[tuple[Picture, ...], Framebuffer] = {}

    @property
    def textures(self) -> list[Texture2D]:
        return self._target.color_attachments if self._target else []

    def update(self, sources: Sequence[Source], milliseconds: float) -> None:
        if self.is_stale:
            stamps = Stamps.joined([source.within(self.box, self._detail) for source in sources])
            self._repaint(stamps, milliseconds)
        elif self._target and milliseconds >= self._next_frame:
            stills, self._next_frame = self._moving.at(milliseconds)
            if stills not in self._frames:
                if len(self._frames) < _MOST_FRAMES:
                    target = self._painter.new_target(SIDE + 2 * BORDER, self._target)
                else:
                    target = self._frames.popitem()[1]
                self._paint(target, self._moving, stills, self._moving_part)
                self._frames[stills] = target
            self._target = self._frames[stills]

    def show(self, scale: float, shift: Point) -> None:
        if self._target:
            texels, world = self._texels(self._content), self._content.moved(*shift)
            self._painter.show(self._target.color_attachments[0], texels, world, scale * self.texel)

    def drop_old_frames(self) -> None:
        """For a page that is out of view: keep only the latest frame of its animations."""
        self._frames = {key: frame for key, frame in self._frames.items() if frame is self._target}

    def _repaint(self, stamps: Stamps, milliseconds: float) -> None:
        self.is_stale, self._moving, self._next_frame, self._frames = False, NOTHING, math.inf, {}
        if not stamps:
            self._target = None
            return
        self._target = self._target or self._painter.new_target(SIDE + 2 * BORDER)
        self._content = self._snap(Box.around(stamps.corners).grown(self.texel), BORDER)
        self._paint(self._target, stamps, stamps.at(milliseconds)[0], self.box)

        animated = np.array([isinstance(item, Animation) for item in stamps.pictures])[stamps.which]
        if animated.any() and (len(stamps) <= _MOST_ANIMATED_STAMPS or not self._detail):
            self._moving_part = self._snap(Box.around(stamps.corners[animated]))
            self._moving = stamps.within(self._moving_part)
            stills, self._next_frame = self._moving.at(milliseconds)
            self._frames[stills] = self._target

    def _paint(
        self, target: Framebuffer, stamps: Stamps, stills: Sequence[Picture], part: Box
    ) -> None:
        left, bottom, right, top = map(round, self._texels(part))
        target.scissor = scissor = left, bottom, right - left, top - bottom
        target.clear(viewport=scissor)
        self._painter.paint(target, self.box, self._detail, stamps, stills)

    def _snap(self, box: Box, inset: int = 0) -> Box:
        """The whole texels of this page that a box touches, keeping `inset` from its edge."""
        texel, page = self.texel, self.box.grown(-inset * self.texel)
        low = np.floor(np.divide(box[:2], texel)) * texel
        high = np.ceil(np.divide(box[2:], texel)) * texel
        return Box.around(np.clip([low, high], page[:2], page[2:]))

    def _texels(self, box: Box) -> Box:
        return Box(*(side / self.texel for side in box.moved(-self.box.left, -self.box.bottom)))
