"""Indoor tiles, and the pictures of things that scripts play: doors, switches, portals, coins."""

import math
import random
from functools import cache

from ..canvas import Canvas, shade
from ..tileset import Tileset
from . import terrain
from .outdoors import WOOD, barrel, chest

FLOOR, IRON, GOLD, DARK = "#70738a", "#4a4e60", "#f7cb45", "#14142860"


@cache
def dungeon() -> Tileset:
    tiles = Tileset("dungeon", columns=16)
    for seed in range(6):
        tiles.add("floor", floor(random.Random(seed)))
    for upright, prefix in ((False, ""), (True, "upright ")):
        tiles.add(f"{prefix}door", door(upright, shut=True))
        tiles.add(f"{prefix}open door", door(upright, shut=False))
    tiles.add("switch up", switch("#e2483d", 3), y_sort=False)
    tiles.add("switch down", switch("#5fc75a", 0))
    tiles.add("exit", stairs(), y_sort=False)
    tiles.add("portal", *(portal(n / 6) for n in range(6)), frame_ms=110, y_sort=False)
    tiles.add("coin", *(coin(width) for width in (7, 5, 1.8, 5)), frame_ms=150)
    tiles.add("torch", *(torch(sway) for sway in (0, 1, -0.8)), frame_ms=180)
    for name, draw in {"crate": crate, "cask": barrel, "treasure": chest}.items():
        tiles.add(name, draw(), collides=True)
    terrain.add_terrain(tiles, "wall", wall, collides=True)
    terrain.add_terrain(tiles, "carpet", carpet)
    return tiles


def floor(rng: random.Random) -> Canvas:
    canvas = Canvas(colour=shade(FLOOR, -0.2))
    for x, y in ((0, 0), (16, 0), (0, 16), (16, 16)):
        tone = rng.uniform(-0.06, 0.06)
        canvas.rect(x + 0.5, y + 0.5, 15, 15, shade(FLOOR, tone + 0.08), 2)
        canvas.rect(x + 0.5, y + 1.5, 15, 14, shade(FLOOR, tone), 2)
        if rng.random() < 0.15:
            canvas.line([(x + 4, y + 1), (x + 7, y + 6), (x + 5, y + 9)], shade(FLOOR, -0.2), 0.7)
    return canvas


def wall(patch: terrain.Patch) -> Canvas:
    side = terrain.stones(patch.random, "#4d4862", 8, 4, 0.7)
    return terrain.raised(patch, 2, side, Canvas(colour="#28253a"), "#a5a1b8")


def carpet(patch: terrain.Patch) -> Canvas:
    canvas, depth = Canvas(), patch.depth(2, (1, 1, 1, 1))
    for inset, colour in ((0, "#76283a"), (2, "#dba94a"), (3.2, "#a3384a")):
        canvas.fill(depth > inset, colour)
    diamond = abs(terrain.X - 16) + abs(terrain.Y - 16)
    canvas.fill((diamond < 7) & (diamond > 4.5), "#b94d55")
    return canvas


def door(upright: bool, *, shut: bool) -> Canvas:
    """It stands in a wall that runs from west to east or, if upright, from north to south."""
    canvas = Canvas()

    def part(along: float, across: float, length: float, width: float, colour: str) -> None:
        box = (across, along, width, length) if upright else (along, across, length, width)
        canvas.rect(*box, colour, 1)

    part(0, 9, 32, 17, DARK if shut else "#14142828")
    if shut:
        for plank in range(5):
            part(1 + plank * 6, 6, 5.6, 17, shade(WOOD, -0.1 * (plank % 2)))
        for band in (8.5, 18):
            part(1, band, 30, 2.4, IRON)
        part(13, 11.5, 6, 6, GOLD)
    for post in (0, 28):
        part(post, 4, 4, 21, "#a5a1b8")
    return canvas


def switch(colour: str, height: float) -> Canvas:
    canvas = Canvas()
    canvas.rect(3, 4, 26, 25, IRON, 4)
    canvas.rect(4.5, 5.5, 23, 22, "#9296a8", 3)
    canvas.oval(16, 17, 9.5, 8.5, "#2e3040")
    canvas.oval(16, 17, 8, 7, shade(colour, -0.35))
    canvas.oval(16, 17 - height, 8, 7, colour)
    canvas.oval(14, 14.5 - height, 3, 1.8, shade(colour, 0.45))
    return canvas


def stairs() -> Canvas:
    canvas = Canvas(colour="#3a3850")
    for step in range(5):
        canvas.rect(3, 2 + step * 6, 26, 5, shade("#a9b894", 0.95 - step * 0.25))
    arrow = [(16, 6), (25, 16), (19.5, 16), (19.5, 25), (12.5, 25), (12.5, 16), (7, 16)]
    canvas.polygon(arrow, "#2fa553")
    return canvas


def portal(phase: float) -> Canvas:
    canvas = Canvas()
    for radius, colour in ((16, "#b07cff48"), (13.5, "#d3b5ff"), (12, "#5a2fb0"), (6, "#2f1a6e")):
        canvas.disc(16, 16, radius, colour)
    for arm in range(3):
        turns = [(step, (arm + phase) * math.tau / 3 - step * 0.3) for step in range(1, 12)]
        canvas.line(
            [(16 + r * math.cos(a), 16 + r * math.sin(a)) for r, a in turns], "#9fe8ff", 1.4
        )
    return canvas


def coin(width: float) -> Canvas:
    canvas = Canvas()
    canvas.oval(17, 26, width * 0.7 + 1, 2, DARK)
    canvas.oval(16, 15, width + 0.8, 8, "#b57f1e")
    canvas.oval(16, 15, width, 7, GOLD)
    canvas.oval(16, 15, width * 0.6, 4.6, "#ffe892")
    canvas.rect(15.3, 12, 1.4, 6, "#d19c28")
    return canvas


def torch(sway: float) -> Canvas:
    """To hang on the south face of a wall."""
    canvas = Canvas()
    for radius in (14, 10, 7):
        canvas.disc(16, 17, radius + sway / 2, "#ffb84a20")
    canvas.rect(14.8, 19, 2.4, 8, WOOD, 1)
    for size, colour in ((3.4, "#ee6a2e"), (2, "#ffd650")):
        canvas.disc(16, 20 - size, size, colour)
        tip = (16 + sway, 19 - size * 3)
        canvas.polygon([(16 - size, 19.5 - size), tip, (16 + size, 19.5 - size)], colour)
    return canvas


def crate() -> Canvas:
    canvas = Canvas()
    canvas.rect(5, 6, 27, 26, DARK, 3)
    canvas.rect(2, 4, 27, 25, shade(WOOD, -0.4), 1.5)
    canvas.rect(2, 2, 27, 21, shade(WOOD, 0.2), 1.5)
    canvas.rect(5, 5, 21, 15, shade(WOOD, -0.15))
    canvas.line([(5, 5), (26, 20)], shade(WOOD, 0.15), 3)
    canvas.line([(5, 20), (26, 5)], shade(WOOD, 0.25), 3)
    return canvas
