"""Tall things for outdoors, to place as objects. Each blocks only where it meets the ground."""

import math
import random
from functools import cache

from ..canvas import SHADOW, Canvas, shade
from ..tileset import Box, Tileset
from . import terrain
from .buildings import MARGIN, PLASTER, TIMBER, house, shingles
from .outdoors import WOOD
from .things import bell
from .trees import broadleaf, conifer

STONE, MOSS, OPENING = "#a4a8b4", "#6aa84f", "#231f33"
SAIL_FRAMES = 12


@cache
def scenery() -> Tileset:
    tiles = Tileset("scenery", columns=0)
    tiles.add("tavern", shop(5, 4, "#c8553f", 2, "mug"), footprint=_under_house(5, 4, door=2))
    tiles.add("bakery", shop(4, 3, "#d9a94a", 1, "loaf"), footprint=_under_house(4, 3, door=1))
    for name, (columns, roof) in {"blue": (4, "#5580b4"), "teal": (3, "#4b918a")}.items():
        tiles.add(f"{name}-home", house(columns, 3, roof, 1), footprint=_under_house(columns, 3))
    for name, hung in {"tower": False, "tower-with-bell": True}.items():
        tiles.add(name, tower(hung=hung), footprint=[(0, 128, 96, 64)])
    walls = [(32, 128, 32, 64), (64, 128, 32, 32), (96, 128, 32, 64)]  # round its doorway
    sails = (windmill(n / SAIL_FRAMES) for n in range(SAIL_FRAMES))
    tiles.add("windmill", *sails, frame_ms=130, footprint=walls)
    # The way in is the middle cell of the lowest row. Nobody can get behind it.
    mound = [(0, 0, 224, 96), (0, 96, 96, 32), (128, 96, 96, 32)]
    tiles.add("barrow", barrow(), footprint=mound, y_sort=False)
    for name, picture in {
        "great-oak": great_tree("#3f9448", 46),
        "great-maple": great_tree("#e2923a", 40),
        "great-blossom": great_tree("#f0a3bc", 38),
        "apple-tree": great_tree("#58a84a", 32, fruit=True),
        "tall-pine": tall_pine(),
        "well": well(),
        "lamp": lamp(),
        "scarecrow": scarecrow(),
        "menhir": menhir(54, 1),
        "short-menhir": menhir(40, -1),
        "gravestone": gravestone(),
        "stump": stump(),
        "logs": logs(),
    }.items():
        tiles.add_upright(name, picture)
    return tiles


def _under_house(columns: int, rows: int, door: int | None = None) -> list[Box]:
    """People can walk behind the top row of the roof, and into the door's column."""
    top, width, depth = MARGIN + 32, columns * 32, (rows - 1) * 32
    if door is None:
        return [(0, top, width, depth)]
    left, right = door * 32, door * 32 + 32
    return [(0, top, left, depth), (left, top, 32, depth - 32), (right, top, width - right, depth)]


def shop(columns: int, rows: int, roof: str, door: int, sign: str) -> Canvas:
    """A house with its door open, and a sign above it."""
    canvas, x, foot = house(columns, rows, roof, door), door * 32 + 16, rows * 32 + MARGIN - 3
    canvas.rect(x - 7, foot - 23, 14, 21, "#ffcf70", 6)
    canvas.rect(x - 7, foot - 12, 14, 10, "#f2a84e")
    y = foot - 40
    canvas.rect(x - 11, y - 8, 26, 21, "#2a1c3040", 5)
    canvas.rect(x - 13, y - 10, 26, 21, TIMBER, 5)
    canvas.rect(x - 11, y - 8, 22, 17, "#fbf3df", 3.5)
    if sign == "mug":
        canvas.disc(x + 4.5, y + 1.5, 3.6, "#8b5230")
        canvas.disc(x + 4.5, y + 1.5, 2, "#fbf3df")
        canvas.rect(x - 6, y - 4, 9.5, 11, "#d98f2e", 1.5)
        canvas.rect(x - 7, y - 6, 11.5, 4, "#ffffff", 2)
    else:
        canvas.oval(x, y + 0.5, 9, 5.5, "#c47c38")
        for cut in (-4, 0, 4):
            canvas.line([(x + cut + 1, y - 3), (x + cut - 1, y + 2)], "#f6d9a0", 1.3)
    return canvas


def _masonry(canvas: Canvas, x: float, y: float, width: float, height: float, colour: str) -> None:
    rng = random.Random(int(x + y))
    canvas.rect(x, y, width, height, shade(colour, -0.25))
    for row in range(int(height // 8)):
        for start in range(-(row % 2) * 7, int(width), 14):
            left, right = max(start, 0), min(start + 14, width)
            tone = shade(colour, rng.uniform(-0.06, 0.1) - 0.16 * left / width)
            canvas.rect(x + left + 0.4, y + row * 8 + 0.4, right - left - 0.8, 7.2, tone, 1.5)


def _arch(canvas: Canvas, x: float, foot: float, width: float, height: float, colour: str) -> None:
    canvas.rect(x - width / 2, foot - height, width, height, colour, width / 2 - 1)
    canvas.rect(x - width / 2, foot - height / 2, width, height / 2, colour)


def tower(*, hung: bool) -> Canvas:
    canvas = Canvas(108, 192)
    canvas.polygon([(10, 192), (96, 192), (107, 178), (107, 132), (10, 132)], SHADOW)
    _masonry(canvas, 14, 92, 68, 64, "#d6cfbf")
    _masonry(canvas, 5, 150, 86, 40, "#bdb8ae")
    canvas.rect(3, 146, 90, 6, "#ece6d6", 2)
    _arch(canvas, 48, 190, 28, 36, "#ece6d6")
    _arch(canvas, 48, 190, 21, 32, "#a8683c")
    canvas.line([(48, 159), (48, 190)], "#74452a")
    canvas.disc(48, 121, 13, TIMBER)
    canvas.disc(48, 121, 11, "#fbf3df")
    canvas.line([(48, 113), (48, 121), (53, 124)], OPENING, 1.4)
    canvas.rect(17, 48, 62, 46, PLASTER)
    _arch(canvas, 48, 92, 42, 40, TIMBER)
    _arch(canvas, 48, 92, 36, 37, "#3a3350")
    canvas.rect(33, 62, 30, 3, WOOD)
    if hung:
        picture = Canvas()
        bell(picture, 16)
        canvas.paste(picture, 32, 60)
    for x in (17, 75):
        canvas.rect(x, 48, 4, 46, TIMBER)
    canvas.rect(10, 90, 76, 7, "#ece6d6", 2)
    canvas.rect(14, 97, 68, 3, "#2a1c3040")
    canvas.rect(17, 50, 62, 6, "#2a1c3040")
    roof, (x, y) = Canvas(108, 192), canvas.samples()
    shingles(roof, 96, 56, "#5580b4")
    canvas.stamp(roof, (abs(x - 48) < (y - 11) * 1.02) & (y < 52))
    canvas.line([(6, 52), (48, 11), (90, 52)], shade("#5580b4", -0.35), 3)
    canvas.line([(48, 12), (48, 1)], TIMBER, 1.5)
    canvas.polygon([(49, 1), (62, 4.5), (49, 8)], "#e2483d")
    return canvas


def windmill(phase: float) -> Canvas:
    """`phase` goes from 0 to 1 in a quarter turn of the sails."""
    canvas = Canvas(160, 192)
    canvas.oval(88, 178, 50, 14, SHADOW)
    canvas.polygon([(54, 78), (106, 78), (122, 180), (38, 180)], PLASTER)
    canvas.polygon([(92, 78), (106, 78), (122, 180), (100, 180)], shade(PLASTER, -0.14))
    _masonry(canvas, 36, 166, 88, 24, "#bdb8ae")
    _arch(canvas, 80, 190, 24, 34, TIMBER)
    _arch(canvas, 80, 190, 19, 31, "#ffcf70")
    _arch(canvas, 80, 138, 14, 18, TIMBER)
    _arch(canvas, 80, 136, 10, 14, "#8cc4e0")
    canvas.polygon([(46, 86), (80, 44), (114, 86)], "#c8553f")
    canvas.polygon([(90, 86), (80, 44), (114, 86)], shade("#c8553f", -0.2))
    for sail in range(4):
        turn = (sail + phase) * math.tau / 4
        dx, dy = math.cos(turn), math.sin(turn)

        def at(out: float, aside: float, dx: float = dx, dy: float = dy) -> tuple[float, float]:
            return 80 + out * dx - aside * dy, 76 + out * dy + aside * dx

        canvas.polygon([at(16, 0), at(72, 0), at(72, 18), at(16, 14)], "#fffaf0")
        for out in range(16, 73, 14):
            canvas.line([at(out, 0), at(out, 13 + out / 14)], WOOD, 1.2)
        canvas.line([at(16, 14), at(72, 18)], WOOD, 1.2)
        canvas.line([at(0, 0), at(73, 0)], TIMBER, 3)
    canvas.disc(80, 76, 5, TIMBER)
    canvas.disc(80, 76, 2, "#d0a068")
    return canvas


def barrow() -> Canvas:
    canvas, rng = Canvas(232, 128), random.Random(3)
    canvas.oval(120, 96, 112, 32, SHADOW)
    for x, y, across, down, tone in (
        (112, 84, 110, 40, -0.3),
        (112, 64, 102, 56, -0.3),
        (110, 58, 96, 50, -0.1),
        (104, 46, 76, 37, 0.05),
        (96, 36, 48, 22, 0.17),
    ):
        canvas.oval(x, y, across, down, shade(MOSS, tone))
    for _ in range(34):
        x, y = 112 + rng.uniform(-78, 78), 58 + rng.uniform(-30, 36)
        terrain.tuft(canvas, x, y, shade(MOSS, rng.choice((-0.3, 0.3))), 5)
    for x in (*range(12, 76, 15), *range(152, 216, 15)):
        y = 122 - ((x - 112) / 22) ** 2
        canvas.oval(x, y, 8, 6.5, shade(STONE, -0.3))
        canvas.oval(x - 0.5, y - 2, 7, 5, shade(STONE, rng.uniform(-0.1, 0.1)))
    canvas.rect(92, 80, 40, 48, OPENING)
    for step in range(4):
        canvas.rect(96, 122 - step * 7, 32, 6, shade(STONE, -0.15 - step * 0.22))
    for x in (78, 127):
        canvas.rect(x, 78, 19, 50, shade(STONE, -0.28), 4)
        canvas.rect(x, 78, 14, 49, STONE, 4)
    canvas.rect(70, 66, 84, 21, shade(STONE, -0.22), 6)
    canvas.rect(70, 61, 84, 12, shade(STONE, 0.25), 6)
    crown = [(104, 84), (103, 76), (108, 80), (112, 74.5), (116, 80), (121, 76), (120, 84)]
    canvas.polygon(crown, "#9fe8ff")
    canvas.oval(84, 63, 11, 3.5, MOSS)
    return canvas


def great_tree(colour: str, size: int, *, fruit: bool = False) -> Canvas:
    width, height, rng = size * 2 + 20, round(size * 2.3) + 18, random.Random(size)
    canvas, x, foot = Canvas(width, height), width / 2, height - 10
    broadleaf(canvas, x, foot, size, colour, rng)
    for n in range(size):
        # A sunflower's spiral spreads the sprays of leaves evenly.
        reach, turn = size * 0.82 * math.sqrt((n + 0.5) / size), n * 2.4
        dx, dy = reach * math.cos(turn), reach * math.sin(turn) * 0.9
        light, y = 0.06 - (dx * 0.5 + dy) / size * 0.24, foot - size * 1.2 + dy
        for tone, drop in ((light - 0.12, 1.6), (light + 0.04, 0)):
            for leaf in (-3.4, 0, 3.4):
                canvas.disc(x + dx + leaf, y + drop - abs(leaf) / 2, 3, shade(colour, tone))
        if fruit and n % 3 == 0:
            canvas.disc(x + dx, y + 2, 2.2, "#dbe87e")
    return canvas


def tall_pine() -> Canvas:
    canvas = Canvas(88, 108)
    conifer(canvas, 44, 98, 36, "#2c7a55")
    return canvas


def well() -> Canvas:
    canvas = Canvas(48, 64)
    canvas.oval(27, 55, 20, 8, SHADOW)
    canvas.oval(24, 53, 17, 9, shade(STONE, -0.25))
    canvas.rect(7, 43, 34, 10, shade(STONE, -0.25))
    canvas.oval(24, 43, 17, 9, shade(STONE, 0.4))
    canvas.oval(24, 43, 12, 5.5, OPENING)
    for x in (8, 37):
        canvas.rect(x, 16, 3, 29, TIMBER)
    canvas.rect(9, 26, 30, 2.5, WOOD)
    canvas.line([(24, 27), (24, 42)], "#e5cc96")
    canvas.polygon([(2, 22), (8, 6), (40, 6), (46, 22)], "#c8553f")
    for y in (11, 16, 21):
        canvas.line([(8 - (y - 6) * 0.37, y), (40 + (y - 6) * 0.37, y)], "#a04438", 1.2)
    return canvas


def lamp() -> Canvas:
    canvas = Canvas(32, 72)
    canvas.oval(18, 62, 7, 3, SHADOW)
    canvas.rect(14.5, 20, 3, 41, "#4a4e60")
    canvas.rect(12, 56, 8, 7, "#4a4e60", 2)
    for radius in (14, 10):
        canvas.disc(16, 16, radius, "#ffe9a030")
    canvas.polygon([(9.5, 10), (22.5, 10), (20, 23), (12, 23)], "#4a4e60")
    canvas.polygon([(11.3, 11), (20.7, 11), (18.8, 21), (13.2, 21)], "#ffe07a")
    canvas.polygon([(8, 11), (16, 4), (24, 11)], "#4a4e60")
    return canvas


def scarecrow() -> Canvas:
    canvas = Canvas(40, 60)
    canvas.oval(22, 51, 9, 3, SHADOW)
    canvas.rect(18.5, 20, 3, 31, TIMBER)
    canvas.rect(2, 24, 36, 3, "#f0cf62", 1)
    canvas.rect(6, 22, 28, 7, "#5580b4", 2)
    canvas.polygon([(13, 24), (27, 24), (29, 41), (20, 38), (11, 41)], "#5580b4")
    canvas.rect(21, 30, 4, 4, "#d9503f")
    canvas.disc(20, 16, 6.5, "#e9c98c")
    for x in (17.5, 22.5):
        canvas.disc(x, 16.5, 1, OPENING)
    canvas.oval(20, 11.5, 11, 2.6, "#b9834f")
    canvas.polygon([(14, 11), (19, 2), (26, 11)], "#b9834f")
    return canvas


def menhir(height: int, lean: int) -> Canvas:
    canvas, top = Canvas(40, 68), 60 - height
    canvas.oval(23, 58, 16, 6, SHADOW)
    peak, shoulder = (19 + lean * 3, top), (29 + lean * 2, top + 8)
    left = [(7, 60), (9 + lean * 2, top + 10), peak]
    canvas.polygon([*left, shoulder, (33, 59), (22, 63)], shade(STONE, -0.28))
    canvas.polygon([*left, (24 + lean, top + 10), (22, 63)], STONE)
    spiral = [(0.35 * n, n * 0.75) for n in range(15)]
    x, y = 16 + lean, top + height * 0.45
    canvas.line([(x + r * math.cos(a), y + r * math.sin(a)) for r, a in spiral], "#d9f6ff", 1.1)
    canvas.oval(12, 58, 6, 3.5, MOSS)
    terrain.tuft(canvas, 29, 63, "#5a9c46", 6)
    return canvas


def gravestone() -> Canvas:
    canvas = Canvas(32, 40)
    canvas.oval(18, 32, 12, 4, SHADOW)
    _arch(canvas, 17, 33, 19, 26, shade(STONE, -0.28))
    _arch(canvas, 15.5, 33, 17, 25, STONE)
    for y in (17, 21, 25):
        canvas.rect(11, y, 9, 1.2, shade(STONE, -0.3))
    terrain.tuft(canvas, 9, 34, "#5a9c46", 6)
    return canvas


def stump() -> Canvas:
    canvas = Canvas()
    canvas.oval(18, 24, 12, 5, SHADOW)
    canvas.polygon([(8, 13), (24, 13), (27, 25), (16, 27), (5, 25)], "#6f4a31")
    for across, colour in ((8.5, "#e0b67c"), (5.5, "#c4955c"), (4, "#e0b67c")):
        canvas.oval(16, 13, across, across * 0.6, colour)
    return canvas


def logs() -> Canvas:
    canvas = Canvas(40, 40)
    canvas.oval(22, 32, 18, 6, SHADOW)
    for x, y in ((9, 29), (20, 29), (31, 29), (14.5, 20), (25.5, 20), (20, 11.5)):
        canvas.rect(x - 5.5, y - 10, 11, 15, "#6f4a31", 5)
        canvas.disc(x, y, 4.5, "#e0b67c")
        canvas.disc(x, y, 1.8, "#c4955c")
    return canvas
