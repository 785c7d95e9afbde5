"""Pictures for a script's `Coin` or `Key` that has none of its own. Each tile has that class."""

from collections.abc import Callable
from functools import cache, partial

from ..canvas import Canvas, shade
from ..tileset import Tileset
from .dungeon import GOLD
from .things import BOB, apple, floating, key


@cache
def pickups() -> Tileset:
    drawings: dict[str, Callable[[Canvas, float], None]] = {
        "Coin": coin,
        "Key": partial(key, metal=GOLD),
        "Gem": gem,
        "Heart": heart,
        "Potion": potion,
        "Apple": apple,
    }
    tiles = Tileset("pickups", columns=len(drawings))
    for name, draw in drawings.items():
        frames = (floating(draw, frame) for frame in range(len(BOB)))
        tiles.add(name, *frames, frame_ms=200, class_name=name)
    return tiles


def coin(canvas: Canvas, y: float) -> None:
    for radius, colour in ((9, "#8a5a1c"), (8, GOLD), (5.5, shade(GOLD, -0.2)), (4.5, GOLD)):
        canvas.disc(16, y, radius, colour)
    canvas.rect(15, y - 3, 2, 6, "#fff6c0", 1)


def gem(canvas: Canvas, y: float) -> None:
    outline = (-5, -7), (5, -7), (9, -2), (0, 8), (-9, -2)
    for scale, colour in ((1.15, "#1f5f78"), (1, "#54d6e2")):
        canvas.polygon([(16 + x * scale, y + down * scale) for x, down in outline], colour)
    canvas.polygon([(12, y - 2), (16, y - 7), (20, y - 2), (16, y + 8)], "#b4f2f7")


def heart(canvas: Canvas, y: float) -> None:
    for grow, colour in ((1, "#7c2230"), (0, "#e2483d")):
        for x in (11.8, 20.2):
            canvas.disc(x, y - 3, 5 + grow, colour)
        canvas.polygon([(7.6 - grow, y), (24.4 + grow, y), (16, y + 8.5 + 1.5 * grow)], colour)
    canvas.disc(10.5, y - 4.5, 1.6, "#ffb3a0")


def potion(canvas: Canvas, y: float) -> None:
    for grow, colour in ((1, "#3c3358"), (0, "#e3ecf7")):
        canvas.disc(16, y + 2, 7 + grow, colour)
        canvas.rect(13.5 - grow, y - 9, 5 + 2 * grow, 6, colour)
    canvas.disc(16, y + 2.5, 5.6, "#ac64e4")
    canvas.rect(13, y - 11, 6, 3, "#96683c", 1)
    canvas.disc(13.5, y + 0.5, 1.4, "#ffffff")
