"""Turns pictures of the window into a GIF, with the cursor drawn in."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw

from pathing import Point

from . import theme

FRAME_SECONDS = 0.04

_MARKER_COLORS = (theme.ACCENT, theme.ROUTE, theme.SELECTED, theme.ERROR, theme.BACKDROP)
_OPACITIES = (0.18, 0.5, 1.0)
_ARROW = ((2, 2), (2, 20), (6.5, 16), (9.5, 23), (12.5, 21.5), (9.5, 15), (15.5, 15))


class Recording:
    """All frames share one palette, taken from `samples`, so that a frame holds only what moved."""

    def __init__(self, samples: Sequence[Image.Image]) -> None:
        width, height = samples[0].size
        sheet = Image.new("RGB", (width, height * (len(samples) + 1)))
        for row, sample in enumerate(samples):
            sheet.paste(sample, (0, height * row))
        # Markers aren't in the samples yet: add their colours, and their shades over the map.
        size = width // len(_OPACITIES), height // len(_MARKER_COLORS)
        strip = samples[-1].convert("RGB").resize(size)
        for row, color in enumerate(_MARKER_COLORS):
            for column, opacity in enumerate(_OPACITIES):
                shade = Image.blend(strip, Image.new("RGB", strip.size, color.rgb), opacity)
                sheet.paste(
                    shade, (strip.width * column, height * len(samples) + strip.height * row)
                )
        # The 256th colour is left to mean "as in the frame before".
        self._palette = sheet.resize(
            (width // 2, sheet.height // 2), Image.Resampling.NEAREST
        ).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=200)
        self._frames: list[Image.Image] = []

    def add(self, picture: Image.Image, cursor: Point) -> None:
        frame = picture.convert("RGB")
        corner = round(cursor[0]) - 2, frame.height - round(cursor[1]) - 2
        frame.paste(_arrow(), corner, _arrow())
        self._frames.append(frame.quantize(palette=self._palette, dither=Image.Dither.NONE))

    def save(self, path: Path) -> None:
        first, *rest = self._frames
        milliseconds = round(FRAME_SECONDS * 1000)
        first.save(path, "GIF", save_all=True, append_images=rest, duration=milliseconds, loop=0)


@cache
def _arrow() -> Image.Image:
    scale = 4
    image = Image.new("RGBA", (20 * scale, 26 * scale))
    points = [(x * scale, y * scale) for x, y in _ARROW]
    draw = ImageDraw.Draw(image)
    draw.polygon(points, fill="white")
    draw.line([*points, *points[:2]], fill=theme.CARD.rgb, width=6, joint="curve")
    return image.reduce(scale)
