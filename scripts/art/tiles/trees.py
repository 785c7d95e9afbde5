"""Trees. Each blocks one cell, and its crown spreads a little over the neighbours."""

import math
import random
from functools import cache

from ..canvas import SHADOW, Canvas, shade
from ..tileset import Tileset


@cache
def trees() -> Tileset:
    tiles = Tileset("trees", columns=5, offset=(-12, 6))
    kinds = [("oak", "#3f9448"), ("oak", "#4ea24a"), ("oak", "#368650"), ("oak", "#5ea843")]
    kinds += [("blossom", "#f0a3bc"), ("maple", "#e2923a"), ("apple", "#4ea24a")]
    for seed, (name, colour) in enumerate(kinds):
        canvas, rng = Canvas(56, 56), random.Random(seed)
        broadleaf(canvas, 28 + rng.uniform(-2, 2), 45, 19, colour, rng)
        if name == "apple":
            for x, y in ((19, 22), (29, 14), (37, 24), (27, 28)):
                canvas.disc(x, y, 2, "#e2483d")
        tiles.add(name, canvas, collides=True)
    for x, size, colour in ((26, 18, "#2c7a55"), (30, 16, "#358758"), (28, 17, "#286e52")):
        canvas = Canvas(56, 56)
        conifer(canvas, x, 46, size, colour)
        tiles.add("pine", canvas, collides=True)
    return tiles


def _trunk(canvas: Canvas, x: float, foot: float, size: float) -> None:
    canvas.oval(x + size * 0.2, foot - size * 0.15, size, size * 0.4, SHADOW)
    canvas.rect(x - size * 0.16, foot - size, size * 0.32, size, "#6f4a31", size * 0.1)


def broadleaf(
    canvas: Canvas, x: float, foot: float, size: float, colour: str, rng: random.Random
) -> None:
    _trunk(canvas, x, foot, size)
    y, start = foot - size * 1.2, rng.random()
    for tone, spread, lift in (
        (-0.36, 1.04, 0),
        (-0.18, 0.98, 0),
        (0, 0.82, 0.13),
        (0.17, 0.5, 0.3),
    ):
        middle, radius = (x - lift * size * 0.6, y - lift * size), size * spread
        canvas.disc(*middle, radius * 0.7, shade(colour, tone))
        for lobe in range(8):
            turn = start + lift * 4 + lobe * math.tau / 8
            dx, dy = radius * 0.62 * math.cos(turn), radius * 0.55 * math.sin(turn)
            canvas.disc(middle[0] + dx, middle[1] + dy, radius * 0.38, shade(colour, tone))
    for _ in range(7):
        dx, dy = rng.uniform(-0.6, 0.4) * size, rng.uniform(-0.65, 0.2) * size
        canvas.oval(x + dx, y + dy, size * 0.1, size * 0.065, shade(colour, 0.33))


def conifer(canvas: Canvas, x: float, foot: float, size: float, colour: str) -> None:
    _trunk(canvas, x, foot, size * 0.9)
    for tier in range(3):
        reach, base = size * (1 - tier * 0.23), foot - size * (0.5 + tier * 0.52)
        tip, hem = (x, base - size * (1.2 - tier * 0.15)), (x, base + size * 0.2)
        left = [(x - reach, base), (x - reach / 2, base + size * 0.17)]
        right = [(x + reach / 2, base + size * 0.17), (x + reach, base)]
        under = [(a, b + 1.2) for a, b in (*left, hem, *right)]
        canvas.polygon([tip, *under], shade(colour, -0.4))
        canvas.polygon([tip, *left, hem], shade(colour, 0.08 + tier * 0.05))
        canvas.polygon([tip, hem, *right], shade(colour, -0.14 + tier * 0.05))
