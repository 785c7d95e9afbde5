"""A small antialiased drawing surface, measured in the pixels of the finished picture."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageColor, ImageDraw

SAMPLES = 4  # for each pixel, each way
SHADOW = "#1c2f2a48"
Points = Sequence[tuple[float, float]]


def shade(colour: str, amount: float) -> str:
    """Lighter and warmer for an amount above 0, darker and cooler below; from -1 to 1."""
    towards = (255, 250, 215) if amount > 0 else (24, 22, 48)
    start = ImageColor.getrgb(colour)[:3]
    mixed = (round(a + (b - a) * abs(amount)) for a, b in zip(start, towards, strict=True))
    return "#" + "".join(f"{channel:02x}" for channel in mixed)


class Canvas:
    """Colours are "#rrggbb" or "#rrggbbaa". Light comes from the top left."""

    def __init__(self, width: int = 32, height: int = 32, colour: str = "#00000000") -> None:
        self.large = Image.new("RGBA", (width * SAMPLES, height * SAMPLES), colour)

    def samples(self) -> tuple[np.ndarray, np.ndarray]:
        """The x and y of every sample, for making masks."""
        y, x = (np.indices(self.large.size[::-1]) + 0.5) / SAMPLES
        return x, y

    def fill(self, mask: np.ndarray, colour: str) -> None:
        """Paint through a mask of booleans, or of opacities from 0 to 1."""
        layer = Image.new("RGBA", self.large.size, colour)
        alpha = np.clip(mask, 0, 1) * float(ImageColor.getcolor(colour, "RGBA")[3])
        layer.putalpha(Image.fromarray(alpha.astype(np.uint8)))
        self.large.alpha_composite(layer)

    def stamp(self, other: "Canvas", mask: np.ndarray) -> None:
        """Paint another canvas of the same size through a mask."""
        pixels = np.array(other.large)
        pixels[..., 3] *= mask
        self.large.alpha_composite(Image.fromarray(pixels))

    def paste(self, other: "Canvas", x: int, y: int) -> None:
        self.large.alpha_composite(other.large, (x * SAMPLES, y * SAMPLES))

    def rect(
        self, x: float, y: float, width: float, height: float, colour: str, radius: float = 0
    ) -> None:
        box = self._box(x, y, x + width, y + height)
        self._draw("rounded_rectangle", box, colour, radius=round(radius * SAMPLES))

    def oval(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        self._draw("ellipse", self._box(x - across, y - down, x + across, y + down), colour)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self.oval(x, y, radius, radius, colour)

    def polygon(self, points: Points, colour: str) -> None:
        self._draw("polygon", [(x * SAMPLES, y * SAMPLES) for x, y in points], colour)

    def line(self, points: Points, colour: str, width: float = 1) -> None:
        scaled = [(x * SAMPLES, y * SAMPLES) for x, y in points]
        self._draw("line", scaled, colour, width=round(width * SAMPLES), joint="curve")

    def image(self) -> Image.Image:
        return self.large.reduce(SAMPLES)

    @staticmethod
    def _box(left: float, top: float, right: float, bottom: float) -> list[int]:
        x, y = round(left * SAMPLES), round(top * SAMPLES)
        return [x, y, max(x, round(right * SAMPLES) - 1), max(y, round(bottom * SAMPLES) - 1)]

    def _draw(self, shape: str, where: Sequence, colour: str, **options: object) -> None:
        # ImageDraw replaces pixels, so a translucent shape needs a layer of its own.
        opaque = len(colour) == len("#rrggbb")
        layer = self.large if opaque else Image.new("RGBA", self.large.size)
        getattr(ImageDraw.Draw(layer), shape)(where, fill=colour, **options)
        if not opaque:
            self.large.alpha_composite(layer)
