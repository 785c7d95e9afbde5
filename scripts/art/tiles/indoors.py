"""Floors and walls for rooms. A north wall shows its face, which is two cells high."""

import random
from functools import cache

from ..canvas import Canvas, shade
from ..tileset import Tileset
from . import terrain
from .buildings import PLASTER, TIMBER

BEYOND = "#17151f"  # what lies outside a room, and so its map's background
BOARDS, SLABS, BRICKS, BONE = "#c08d58", "#565b78", "#5b5578", "#d9d6c8"


@cache
def indoors() -> Tileset:
    tiles = Tileset("indoors", columns=16)
    for seed in range(4):
        tiles.add("boards", boards(random.Random(seed)))
    tiles.add("checks", checks())
    for seed in range(8):
        tiles.add("slabs", slabs(random.Random(seed)))
    tiles.add("upper plaster", plaster(upper=True), collides=True)
    tiles.add("lower plaster", plaster(upper=False), collides=True)
    for seed in range(3):
        tiles.add("upper bricks", bricks(random.Random(seed), upper=True), collides=True)
        tiles.add("lower bricks", bricks(random.Random(seed + 3), upper=False), collides=True)
    tiles.add("doormat", doormat(), y_sort=False)
    tiles.add("stairs up", stairs(up=True), y_sort=False)
    tiles.add("stairs down", stairs(up=False), y_sort=False)
    for seed in range(3):
        tiles.add("bones", bones(random.Random(seed)))
        tiles.add("glowcaps", glowcaps(random.Random(seed)))
    terrain.add_terrain(tiles, "beams", lambda patch: wall_top(patch, TIMBER), collides=True)
    terrain.add_terrain(tiles, "coping", lambda patch: wall_top(patch, "#7f7a9c"), collides=True)
    terrain.add_terrain(tiles, "gloom", gloom)
    terrain.add_terrain(tiles, "pool", pool, collides=True, terrain="water")
    return tiles


def boards(rng: random.Random) -> Canvas:
    canvas = Canvas(colour=shade(BOARDS, -0.25))
    for y, tone in zip(range(0, 32, 8), (0.03, -0.03, 0.07, 0), strict=True):
        canvas.rect(0, y, 32, 7.3, shade(BOARDS, tone))
        x = rng.uniform(3, 22)
        canvas.line([(x, y + 4), (x + 7, y + 4)], shade(BOARDS, -0.08), 0.7)
        if rng.random() < 0.4:
            canvas.rect(rng.uniform(3, 29), y, 0.7, 8, shade(BOARDS, -0.25))
    return canvas


def checks() -> Canvas:
    canvas = Canvas(colour="#b98a68")
    for x, y in ((0, 0), (16, 0), (0, 16), (16, 16)):
        canvas.rect(x + 0.3, y + 0.3, 15.4, 15.4, "#ecd6b0" if x == y else "#d9a47c", 1)
    return canvas


def slabs(rng: random.Random) -> Canvas:
    canvas = Canvas(colour=shade(SLABS, -0.25))
    halves = rng.choice(([(0, 0, 32, 32)], [(0, 0, 32, 16), (0, 16, 32, 16)]))
    for x, y, width, height in halves:
        tone = rng.uniform(-0.06, 0.05)
        canvas.rect(x + 0.5, y + 0.5, width - 1, height - 1, shade(SLABS, tone + 0.07), 2.5)
        canvas.rect(x + 0.5, y + 1.5, width - 1, height - 2, shade(SLABS, tone), 2.5)
    if rng.random() < 0.3:
        x = rng.uniform(6, 22)
        canvas.line([(x, 1), (x + 4, 7), (x + 1, 12)], shade(SLABS, -0.25), 0.8)
    return canvas


def plaster(*, upper: bool) -> Canvas:
    canvas = Canvas(colour=shade(PLASTER, -0.04))
    if upper:
        canvas.fill(1 - terrain.Y / 14, "#2a1c3050")
    else:
        canvas.rect(0, 12, 32, 20, shade(TIMBER, -0.1))
        for x in (1.5, 17.5):
            canvas.rect(x, 17, 13, 10, shade(TIMBER, 0.1), 1)
        canvas.rect(0, 11, 32, 3, shade(TIMBER, 0.25))
    return canvas


def bricks(rng: random.Random, *, upper: bool) -> Canvas:
    canvas = terrain.stones(rng, BRICKS, 16, 8)
    if upper:
        canvas.fill(1 - terrain.Y / 32, "#14142880")
    else:
        canvas.rect(0, 26, 32, 6, shade(BRICKS, -0.3))
        canvas.rect(0, 25, 32, 2, shade(BRICKS, 0.15))
    return canvas


def wall_top(patch: terrain.Patch, rim: str) -> Canvas:
    canvas, depth = Canvas(colour=shade(rim, -0.35)), patch.depth(0, (0.01,) * 4)
    for inset, colour in ((1, shade(rim, 0.15)), (2.5, rim), (8, shade(rim, -0.5)), (9.5, BEYOND)):
        canvas.fill(depth > inset, colour)
    return canvas


def gloom(patch: terrain.Patch) -> Canvas:
    """Paint it over a floor, to darken the floor along its walls."""
    canvas = Canvas()
    canvas.fill((1 - patch.depth(0) / 20).clip(0) ** 2, "#14142878")
    return canvas


def pool(patch: terrain.Patch) -> Canvas:
    canvas, depth = Canvas(), patch.depth(4)
    canvas.fill(depth > 0, "#8d89a8")
    canvas.fill(depth > 3, "#2b2c48")
    canvas.fill(patch.depth(4, (9, 3, 3, 3)) > 0, "#2d6f8e")
    for x, y in patch.spots(2, depth > 11, 6):
        terrain.ripple(canvas, x, y, 0.35)
    return canvas


def doormat() -> Canvas:
    canvas = Canvas()
    canvas.fill(terrain.Y / 32, "#fff0b8c0")
    canvas.rect(3, 3, 26, 18, "#4c7a4c", 3)
    canvas.polygon([(9, 8), (23, 8), (16, 17)], "#f5e8cb")
    return canvas


def stairs(*, up: bool) -> Canvas:
    """Going south, they rise into daylight or, going north, sink into the dark."""
    canvas = Canvas(colour="#14142a")
    for step in range(5):
        tone = step * 0.2 if up else (step - 4) * 0.22
        canvas.rect(2, 1 + step * 6.3, 28, 5.3, shade("#9a9ab0", tone))
    return canvas


def bones(rng: random.Random) -> Canvas:
    canvas, x, y = Canvas(), rng.uniform(9, 14), rng.uniform(10, 20)
    tilt = rng.uniform(-5, 5)
    canvas.line([(x, y), (x + 10, y + tilt)], shade(BONE, -0.3), 1.8)
    for end_x, end_y in ((x, y), (x + 10, y + tilt)):
        for knob in (-1, 1):
            canvas.disc(end_x, end_y + knob, 1.4, shade(BONE, -0.3))
    canvas.oval(x - 2, y + 8, 2.5, 1.6, shade(SLABS, 0.2))
    return canvas


def glowcaps(rng: random.Random) -> Canvas:
    canvas = Canvas()
    canvas.fill((1 - (((terrain.X - 16) ** 2 + (terrain.Y - 16) ** 2) ** 0.5) / 16), "#6ff0d870")
    for x, y, size in ((12, 14, 4), (20, 18, 3), (14, 22, 2.2)):
        x += rng.uniform(-2, 2)
        canvas.rect(x - 0.9, y, 1.8, size + 1, "#cfeee8", 0.8)
        canvas.oval(x, y, size, size * 0.62, "#6ff0d8")
    return canvas
