"""Terrains that join up with their neighbours: roads, water, hedges, walls.

A terrain's edge is drawn inside its own cells, so the cells that look wet are the ones that block.
Each painter takes a `Patch` and colours it by the depth of each point inside the terrain.
"""

import math
import random
from collections.abc import Callable, Iterator

import numpy as np

from ..canvas import SHADOW, Canvas, shade
from ..tileset import Tileset, without_loose_corners

GRASS = "#82bd55"
X, Y = Canvas().samples()
SHAPES = sorted({without_loose_corners(joins) for joins in range(256)})
# The inside and the straight edges repeat in long runs, so they come in several variants.
VARIANTS = {255: 6, 0b00011111: 3, 0b01111100: 3, 0b11110001: 3, 0b11000111: 3, 17: 2, 68: 2}


class Patch:
    """One tile of a terrain."""

    def __init__(self, joins: int, variant: int) -> None:
        self.joins = joins
        self.random = random.Random(joins * 10 + variant)
        # The tile's own bulge fades out at its border, where it has to meet any other tile.
        bulge = np.sin(X * math.pi / 32) ** 2 + np.sin(Y * math.pi / 32) ** 2
        fade = np.minimum(1, np.minimum(np.minimum(X, 32 - X), np.minimum(Y, 32 - Y)) / 5)
        ripple = np.sin((2 * X + Y) * math.pi / 16) + np.sin((X - 2 * Y) * math.pi / 16 + 1)
        self.wobble = 0.35 * ripple + self.random.uniform(-1.3, 1.3) * bulge * fade

    def depth(self, radius: float = 30, insets: tuple[float, ...] = (0, 0, 0, 0)) -> np.ndarray:
        """How far inside the outline each point is. `insets` are north, east, south and west."""
        to_side = [a - b for a, b in zip((Y, 32 - X, 32 - Y, X), insets, strict=True)]
        joined = [self.joins >> 2 * side & 1 for side in range(4)]
        radius = radius if sum(joined) == 2 else min(radius, 16)
        depth = np.full(X.shape, 32.0)
        for side in range(4):
            after = (side + 1) % 4
            a, b = to_side[side], to_side[after]
            if not joined[side]:
                depth = np.minimum(depth, a)
            if not joined[side] and not joined[after]:
                corner = radius - np.hypot(np.maximum(radius - a, 0), np.maximum(radius - b, 0))
                depth = np.where((a < radius) & (b < radius), np.minimum(depth, corner), depth)
            elif joined[side] and joined[after] and not self.joins >> 2 * side + 1 & 1:
                depth = np.minimum(depth, np.maximum(a, b) if any(insets) else np.hypot(a, b))
        return depth

    def spots(self, count: int, where: np.ndarray, margin: int = 3) -> Iterator[tuple[int, int]]:
        """Up to `count` random points, all within a mask."""
        for _ in range(count):
            x, y = (self.random.randint(margin, 31 - margin) for _ in "xy")
            if where[y * len(where) // 32, x * len(where) // 32]:
                yield x, y


def add_terrain(
    tileset: Tileset, name: str, painter: Callable[..., Canvas], frames: int = 1, **properties
) -> None:
    for joins in SHAPES:
        for variant in range(VARIANTS.get(joins, 1)):
            phases = [(n / frames,) for n in range(frames)] if frames > 1 else [()]
            pictures = [painter(Patch(joins, variant), *phase) for phase in phases]
            tileset.add(name, *pictures, joins=joins, **properties)


def tuft(canvas: Canvas, x: float, y: float, colour: str, height: float = 3.5) -> None:
    for lean in (-1, 0, 1):
        tip = (x + lean * 2.4, y - height + abs(lean))
        canvas.polygon([(x + lean - 0.8, y), tip, (x + lean + 0.8, y)], colour)


def grass(variant: int) -> Canvas:
    canvas, patch = Canvas(colour=GRASS), Patch(255, variant)
    for x, y in patch.spots(5, X > 0, 4):
        canvas.oval(x, y, 3.5, 1.8, shade(GRASS, patch.random.choice((0.04, -0.025))))
    for x, y in patch.spots(variant % 3, X > 0, 4):
        tuft(canvas, x, y, patch.random.choice(("#6fab4a", "#9ccf69")))
    return canvas


def meadow(patch: Patch) -> Canvas:
    canvas, depth = Canvas(), patch.depth() + patch.wobble * 1.5
    canvas.fill((depth - 2) / 9, "#2f85453c")
    for x, y in patch.spots(3, depth > 6, 5):
        tuft(canvas, x, y, patch.random.choice(("#5a9c46", "#86c05a")), 4.5)
    return canvas


def road(patch: Patch) -> Canvas:
    canvas, depth = Canvas(), patch.depth() + patch.wobble
    canvas.fill((depth - 0.3) / 3, "#b5c46c90")
    canvas.fill(depth > 2.6, "#c3a56c")
    canvas.fill(depth > 3.8, "#dbbf86")
    canvas.fill((depth - 5) / 5, "#e5cc96")
    for x, y in patch.spots(5, depth > 6):
        size = patch.random.uniform(0.7, 1.6)
        canvas.oval(x, y + 0.6, size * 1.3, size, "#c9ad78")
        canvas.oval(x, y, size * 1.1, size * 0.8, patch.random.choice(("#f1e0b4", "#d6ba84")))
    return canvas


def mud(patch: Patch) -> Canvas:
    canvas, depth = Canvas(), patch.depth() + patch.wobble * 1.5
    canvas.fill(depth / 4, "#7d8a48b0")
    canvas.fill(depth > 3.4, "#a08152")
    canvas.fill((depth - 5.5) * 0.6, "#876643")
    for x, y in patch.spots(4, depth > 7, 4):
        canvas.oval(x, y, 2.6, 1.2, "#98774f")
    for x, y in patch.spots(patch.random.randint(1, 2), depth > 11, 8):
        size = patch.random.uniform(3.5, 7)
        canvas.oval(x, y, size, size * 0.55, "#694c35")
        canvas.oval(x, y + 0.6, size - 1, size * 0.55 - 1, "#756657")
        canvas.line([(x - size * 0.4, y), (x + size * 0.1, y)], "#a39686", 0.8)
    return canvas


def ripple(canvas: Canvas, x: float, y: float, phase: float) -> None:
    swell = math.sin(phase * math.pi) ** 2
    reach, x = 1.5 + 3 * swell, x + 2 * phase - 1
    wave = [(x - reach, y), (x - reach / 2, y + 0.9), (x, y), (x + reach / 2, y + 0.9)]
    canvas.line([*wave, (x + reach, y)], f"#d5f3fa{round(170 * swell):02x}", 1)


def water(patch: Patch, phase: float) -> Canvas:
    canvas, depth = Canvas(), patch.depth() + patch.wobble * 0.8
    lap = 0.7 * np.sin(2 * math.pi * (phase + (X + Y) / 32))
    canvas.fill(depth > 0.6, "#67a047")
    canvas.fill(depth > 1.8, "#dcc78f")
    canvas.fill(depth > 4.2 + lap / 2, "#e4f7f3")
    canvas.fill(depth > 5.8 + lap, "#7dd0de")
    canvas.fill((depth - 7.5) / 8, "#4aa8d6")
    for x, y in patch.spots(2, depth > 11, 6):
        ripple(canvas, x, y, (phase + patch.random.random()) % 1)
    return canvas


def stones(rng: random.Random, colour: str, width: int, height: int, gap: float = 1) -> Canvas:
    """Courses of stone that repeat across tiles."""
    canvas = Canvas(colour=shade(colour, -0.2))
    for row, y in enumerate(range(0, 32, height)):
        for x in range(-(row % 2) * width // 2, 32, width):
            split = x < 0 or x + width > 32  # shared with the next tile, so it can't be random
            tone = colour if split else shade(colour, rng.uniform(-0.08, 0.12))
            canvas.rect(x + gap / 2, y + gap / 2, width - gap, height - gap, tone, 1.5)
    return canvas


def paving(patch: Patch) -> Canvas:
    canvas, depth = Canvas(), patch.depth()
    canvas.fill(depth > 0, "#9c9789")
    canvas.fill(depth > 0.9, "#e0dac8")
    canvas.fill(depth > 3, "#a8a293")
    canvas.stamp(stones(patch.random, "#cdc6b4", 8, 8, 0.8), depth > 3.8)
    return canvas


def raised(patch: Patch, radius: float, side: Canvas, top: Canvas, rim: str) -> Canvas:
    """Something that stands up: its shadow, its south face and its top."""
    canvas = Canvas()
    canvas.fill(patch.depth(radius, (4, 0, 0, 4)) / 1.5, SHADOW)
    canvas.stamp(side, patch.depth(radius, (1, 3.5, 3.5, 1)) > 0)
    surface = patch.depth(radius, (0.5, 3.5, 12, 1))
    canvas.fill(surface > 0, rim)
    canvas.stamp(top, surface > 1.8)
    return canvas


def leaves(rng: random.Random, colour: str) -> Canvas:
    canvas = Canvas(colour=colour)
    for _ in range(34):
        x, y = rng.uniform(2, 30), rng.uniform(2, 30)
        canvas.oval(x, y, 2.2, 1.6, shade(colour, rng.choice((-0.12, 0.08, 0.16))))
    return canvas


def hedge(patch: Patch) -> Canvas:
    side, top = leaves(patch.random, "#27603d"), leaves(patch.random, "#3f8c47")
    for x, y in patch.spots(patch.random.randint(0, 1), X > 0, 6):
        top.disc(x, y, 1.3, "#ffd9e4")
    return raised(patch, 8, side, top, "#58a552")


def rampart(patch: Patch) -> Canvas:
    side, top = stones(patch.random, "#7d8190", 8, 4, 0.7), stones(patch.random, "#b0b3ba", 16, 8)
    return raised(patch, 2, side, top, "#d5d6d4")
