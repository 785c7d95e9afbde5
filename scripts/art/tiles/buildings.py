"""Buildings, to place as objects. Each has a collision box, which leaves out its shadow."""

import random
from functools import cache
from itertools import pairwise

from ..canvas import SHADOW, Canvas, shade
from ..tileset import Tileset

TIMBER, PLASTER = "#74503a", "#f5e8cb"
MARGIN = 12  # above and to the right, for chimneys and shadows


@cache
def buildings() -> Tileset:
    tiles = Tileset("buildings", columns=0)
    pictures = {
        "inn": (5, 4, house(5, 4, "#c8553f", door=2)),
        "farmhouse": (4, 3, house(4, 3, "#d9a94a", door=1)),
        "blue-house": (4, 3, house(4, 3, "#5580b4", door=1)),
        "cottage": (3, 3, house(3, 3, "#d4714a", door=1)),
        "green-cottage": (3, 3, house(3, 3, "#4b918a", door=1)),
        "fountain": (2, 2, fountain()),
        "stall": (2, 1, stall()),
        "red-tent": (2, 2, tent("#cf4d42")),
        "blue-tent": (2, 2, tent("#4a7cc4")),
        "gold-tent": (2, 2, tent("#e2b23c")),
    }
    for name, (columns, rows, picture) in pictures.items():
        tiles.add(name, picture, footprint=[(0, MARGIN, columns * 32, rows * 32)])
    return tiles


def _plot(columns: int, rows: int) -> Canvas:
    return Canvas(columns * 32 + MARGIN, rows * 32 + MARGIN)


def house(columns: int, rows: int, roof: str, door: int) -> Canvas:
    canvas, width, foot = _plot(columns, rows), columns * 32, rows * 32 + MARGIN - 3
    eaves = foot - 33
    outline = [(8, foot + 3), (width + 3, foot + 3), (width + 11, foot - 8), (width + 11, 34)]
    canvas.polygon([*outline, (width - 4, 20), (8, 20)], SHADOW)
    canvas.rect(4, eaves, width - 8, 33, PLASTER)
    canvas.rect(4, foot - 6, width - 8, 6, "#a19e9c")
    for column in range(columns + 1):
        canvas.rect(min(max(column * 32 - 1.5, 4), width - 7), eaves, 3, 28, TIMBER)
    canvas.rect(4, foot - 7, width - 8, 2, TIMBER)
    for column in range(columns):
        x = column * 32 + 16 + (column == 0) * 2 - (column == columns - 1) * 2
        (_door if column == door else _window)(canvas, x, foot)
    canvas.rect(4, eaves, width - 8, 6, "#2a1c3040")
    shingles(canvas, width, eaves + 2, roof)
    if rows > 3:
        for x in (48, width - 48):
            _dormer(canvas, x, eaves - 10, roof)
    canvas.rect(width - 28, 16, 13, 16, "#2a1c3040", 2)
    canvas.rect(width - 32, 7, 12, 21, "#948f92", 1)
    canvas.rect(width - 33.5, 4, 15, 8, "#c9c4be", 1.5)
    canvas.rect(width - 30.5, 6, 9, 3.5, "#433b44", 1)
    return canvas


def shingles(canvas: Canvas, width: int, eaves: float, colour: str) -> None:
    rng, ridge = random.Random(colour), MARGIN + (eaves - MARGIN) * 0.27
    canvas.rect(0, MARGIN, width, eaves - MARGIN, shade(colour, -0.4), 3)
    for y in range(int(eaves) - 9, MARGIN - 4, -6):
        light = -0.2 if y < ridge - 3 else 0.2 * (eaves - y) / (eaves - ridge) - 0.04
        for x in range(-(y // 6 % 2) * 4, width, 8):
            left, right, top = max(x, 2), min(x + 8, width - 2), max(y, MARGIN + 1)
            tone = light + rng.uniform(-0.05, 0.05)
            canvas.rect(left, top, right - left, y + 8 - top, shade(colour, tone - 0.22), 2.5)
            canvas.rect(left, top, right - left - 0.5, y + 7 - top, shade(colour, tone), 2.5)
    canvas.rect(1, ridge, width - 2, 5, shade(colour, -0.25), 1.5)
    canvas.rect(1, ridge - 1, width - 2, 4, shade(colour, 0.38), 1.5)
    for x in (0, width - 3):
        canvas.rect(x, MARGIN, 3, eaves - MARGIN, shade(colour, -0.3), 1.5)


def _door(canvas: Canvas, x: float, foot: float) -> None:
    canvas.rect(x - 9, foot - 25, 18, 27, TIMBER, 7)
    canvas.rect(x - 7, foot - 23, 14, 24, "#a8683c", 6)
    for plank in (-2.5, 2.5):
        canvas.line([(x + plank, foot - 22), (x + plank, foot)], "#8b5230", 0.7)
    canvas.disc(x + 4.3, foot - 11, 1.1, "#ffd85e")
    canvas.rect(x - 11, foot - 2, 22, 5, "#d3cec4", 1.5)


def _window(canvas: Canvas, x: float, foot: float) -> None:
    canvas.rect(x - 7, foot - 24, 14, 13, TIMBER, 1.5)
    for left in (x - 5.5, x + 0.5):
        canvas.rect(left, foot - 22.5, 5, 4.5, "#bfe6f2")
        canvas.rect(left, foot - 17, 5, 4.5, "#8cc4e0")
    canvas.rect(x - 8, foot - 12, 16, 3.5, "#4c9a4c", 1.5)
    for bloom in (-5, 0, 5):
        canvas.disc(x + bloom, foot - 11.5, 1.4, "#ff7f96" if bloom else "#ffe066")


def _dormer(canvas: Canvas, x: float, foot: float, roof: str) -> None:
    canvas.rect(x - 8, foot - 22, 24, 24, "#2a1c3038", 3)
    canvas.polygon([(x - 11, foot), (x - 11, foot - 18), (x, foot - 27), (x + 11, foot - 18),
                    (x + 11, foot)], PLASTER)  # fmt: skip
    _window(canvas, x, foot + 8)
    canvas.line([(x - 14, foot - 16), (x, foot - 28), (x + 14, foot - 16)], shade(roof, -0.35), 4)


def fountain() -> Canvas:
    canvas = _plot(2, 2)
    canvas.oval(36, 50, 31, 26, SHADOW)
    canvas.oval(32, 47, 30, 26, "#8b8d9b")
    canvas.oval(32, 42, 30, 26, "#e6e3da")
    canvas.oval(32, 42, 25, 21, "#7f8ba0")
    canvas.oval(32, 44, 24.5, 19, "#55b3dc")
    for radius, colour in ((17, "#a5e1ee"), (15.8, "#62bde0"), (11, "#d5f3fa"), (9.6, "#7dd0e6")):
        canvas.oval(32, 45, radius, radius * 0.72, colour)
    canvas.rect(28, 32, 8, 15, "#a5a7b1", 3)
    canvas.oval(32, 32, 10, 6.5, "#e6e3da")
    canvas.oval(32, 31.5, 7.5, 4.3, "#7dd0e6")
    for x, y, radius in ((32, 27, 2), (32, 23, 2.6), (27, 25, 1.3), (37, 25, 1.3)):
        canvas.disc(x, y, radius, "#f2fcff")
    return canvas


def stall() -> Canvas:
    canvas = _plot(2, 1)
    canvas.rect(7, 12, 62, 32, SHADOW, 4)
    canvas.rect(4, 18, 56, 23, TIMBER, 1)
    canvas.rect(4, 25, 56, 11, "#d0a068")
    for n, x in enumerate(range(10, 58, 5)):
        canvas.disc(x, 30 + n % 2 * 2, 2.6, ("#e2483d", "#8fd070", "#f5a63a")[n // 4])
    for n, x in enumerate(range(0, 64, 8)):
        colour = ("#d9503f", "#fbf3df")[n % 2]
        canvas.rect(x, 14, 8, 11, shade(colour, -0.14), 4)
        canvas.rect(x, 4, 8, 15, colour)
    return canvas


def tent(colour: str) -> Canvas:
    canvas = _plot(2, 2)
    canvas.oval(38, 60, 35, 16, SHADOW)
    hem = [(2, 48), (9, 54), (23, 58), (41, 58), (55, 54), (62, 48)]
    for n, ((x, y), (next_x, next_y)) in enumerate(pairwise(hem)):
        cloth = shade("#fbf3df" if n % 2 else colour, 0.1 - n * 0.07)
        wall = [(x, y), (next_x, next_y), (next_x, next_y + 15), (x, y + 15)]
        canvas.polygon(wall, shade(cloth, -0.2))
        canvas.polygon([(32, 15), (x, y), (next_x, next_y)], cloth)
    canvas.polygon([(32, 58), (25, 73), (39, 73)], "#382c3a")
    canvas.line([(32, 17), (32, 2)], TIMBER, 1.5)
    canvas.polygon([(33, 2), (45, 6), (33, 10)], colour)
    return canvas
