"""Tiles for a map of pointed hexagons. Land is larger than its cell, so that it runs together."""

import math
import random
from functools import cache

import numpy as np

from ..canvas import SHADOW, Canvas, shade
from ..tileset import Tileset
from .terrain import GRASS, ripple, tuft
from .trees import broadleaf, conifer

WIDTH, HEIGHT, SIDE = 44, 52, 26
SIZE, MIDDLE = 72, 36
SEA = "#3d96cc"


@cache
def hexagons() -> Tileset:
    tiles = Tileset("hexagons", 10, offset=((WIDTH - SIZE) // 2, (SIZE - HEIGHT) // 2))
    for seed in range(5):
        frames = (sea(random.Random(seed), n / 4) for n in range(4))
        tiles.add("sea", *frames, collides=True, terrain="water")
    tiles.add("shallows", shallows(), bridge=True, move_cost=3.0, y_sort=False, terrain="ford")
    tiles.add("surf", *(surf(reach) for reach in (5.5, 6.5, 7.5, 6.5)), y_sort=False)
    tiles.add("sand", sand(), bridge=True, move_cost=1.0, terrain="land")
    for seed in range(3):
        tiles.add("grass", grass(random.Random(seed)))
        tiles.add("forest", forest(random.Random(seed)), move_cost=2.0, terrain="forest")
        peaks = mountain(random.Random(seed))
        tiles.add("mountain", peaks, collides=True, terrain="mountain", opaque=True)
    tiles.add("palm", palm())
    tiles.add("hut", hut(), collides=True, terrain="building", opaque=True)
    tiles.add("lighthouse", lighthouse(), collides=True, terrain="building", opaque=True)
    tiles.add("boat", boat(0), boat(1), frame_ms=520)
    tiles.add("pier", pier(), bridge=True, move_cost=0.6, terrain="pier")
    return tiles


def _beyond(canvas: Canvas, rounding: float = 0.01, drop: float = 0) -> np.ndarray:
    """How far outside the cell each point is, with the corners rounded off."""
    x, y = canvas.samples()
    x, y, slope = abs(x - MIDDLE), abs(y - MIDDLE - drop), (HEIGHT - SIDE) / WIDTH
    sides = [x - WIDTH / 2] + [(y + s * x - HEIGHT / 2) / math.hypot(1, s) for s in (slope, -slope)]
    return np.logaddexp.reduce(np.array(sides) / rounding) * rounding


def sea(rng: random.Random, phase: float) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    canvas.fill(_beyond(canvas) < 1.5, shade(SEA, 0.05))
    canvas.fill(_beyond(canvas, 1) < -0.5, shade(SEA, rng.uniform(-0.02, 0.01)))
    for y in (28, 43):
        ripple(canvas, rng.uniform(25, 47), y + rng.uniform(-4, 4), (phase + rng.random()) % 1)
    return canvas


def shallows() -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    canvas.fill((5 - _beyond(canvas, 3)) / 4, "#7ed3dc")
    for x, y in ((27, 30), (43, 27), (37, 42), (26, 44), (48, 39)):
        canvas.oval(x, y, 3.5, 1.6, "#a9e0d6")
    return canvas


def surf(reach: float) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    distance = _beyond(canvas, 3)
    canvas.fill((12 - distance) / 5, "#6cc6dc")
    canvas.fill(distance < reach, "#e9faf6")
    return canvas


def sand() -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    canvas.fill(_beyond(canvas, 3) < 3.8, "#ecd9a0")
    for x, y in ((26, 28), (44, 31), (34, 47), (47, 43), (37, 21)):
        canvas.oval(x, y, 1.4, 0.8, "#d6bf85")
    return canvas


def grass(rng: random.Random) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    canvas.fill(_beyond(canvas, 1.5, 1.5) < 0, "#639f48")
    canvas.fill(_beyond(canvas, 1.5, -0.5) < 0, shade(GRASS, rng.uniform(-0.05, 0.08)))
    for _ in range(4):
        tuft(canvas, rng.uniform(22, 50), rng.uniform(25, 51), rng.choice(("#6aa647", "#a2d46e")))
    return canvas


def forest(rng: random.Random) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    for x, y in ((36, 33), (24, 43), (47, 44), (35, 55)):
        if rng.random() < 0.45:
            conifer(canvas, x, y, 10, "#2c7a55")
        else:
            broadleaf(canvas, x, y, 10, rng.choice(("#3f9448", "#4ea24a")), rng)
    return canvas


def mountain(rng: random.Random) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    canvas.oval(38, 49, 22, 9, SHADOW)
    for x, foot, size in ((34, 48, rng.uniform(19, 22)), (46, 54, rng.uniform(10, 13))):
        peak, front = (x + rng.uniform(-3, 3), foot - size * 1.75), (x + 2, foot + size * 0.3)
        for corner, rock, snow in (
            (x - size, "#a9aab4", "#ffffff"),
            (x + size, "#747a90", "#cfdcee"),
        ):
            face = np.array([peak, (corner, foot), front])
            canvas.polygon(face, rock)
            if size > 15:
                canvas.polygon(face[0] + (face - face[0]) * [[0], [0.3], [0.36]], snow)
    return canvas


def palm() -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    canvas.oval(38, 46, 11, 4, SHADOW)
    canvas.line([(33, 46), (33, 37), (37, 25)], "#9a6b3f", 3.5)
    for dx, dy in ((-15, 5), (15, 6), (-12, -6), (12, -6), (-6, 11), (7, 11), (1, -11)):
        side = np.array([-dy, dx]) * 0.22
        middle = np.array([37 + dx / 2, 22 + dy / 2])
        leaf = [(37, 24), middle + side, (37 + dx, 24 + dy), middle - side]
        canvas.polygon(leaf, "#57ad4c" if dy < 0 else "#3a9049")
    return canvas


def hut() -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    canvas.oval(39, 48, 18, 7, SHADOW)
    canvas.rect(22, 33, 28, 18, "#f5e8cb", 2)
    canvas.rect(32, 40, 8, 11, "#8b5230", 2)
    canvas.polygon([(18, 38), (24, 20), (48, 20), (54, 38)], "#a4432f")
    canvas.polygon([(19, 35), (24, 20), (48, 20), (53, 35)], "#d4643f")
    canvas.line([(24, 21), (48, 21)], "#eb9a6e", 2)
    return canvas


def lighthouse() -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    canvas.oval(40, 50, 16, 6, SHADOW)
    for band in range(5):
        colour = ("#d9503f", "#fbf6ea")[band % 2]
        canvas.rect(25 + band, 45 - band * 7, 22 - band * 2, 8, shade(colour, -0.18), 2)
        canvas.rect(25 + band, 45 - band * 7, 15 - band * 1.4, 8, colour, 2)
    canvas.disc(36, 12, 11, "#fff2a055")
    canvas.rect(31, 9, 10, 8, "#ffe066")
    canvas.rect(27, 16, 18, 2.5, "#4a4e60", 1)
    canvas.polygon([(28, 10), (36, 2), (44, 10)], "#4a4e60")
    return canvas


def boat(bob: float) -> Canvas:
    canvas, y = Canvas(SIZE, SIZE), 42 + bob
    canvas.oval(36, 49, 17, 3.5, "#d5f3fa90")
    canvas.polygon([(19, y), (54, y - 1), (47, y + 7), (25, y + 7)], "#8b5230")
    canvas.line([(36, y), (36, y - 27)], "#5d3a24", 1.5)
    canvas.polygon([(37.5, y - 26), (51, y - 4), (37.5, y - 3)], "#fbf6ea")
    canvas.polygon([(34.5, y - 21), (34.5, y - 3), (23, y - 3)], "#e2674f")
    return canvas


def pier() -> Canvas:
    """It runs from west to east."""
    canvas = Canvas(SIZE, SIZE)
    canvas.rect(14, 26, WIDTH, 26, SHADOW)
    for x in (22, 44):
        canvas.rect(x, 20, 5, 33, "#6f4a31", 2)
    canvas.rect(14, 23, WIDTH, 25, "#7d5536")
    for plank in range(8):
        canvas.rect(14.4 + plank * 5.5, 23, 4.7, 24, shade("#c99a62", plank % 3 * 0.06))
    return canvas
