"""What stands in houses and tombs, and hangs on their walls, to place as objects."""

import random
from functools import cache

import numpy as np

from ..canvas import SHADOW, Canvas, shade
from ..tileset import Tileset
from .buildings import TIMBER
from .dungeon import GOLD, IRON
from .outdoors import WOOD

STONE, CRUST, SOOT = "#9894b0", "#d08a40", "#2a2030"
FLICKER = (0, 1.2, 0.3, -1.2)  # how far a flame leans, in each frame


@cache
def furniture() -> Tileset:
    tiles = Tileset("furniture", columns=0)
    for name, picture in {
        "stool": stool(),
        "plant": plant(),
        "sacks": sacks(),
        "pillar": pillar(),
        "urn": urn(),
        "throne": throne(),
    }.items():
        tiles.add_upright(name, picture)
    for name, picture in {
        "table": table(),
        "bar": counter(bread=False),
        "bread-counter": counter(bread=True),
        "bottle-shelves": shelves(bread=False),
        "bread-shelves": shelves(bread=True),
        "millstone": millstone(),
        "tomb": tomb(),
    }.items():
        tiles.add_upright(name, picture, columns=2)
    tiles.add("bed", bed(), footprint=[(0, 0, 32, 64)])
    tiles.add_upright("hearth", *(hearth("#a9a5a3", lean) for lean in FLICKER), columns=2)
    tiles.add_upright("oven", *(hearth("#c8704f", lean) for lean in FLICKER), columns=2)
    tiles.add_upright("brazier", *(brazier(lean) for lean in FLICKER))
    for name, picture in {"window": window(), "banner": banner(), "firelight": firelight()}.items():
        tiles.add(name, picture, y_sort=False)
    return tiles


def _block(
    canvas: Canvas, x: float, y: float, width: float, top: float, front: float, colour: str
) -> None:
    """A box, seen from the front and above: `top` and `front` are the heights of those faces."""
    canvas.rect(x + 2, y + top, width, front + 2, SHADOW, 3)
    canvas.rect(x, y, width, top + front, shade(colour, -0.3), 2.5)
    canvas.rect(x, y, width, top, shade(colour, 0.2), 2.5)


def _flame(canvas: Canvas, x: float, foot: float, size: float, lean: float) -> None:
    for radius, colour in ((size, "#ee6a2e"), (size * 0.6, "#ffd650")):
        canvas.disc(x, foot - radius, radius, colour)
        tip = (x + lean * 1.5, foot - radius * 3.2 - abs(lean))
        canvas.polygon(
            [(x - radius, foot - radius - 1), tip, (x + radius, foot - radius - 1)], colour
        )


def _loaf(canvas: Canvas, x: float, y: float) -> None:
    canvas.oval(x, y, 6, 4, shade(CRUST, -0.25))
    canvas.oval(x, y - 0.7, 5.6, 3.2, CRUST)
    for cut in (-2, 1.5):
        canvas.line([(x + cut + 0.8, y - 2.6), (x + cut - 0.4, y + 0.6)], "#f6d9a0")


def _mug(canvas: Canvas, x: float, y: float) -> None:
    canvas.rect(x + 2, y - 4.5, 3.2, 3.5, "#6d7386", 1.2)
    canvas.rect(x - 3, y - 7, 6, 8, "#9aa1b4", 1.2)
    canvas.oval(x, y - 7, 3.3, 1.9, "#fffaf0")


def table() -> Canvas:
    canvas = Canvas(64, 40)
    canvas.oval(33, 33, 29, 6, SHADOW)
    for x in (7, 53):
        canvas.rect(x, 24, 4, 12, shade(TIMBER, -0.1), 1)
    canvas.rect(3, 5, 58, 24, TIMBER, 4)
    canvas.rect(3, 5, 58, 20, shade(TIMBER, 0.22), 4)
    canvas.rect(20, 5, 24, 25, "#f5e8cb", 1)
    _mug(canvas, 11, 17)
    _mug(canvas, 51, 19)
    canvas.oval(32, 16, 9, 5.5, "#8cb4d8")
    _loaf(canvas, 32, 15)
    return canvas


def stool() -> Canvas:
    canvas = Canvas()
    canvas.oval(17, 24, 9, 4, SHADOW)
    for x in (10, 19.5):
        canvas.rect(x, 15, 2.5, 10, TIMBER, 1)
    canvas.oval(16, 15.5, 8.5, 5.5, TIMBER)
    canvas.oval(16, 13.5, 8.5, 5.5, "#b8484a")
    return canvas


def counter(*, bread: bool) -> Canvas:
    canvas = Canvas(64, 44)
    canvas.rect(0, 38, 64, 6, SHADOW)
    canvas.rect(0, 20, 64, 21, shade(TIMBER, -0.1))
    for x in range(2, 64, 16):
        canvas.rect(x, 27, 12, 11, shade(TIMBER, 0.08), 1)
    canvas.rect(0, 8, 64, 16, shade(WOOD, -0.2))
    canvas.rect(0, 8, 64, 13.5, shade(WOOD, 0.45))
    for x in (11, 26, 50):
        if bread:
            _loaf(canvas, x, 14)
        elif x != 26:
            _mug(canvas, x, 16)
    return canvas


def shelves(*, bread: bool) -> Canvas:
    canvas, rng = Canvas(64, 76), random.Random(2)
    _block(canvas, 3, 2, 58, 7, 56, TIMBER)
    for y in (26, 43, 60):
        canvas.rect(6, y - 14, 52, 14, shade(TIMBER, -0.6))
        canvas.rect(5, y, 54, 2.5, shade(TIMBER, 0.25))
        for x in range(13, 54, 13 if bread else 8):
            if bread:
                _loaf(canvas, x, y - 4)
            else:
                glass = rng.choice(("#5fae6a", "#d98f2e", "#8cc4e0", "#c8555f"))
                canvas.rect(x - 3.5, y - 8, 5, 8, glass, 1.5)
                canvas.rect(x - 2, y - 12, 2, 5, glass)
    return canvas


def hearth(colour: str, lean: float) -> Canvas:
    canvas, rng = Canvas(64, 96), random.Random(1)
    canvas.rect(4, 76, 60, 14, SHADOW, 3)
    for left, top, width, rows in ((12, 0, 40, 6), (2, 42, 60, 6)):
        canvas.rect(left, top, width, rows * 7, shade(colour, -0.3))
        for row in range(rows):
            for x in range(-(row % 2) * 5, width, 10):
                start, end = max(x, 0), min(x + 10, width)
                tone = shade(colour, rng.uniform(-0.08, 0.1))
                canvas.rect(
                    left + start + 0.4, top + row * 7 + 0.4, end - start - 0.8, 6.2, tone, 1
                )
    canvas.rect(0, 39, 64, 6, TIMBER, 1.5)
    canvas.rect(14, 52, 36, 30, SOOT, 13)
    canvas.rect(14, 68, 36, 16, SOOT)
    canvas.oval(32, 75, 16, 9, "#ff8a3050")
    for x, size in ((25, 4), (39, 4.4), (32, 6.4)):
        _flame(canvas, x, 81, size, lean if size > 5 else -lean)
    canvas.rect(20, 79, 24, 4, "#6f4a31", 2)
    return canvas


def bed() -> Canvas:
    canvas = Canvas(32, 64)
    _block(canvas, 1, 2, 29, 54, 5, TIMBER)
    canvas.rect(3, 9, 25, 44, "#fbf3df", 2)
    canvas.rect(7, 11, 17, 9, "#ffffff", 4)
    canvas.rect(2, 24, 27, 30, "#5580b4", 2)
    canvas.rect(2, 24, 27, 5, "#a9c8e8", 2)
    return canvas


def plant() -> Canvas:
    canvas = Canvas(32, 48)
    canvas.oval(18, 42, 10, 3.5, SHADOW)
    canvas.polygon([(8, 30), (24, 30), (21, 43), (11, 43)], "#c8704f")
    canvas.rect(7, 28, 18, 4, "#de8d66", 1.5)
    for x, y, tone in ((9, 21, -0.2), (23, 20, -0.2), (16, 11, 0), (12, 17, 0.1), (19, 21, 0.2)):
        canvas.oval(x, y, 5.5, 8, shade("#4c9a4c", tone))
    return canvas


def sacks() -> Canvas:
    canvas = Canvas(32, 40)
    canvas.oval(17, 33, 15, 5, SHADOW)
    for x, y in ((20, 20), (12, 25)):
        canvas.rect(x - 9, y - 9, 18, 20, "#8f7448", 7)
        canvas.rect(x - 8.5, y - 8.5, 15.5, 18, "#d3b67c", 7)
        canvas.polygon([(x - 4, y - 14), (x + 4, y - 14), (x, y - 6)], "#d3b67c")
        canvas.rect(x - 3, y - 10, 6, 1.6, "#8b5230")
    return canvas


def millstone() -> Canvas:
    canvas = Canvas(64, 92)
    canvas.oval(33, 79, 31, 12, "#fffaf070")
    canvas.oval(32, 76, 29, 12, TIMBER)
    for y, colour in ((71, "#8b8d9b"), (67, "#8b8d9b"), (63, "#d3d2d0")):
        canvas.oval(32, y, 26, 12, colour)
    for x, y in ((10, 63), (54, 63), (20, 71), (44, 71), (20, 55), (44, 55)):
        canvas.line([(32, 63), (x, y)], "#a9aab2")
    canvas.rect(28, 0, 8, 65, TIMBER, 3)
    for x in range(10, 53, 7):
        canvas.rect(x, 22, 3.5, 10, shade(WOOD, -0.2), 1)
    canvas.oval(32, 22, 25, 6, WOOD)
    canvas.rect(28, 0, 8, 23, TIMBER, 3)
    return canvas


def pillar() -> Canvas:
    canvas = Canvas(36, 84)
    _block(canvas, 4, 62, 28, 11, 7, STONE)
    canvas.rect(8, 14, 20, 56, shade(STONE, -0.28), 3)
    for x, tone in ((8.5, 0.12), (13.5, 0.04), (18.5, -0.1)):
        canvas.rect(x, 14, 4.2, 55, shade(STONE, tone), 2)
    _block(canvas, 4, 1, 28, 12, 6, STONE)
    return canvas


def urn() -> Canvas:
    canvas = Canvas(32, 40)
    canvas.oval(18, 33, 11, 4, SHADOW)
    canvas.oval(16, 24, 10, 11, "#8c5548")
    canvas.oval(14.5, 23, 8, 9.5, "#b5705a")
    canvas.rect(7, 21, 18, 2.4, "#e5c08a")
    canvas.oval(16, 12, 7, 3.5, "#c98a6e")
    canvas.oval(16, 12, 4.6, 2, SOOT)
    return canvas


def tomb() -> Canvas:
    canvas = Canvas(64, 44)
    _block(canvas, 4, 12, 55, 16, 13, shade(STONE, -0.1))
    _block(canvas, 2, 5, 59, 21, 4, STONE)
    for x, across, down in ((36, 18, 6), (13, 5, 5)):
        canvas.oval(x + 0.5, 16.5, across, down, shade(STONE, -0.15))
        canvas.oval(x, 14.5, across, down, shade(STONE, 0.45))
    canvas.line([(24, 14.5), (46, 14.5)], shade(STONE, -0.2), 1.4)
    canvas.line([(29, 11), (29, 18)], shade(STONE, -0.2), 1.4)
    return canvas


def throne() -> Canvas:
    canvas = Canvas(44, 72)
    canvas.oval(24, 64, 20, 6, SHADOW)
    canvas.polygon([(7, 60), (7, 8), (14, 15), (22, 2), (30, 15), (37, 8), (37, 60)], "#d19c28")
    canvas.rect(11, 18, 22, 34, "#a3384a", 8)
    canvas.disc(22, 12, 2.4, "#9fe8ff")
    _block(canvas, 7, 46, 30, 10, 10, "#b94d55")
    for x in (3, 34):
        _block(canvas, x, 39, 7, 13, 14, GOLD)
    return canvas


def brazier(lean: float) -> Canvas:
    canvas = Canvas(32, 56)
    canvas.oval(17, 48, 10, 3.5, SHADOW)
    for foot in (8, 24):
        canvas.line([(16, 34), (foot, 48)], shade(IRON, -0.4), 2.4)
    canvas.oval(16, 31, 11, 7, shade(IRON, -0.4))
    canvas.oval(16, 28, 11, 4.5, "#8a4a34")
    _flame(canvas, 16, 31, 6.5, lean)
    return canvas


def window() -> Canvas:
    canvas = Canvas(32, 56)
    canvas.rect(4, 4, 24, 27, TIMBER, 3)
    for x in (6.5, 17):
        canvas.rect(x, 6.5, 8.5, 10, "#d5f3fa")
        canvas.rect(x, 18.5, 8.5, 10, "#a5dcf0")
    for edge, inward in ((1, 1), (31, -1)):
        drape = [
            (edge, 3),
            (edge + 9 * inward, 3),
            (edge + 3 * inward, 20),
            (edge + 4 * inward, 31),
        ]
        canvas.polygon([*drape, (edge, 31)], "#b8484a")
    return canvas


def banner() -> Canvas:
    canvas = Canvas(32, 60)
    canvas.polygon([(6, 4), (26, 4), (26, 46), (16, 39), (6, 46)], "#8c2f45")
    canvas.rect(3, 2, 26, 3, "#d19c28", 1.5)
    canvas.polygon([(10, 27), (9, 17), (13, 21), (16, 15), (19, 21), (23, 17), (22, 27)], GOLD)
    return canvas


def firelight() -> Canvas:
    """A pool of light, five cells across, to lay on the floor round a fire."""
    canvas = Canvas(160, 160)
    x, y = canvas.samples()
    canvas.fill((1 - np.hypot(x - 80, y - 80) / 80).clip(0) ** 1.5, "#ffb04a80")
    return canvas
