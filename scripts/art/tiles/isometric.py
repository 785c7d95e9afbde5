"""Tiles for an isometric map. Walls are low, so that they hide little of whoever is behind them."""

import random
from functools import cache

from ..canvas import Canvas, Points, shade
from ..tileset import Tileset
from .terrain import GRASS, ripple, tuft
from .trees import broadleaf, conifer

WIDTH, HEIGHT, TALL = 64, 32, 96
STONE = "#c3c0b8"
BLEED = 0.035  # ground overlaps its neighbours by a pixel, or its soft edge would show as a line


@cache
def isometric() -> Tileset:
    tiles = Tileset("isometric", columns=12)
    for seed in range(4):
        rng = random.Random(seed)
        tiles.add("grass", grass(rng))
        tiles.add("flagstones", slabs(rng, "#d8cdb4", 2, 2), move_cost=0.6)
        tiles.add("road", speckled(rng, "#e5cc96"), move_cost=0.6)
        tiles.add("mud", speckled(rng, "#876643"), move_cost=3.0)
        tiles.add("tree", tree(rng, seed), collides=True)
    for name, banks in {"": "", " x": "x", " y": "y", " xy": "xy"}.items():
        for seed in range(2):
            frames = (moat(random.Random(seed), banks, n / 4) for n in range(4))
            tiles.add(f"moat{name}", *frames, collides=True, terrain="water")
    for name, planks in {"bridge x": (4, 1), "bridge y": (1, 4)}.items():
        tiles.add(name, slabs(random.Random(0), "#c08d58", *planks), bridge=True, move_cost=0.6)
    for name, height in {"wall": 16, "hall": 30}.items():
        tiles.add(name, wall(height), collides=True)
    tiles.add("tower", tower(36, "#c8553f"), collides=True)
    tiles.add("spire", tower(46, "#5580b4"), collides=True)
    tiles.add("crates", crates(), collides=True)
    return tiles


def at(x: float, y: float, z: float = 0) -> tuple[float, float]:
    """The pixel of a point in the cell. x and y run from 0 to 1, and z is in pixels."""
    return (1 + x - y) * WIDTH / 2, TALL - HEIGHT + (x + y) * HEIGHT / 2 - z


def level(x: float, y: float, across: float, down: float, z: float = 0) -> Points:
    return [at(x, y, z), at(x + across, y, z), at(x + across, y + down, z), at(x, y + down, z)]


def ground(colour: str) -> Canvas:
    canvas = Canvas(WIDTH, TALL)
    canvas.polygon(level(-BLEED, -BLEED, 1 + 2 * BLEED, 1 + 2 * BLEED), colour)
    return canvas


def block(
    canvas: Canvas, x: float, y: float, size: float, base: float, top: float, colour: str
) -> None:
    near = (x + size, y + size)
    for corner, tone in (((x, y + size), -0.2), ((x + size, y), -0.42)):
        face = [at(*corner, base), at(*near, base), at(*near, top), at(*corner, top)]
        canvas.polygon(face, shade(colour, tone))
        for course, z in enumerate(range(int(base) + 5, int(top) - 1, 5)):
            mortar = shade(colour, tone - 0.1)
            canvas.line([at(*corner, z), at(*near, z)], mortar, 0.6)
            for along in (0.2 + course % 2 * 0.25, 0.7 + course % 2 * 0.25):
                joint = [a + (b - a) * along for a, b in zip(corner, near, strict=True)]
                canvas.line([at(*joint, z), at(*joint, z - 5)], mortar, 0.6)
    canvas.polygon(level(x, y, size, size, top), shade(colour, 0.15))


def grass(rng: random.Random) -> Canvas:
    canvas = ground(shade(GRASS, rng.uniform(-0.03, 0.04)))
    for _ in range(3):
        spot = at(rng.uniform(0.2, 0.9), rng.uniform(0.2, 0.9))
        tuft(canvas, *spot, rng.choice(("#6fab4a", "#9ccf69")))
    if rng.random() < 0.4:
        canvas.disc(*at(0.4, 0.6), 1.2, "#fff6c8")
    return canvas


def speckled(rng: random.Random, colour: str) -> Canvas:
    canvas = ground(colour)
    for _ in range(6):
        spot, size = at(rng.uniform(0.15, 0.85), rng.uniform(0.15, 0.85)), rng.uniform(1, 3)
        canvas.oval(*spot, size, size / 2, shade(colour, rng.choice((-0.14, 0.14))))
    return canvas


def slabs(rng: random.Random, colour: str, columns: int, rows: int) -> Canvas:
    canvas = ground(shade(colour, -0.18))
    for column in range(columns):
        for row in range(rows):
            slab = level(
                column / columns + 0.02, row / rows + 0.02, 1 / columns - 0.04, 1 / rows - 0.04
            )
            canvas.polygon(slab, shade(colour, rng.uniform(-0.05, 0.15)))
    return canvas


def moat(rng: random.Random, banks: str, phase: float) -> Canvas:
    """`banks` names the axes along which the cell before this one is dry."""
    canvas = ground("#4aa8d6")
    ripple(canvas, *at(rng.uniform(0.45, 0.7), rng.uniform(0.45, 0.7)), (phase + rng.random()) % 1)
    for depth, colour in ((0.42, "#6cc3de"), (0.28 + abs(phase - 0.5) / 10, "#dff5f3"), (0.22, "")):
        if "x" in banks:
            canvas.polygon(level(0, 0, depth, 1), colour or "#6d563f")
        if "y" in banks:
            canvas.polygon(level(0, 0, 1, depth), colour or "#94744e")
    return canvas


def wall(height: int) -> Canvas:
    canvas = Canvas(WIDTH, TALL)
    block(canvas, -0.01, -0.01, 1.02, 0, height, STONE)
    canvas.polygon(level(0.08, 0.08, 0.84, 0.84, height), shade(STONE, 0.02))
    for x, y in ((0.02, 0.02), (0.72, 0.02), (0.02, 0.72), (0.72, 0.72)):
        block(canvas, x, y, 0.26, height, height + 4, shade(STONE, 0.2))
    return canvas


def tower(height: int, roof: str) -> Canvas:
    canvas = Canvas(WIDTH, TALL)
    block(canvas, 0, 0, 1, 0, height, STONE)
    for x, y in ((0.5, 1), (1, 0.5)):
        left, top = at(x, y, height - 7)
        canvas.rect(left - 2, top, 4, 9, "#38344a", 2)
    peak, front = at(0.5, 0.5, height + 26), at(1.03, 1.03, height)
    canvas.polygon([peak, at(0, 1, height), front], shade(roof, 0.08))
    canvas.polygon([peak, at(1, 0, height), front], shade(roof, -0.28))
    x, y = peak
    canvas.line([peak, (x, y - 8)], "#4a4e60")
    canvas.polygon([(x, y - 8), (x + 10, y - 5.5), (x, y - 3)], "#f7cb45")
    return canvas


def crates() -> Canvas:
    canvas = Canvas(WIDTH, TALL)
    block(canvas, 0.1, 0.15, 0.48, 0, 16, "#c99a62")
    block(canvas, 0.5, 0.52, 0.38, 0, 11, "#d6ab70")
    return canvas


def tree(rng: random.Random, kind: int) -> Canvas:
    canvas, foot = Canvas(WIDTH, TALL), at(0.6, 0.6)
    if kind % 2:
        conifer(canvas, *foot, 19 + kind, "#2c7a55")
    else:
        broadleaf(canvas, *foot, 21, ("#3f9448", "#e2923a")[kind // 2], rng)
    return canvas
