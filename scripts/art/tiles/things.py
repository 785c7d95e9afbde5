"""Things that fit in one cell: items to pick up, gates, signs, railings and bunting."""

import math
from collections.abc import Callable
from functools import cache

from ..canvas import SHADOW, Canvas, shade
from ..tileset import EAST, NORTH, SIDES, SOUTH, WEST, Tileset
from .dungeon import GOLD, IRON
from .outdoors import WOOD

GINGER = "#f0a04a"
BOB = (0, 1, 2, 1)  # pixels by which an item floats up, in each frame


@cache
def things() -> Tileset:
    tiles = Tileset("things", columns=12)
    for name, draw in {
        "apple": apple,
        "iron key": lambda canvas, y: key(canvas, y, "#c9d0de"),
        "gold key": lambda canvas, y: key(canvas, y, GOLD),
        "bell": bell,
        "flour": flour,
        "pearl": pearl,
    }.items():
        tiles.add(name, *(floating(draw, frame) for frame in range(len(BOB))), frame_ms=200)
    tiles.add("kitten", *(kitten(wag) for wag in (-2, 0, 2, 0)), frame_ms=240)
    tiles.add("signpost", signpost())
    tiles.add("field gate", field_gate())
    tiles.add("iron gate", gate("#c9d0de"))
    tiles.add("gold gate", gate(GOLD))
    tiles.add("bunting", bunting())
    for joins in sorted({joins & SIDES for joins in range(256)}):
        tiles.add("railings", railings(joins), joins=joins, collides=True)
    return tiles


def floating(draw: Callable[[Canvas, float], None], frame: int) -> Canvas:
    """An item bobs and twinkles, so that it stands out from the scenery."""
    canvas = Canvas()
    canvas.oval(16, 27, 8 - BOB[frame] / 2, 2.5, SHADOW)
    for radius in (14, 11):
        canvas.disc(16, 15, radius, "#fff6c028")
    draw(canvas, 16 - BOB[frame])
    reach = 1.5 + BOB[frame] * 1.5
    points = [(reach if n % 2 else 0.9, (n + 1) * math.tau / 8) for n in range(8)]
    canvas.polygon([(26 + r * math.cos(a), 6 + r * math.sin(a)) for r, a in points], "#ffffff")
    return canvas


def apple(canvas: Canvas, y: float) -> None:
    for radius, colour in ((7, "#7c2230"), (6, "#e2483d")):
        for x in (13.8, 18.2):
            canvas.oval(x, y + 1, radius - 0.8, radius, colour)
    canvas.oval(12.5, y - 1.5, 1.6, 2.2, "#ffb3a0")
    canvas.line([(16, y - 4), (15.5, y - 9)], "#6f4a31", 1.4)
    canvas.oval(19.5, y - 7.5, 3.2, 1.7, "#3f9448")


def flour(canvas: Canvas, y: float) -> None:
    for grow, colour in ((1, "#74503a"), (0, "#fffaf0")):
        canvas.rect(8.5 - grow, y - 5 - grow, 15 + 2 * grow, 15 + 2 * grow, colour, 5)
        canvas.polygon([(11 - grow, y - 10 - grow), (21 + grow, y - 10 - grow), (16, y)], colour)
    canvas.rect(12.5, y - 6.5, 7, 2, "#d9503f")
    canvas.oval(16, y + 2.5, 2, 4, "#e5b845")


def pearl(canvas: Canvas, y: float) -> None:
    for radius, colour in ((7.5, "#6a5a9c"), (6.5, "#e3c8f0")):
        canvas.disc(16, y, radius, colour)
    canvas.disc(15, y - 1, 5, "#fbeeff")
    canvas.disc(13.5, y - 2.5, 1.8, "#ffffff")


def key(canvas: Canvas, y: float, metal: str) -> None:
    for grow, colour in ((1, shade(metal, -0.65)), (0, metal)):
        canvas.disc(9, y, 5.5 + grow, colour)
        for x, top, width, height in ((12, -1.5, 16, 3), (20, 0, 2.6, 5), (25, 0, 3, 6)):
            canvas.rect(x - grow, y + top - grow, width + 2 * grow, height + 2 * grow, colour, 1)
    canvas.disc(9, y, 2.5, shade(metal, -0.65))


def bell(canvas: Canvas, y: float) -> None:
    canvas.disc(16, y + 9.5, 2.8, "#8a5a1c")
    for grow, colour in ((1, "#8a5a1c"), (0, GOLD)):
        canvas.disc(16, y - 10, 2.2 + grow, colour)
        canvas.rect(9 - grow, y - 9 - grow, 14 + 2 * grow, 16, colour, 7)
        canvas.polygon([(9 - grow, y - 1), (23 + grow, y - 1), (27, y + 7), (5, y + 7)], colour)
        canvas.rect(4 - grow, y + 5.5 - grow, 24 + 2 * grow, 3 + 2 * grow, colour, 1.5)
    canvas.line([(7.5, y + 4), (24.5, y + 4)], "#d19c28", 1.2)
    canvas.line([(13.5, y - 6), (12, y - 3), (11.5, y + 1)], "#fff3b8", 1.8)


def kitten(wag: float) -> Canvas:
    canvas = Canvas()
    canvas.oval(17, 27, 9, 2.5, SHADOW)
    for grow, colour in ((0.9, "#6b3a22"), (0, GINGER)):
        canvas.line([(20, 25), (25, 23), (26 + wag, 16)], colour, 2.6 + 2 * grow)
        canvas.oval(15, 22, 5.5 + grow, 5.5 + grow, colour)
        for side in (-1, 1):
            ear = [(7 + grow, 12), (6.5 + grow, 4.5 - 2 * grow), (1 - grow, 9)]
            canvas.polygon([(15 + side * x, y) for x, y in ear], colour)
        canvas.oval(15, 13.5, 7 + grow, 5.6 + grow, colour)
    canvas.oval(15, 23, 2.8, 3.6, "#fff3df")
    canvas.oval(15, 16, 3, 2, "#fff3df")
    canvas.disc(15, 15, 0.8, "#e2687a")
    for x in (11.8, 18.2):
        canvas.oval(x, 13, 1, 1.4, "#232338")
    return canvas


def signpost() -> Canvas:
    canvas = Canvas()
    canvas.oval(18, 28, 8, 2.5, SHADOW)
    canvas.rect(14, 2, 4, 27, shade(WOOD, -0.35), 1)
    canvas.rect(3, 4, 26, 15, shade(WOOD, -0.45), 2.5)
    canvas.rect(4, 5, 24, 12, shade(WOOD, 0.4), 2)
    for y, length in ((8, 17), (12, 12)):
        canvas.rect(7.5, y, length, 1.4, shade(WOOD, -0.4))
    return canvas


def field_gate() -> Canvas:
    """It stands across a way that runs from west to east."""
    canvas = Canvas()
    canvas.rect(13, 3, 12, 29, SHADOW, 2)
    for y in (1, 26):
        canvas.rect(7, y, 18, 5, shade(WOOD, -0.4), 1.5)
    canvas.rect(11, 0, 10, 31, "#6b2c2c", 2)
    for stripe in range(5):
        canvas.rect(12, 1 + stripe * 5.8, 8, 5.8, "#fbf3df" if stripe % 2 else "#d9503f")
    return canvas


def _bars(canvas: Canvas, left: int, right: int) -> None:
    canvas.rect(left, 25, right - left, 3, SHADOW)
    for y in (10, 21):
        canvas.rect(left, y, right - left, 1.8, IRON)
    for x in range(left + 4, right, 8):
        canvas.rect(x - 1, 6, 2, 20, IRON)
        canvas.polygon([(x - 2.2, 7), (x, 2), (x + 2.2, 7)], IRON)


def gate(lock: str) -> Canvas:
    canvas = Canvas()
    for x in range(4, 30, 4):
        canvas.rect(x - 1.1, 2 + abs(x - 16) / 3, 2.2, 26 - abs(x - 16) / 3, "#2e3040", 1)
        canvas.rect(x - 1.1, 2 + abs(x - 16) / 3, 0.9, 26 - abs(x - 16) / 3, "#9296a8")
    for y in (9, 24):
        canvas.rect(1, y, 30, 2.2, "#2e3040")
    for x in (0, 28):
        canvas.rect(x, 2, 4, 28, "#a5a1b8", 1)
    canvas.rect(10, 11, 12, 12, shade(lock, -0.6), 3)
    canvas.rect(11, 12, 10, 10, lock, 2.5)
    canvas.disc(16, 15.8, 1.7, "#232338")
    canvas.rect(15.2, 16, 1.6, 4, "#232338")
    return canvas


def railings(joins: int) -> Canvas:
    canvas = Canvas()
    for side, x in ((WEST, 0), (EAST, 16)):
        if joins & side:
            _bars(canvas, x, x + 16)
    for side, y in ((NORTH, 0), (SOUTH, 16)):
        if joins & side:
            canvas.rect(18, y, 3, 16, SHADOW)
            canvas.rect(15, y, 2, 16, IRON)
            for spike in (4, 12):
                canvas.disc(16, y + spike, 2, IRON)
    if joins != WEST | EAST:
        canvas.rect(12, 6, 8, 21, "#7d8394", 1.5)
        canvas.rect(11, 3, 10, 6, "#c9ccd0", 2)
    return canvas


def bunting() -> Canvas:
    """For an overhead layer."""
    canvas = Canvas()

    def sag(x: float) -> float:
        return 8 + 4 * math.sin(x * math.pi / 32)

    for n, colour in enumerate(("#e2483d", "#ffd650", "#4a9be0")):
        left, right = 1.5 + n * 10.5, 9.5 + n * 10.5
        tip = (left + 4, sag(left + 4) + 9)
        canvas.polygon([(left, sag(left)), (right, sag(right)), tip], colour)
    canvas.line([(x, sag(x)) for x in range(0, 33, 4)], "#74503a", 0.9)
    return canvas
