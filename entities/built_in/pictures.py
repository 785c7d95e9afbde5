"""Pixel art for items, exits and locked doors that have no tile."""

from functools import cache

import arcade
from PIL import Image, ImageDraw

from levels.objects import words

Rgb = tuple[int, int, int]

_PIXELS_A_CELL = 20
_OUTLINE, _SHINE, _WOOD = (40, 32, 48), (255, 255, 245), (150, 104, 60)
_SHADOW = (16, 24, 32, 70)
_COLORS = {
    "gold": (246, 196, 52),
    "silver": (205, 212, 224),
    "iron": (150, 158, 172),
    "red": (226, 66, 62),
    "orange": (244, 140, 48),
    "yellow": (250, 224, 80),
    "green": (80, 200, 104),
    "blue": (72, 140, 240),
    "purple": (172, 100, 228),
}
_GEM_COLOR = (84, 214, 226)

# `o` is the picture's colour, `+` a lighter and `-` a darker shade of it, `*` a glint, `|` wood.
_KEY = """
    ..+++...........
    .+*ooo..........
    +o...oo++++++++o
    +o...oo---oo-oo-
    oo...o-...o-.o-.
    .oooo-....--.o-.
    ..---........--.
"""
_COIN = """
    ...++++...
    .++*oooo-.
    .+*o--oo-.
    +oo-oo+oo-
    +oo-oo+oo-
    +oo-oo+oo-
    +oo-oo+oo-
    .ooo++oo-.
    .-ooooo--.
    ...----...
"""
_GEM = """
    ..+*++oo..
    .+**+oooo.
    ++*+++oo--
    ooo++oo---
    .oo++oo--.
    ..oo+o--..
    ...o+o-...
    ....o-....
"""
_PADLOCK = """
    ..****..
    .*....*.
    .*....*.
    ++++++++
    +oo..oo-
    +oo..oo-
    +ooo.oo-
    --------
"""
_FLAG = """
    **.............
    ||+++++........
    ||+oooo++++++++
    ||+ooo*ooooooo.
    ||+o*****oooo..
    ||+oo***oooo...
    ||+oo*o*ooooo..
    ||-----ooooooo.
    ||.....--------
    ||.............
    ||.............
    ||.............
    ||.............
    ||.............
    ||.............
    ||.............
    ||.............
"""


def item_picture(kind: str) -> arcade.Texture:
    """A key, a coin or else a gem, in any colour that its name has: "red key"."""
    name = words(kind)
    if {"key", "keys"}.intersection(name):
        drawing, usual = _KEY, _COLORS["gold"]
    elif {"coin", "coins", "money"}.intersection(name) or name == ("gold",):
        drawing, usual = _COIN, _COLORS["gold"]
    else:
        drawing, usual = _GEM, _GEM_COLOR
    return _texture(drawing, _color_in(kind, usual), (len(drawing.split()[0]) // 2, 5))


def flag_picture() -> arcade.Texture:
    return _texture(_FLAG, _COLORS["green"], (1, 14))


def add_padlock(sprite: arcade.Sprite, key: str, cell_size: float) -> None:
    """Draw one in the middle of a sprite's picture, in its key's colour."""
    padlock = _texture(_PADLOCK, _color_in(key, _COLORS["gold"]), (4, 4)).image
    side = max(round(padlock.width * cell_size / _PIXELS_A_CELL / sprite.scale_x), 1)
    padlock, picture = padlock.resize((side, side), Image.Resampling.NEAREST), sprite.texture.image
    layer = Image.new("RGBA", picture.size)
    layer.paste(padlock, ((picture.width - side) // 2, (picture.height - side) // 2))
    sprite.texture = arcade.Texture(Image.alpha_composite(picture, layer))


def show(sprite: arcade.Sprite, picture: arcade.Texture, cell_size: float) -> None:
    sprite.texture, sprite.scale = picture, cell_size / _PIXELS_A_CELL


def _color_in(name: str, usual: Rgb) -> Rgb:
    return next((_COLORS[word] for word in words(name) if word in _COLORS), usual)


@cache
def _texture(drawing: str, color: Rgb, origin: tuple[int, int]) -> arcade.Texture:
    """`origin` is the pixel of the drawing that goes in the centre, where the sprite stands."""
    rows = drawing.split()
    lighter = tuple((part + 255) // 2 for part in color)
    darker = tuple(part * 2 // 3 for part in color)
    inks = {"o": color, "+": lighter, "-": darker, "*": _SHINE, "|": _WOOD}
    size = 2 * max(len(rows), len(rows[0])) + 4
    left, top = size // 2 - origin[0], size // 2 - origin[1]
    image = Image.new("RGBA", (size, size), (*_OUTLINE, 0))
    draw = ImageDraw.Draw(image)
    bottom = top + len(rows)
    draw.ellipse((size // 2 - 6, bottom - 1, size // 2 + 5, bottom + 2), _SHADOW)
    pixels = [
        (left + x, top + y, inks[mark])
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark in inks
    ]
    for x, y, _ in pixels:
        draw.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], _OUTLINE)
    for x, y, ink in pixels:
        draw.point((x, y), ink)
    return arcade.Texture(image)
