"""The main tileset: ground, terrains, bridges, fences and small things."""

import math
import random
from functools import cache

from ..canvas import SHADOW, Canvas, shade
from ..tileset import EAST, NORTH, SIDES, SOUTH, WEST, Tileset
from . import terrain

WOOD = "#b9834f"
ROAD_COST, MUD_COST, CROP_COST = 0.6, 3.0, 2.0


@cache
def outdoors() -> Tileset:
    tiles = Tileset("outdoors", columns=24)
    for variant in range(6):
        tiles.add("grass", terrain.grass(variant))
    for variant in range(3):
        tiles.add("gravel", terrain.road(terrain.Patch(255, variant)))
    for seed, colour in enumerate(("#ffffff", "#ffe066", "#ff9db5", "#c3b2ff")):
        tiles.add("flowers", flowers(random.Random(seed), colour))
    tiles.add("mushrooms", mushrooms())
    tiles.add("lily", lily())
    tiles.add("reeds", reeds())
    tiles.add("cabbages", crop(wheat=False), move_cost=CROP_COST)
    tiles.add("wheat", crop(wheat=True), move_cost=CROP_COST)
    for name, draw in {"rock": rock, "barrel": barrel, "hay": hay, "chest": chest}.items():
        tiles.add(name, draw(), collides=True)
    for facing in (1, -1):
        tiles.add("sheep", sheep(facing, 0), sheep(facing, 2), frame_ms=1040, collides=True)
    tiles.add("campfire", *(campfire(n) for n in range(4)), collides=True)
    for name, rails in {"": (0, 1), " north": (0,), " south": (1,), " middle": ()}.items():
        tiles.add(f"bridge{name}", bridge(rails), bridge=True, move_cost=ROAD_COST)
    for name, rails in {"": (0, 1), " west": (0,), " east": (1,)}.items():
        tiles.add(f"upright bridge{name}", bridge(rails, True), bridge=True, move_cost=ROAD_COST)
    for joins in sorted({joins & SIDES for joins in range(256)}):
        tiles.add("fence", fence(joins), joins=joins, collides=True)
    terrain.add_terrain(tiles, "road", terrain.road, move_cost=ROAD_COST)
    terrain.add_terrain(tiles, "mud", terrain.mud, move_cost=MUD_COST)
    terrain.add_terrain(tiles, "water", terrain.water, frames=4, collides=True, terrain="water")
    terrain.add_terrain(tiles, "hedge", terrain.hedge, collides=True)
    terrain.add_terrain(tiles, "rampart", terrain.rampart, collides=True)
    terrain.add_terrain(tiles, "paving", terrain.paving, move_cost=ROAD_COST)
    terrain.add_terrain(tiles, "meadow", terrain.meadow)
    return tiles


def flowers(rng: random.Random, colour: str) -> Canvas:
    canvas = Canvas()
    for left, top in rng.sample([(8, 8), (22, 10), (10, 22), (23, 23)], 3):
        x, y = left + rng.uniform(-3, 3), top + rng.uniform(-3, 3)
        terrain.tuft(canvas, x, y + 4.5, "#559644")
        for petal in range(5):
            turn = petal * math.tau / 5
            canvas.disc(x + 1.6 * math.sin(turn), y - 1.5 * math.cos(turn), 1.15, colour)
        canvas.disc(x, y, 0.9, "#f0a030")
    return canvas


def mushrooms() -> Canvas:
    canvas = Canvas()
    for x, y, size in ((12, 15, 4), (20, 20, 3)):
        canvas.oval(x + 1, y + 5, size, 1.5, SHADOW)
        canvas.rect(x - 1.2, y, 2.4, 5, "#f4ead2", 1)
        canvas.oval(x, y, size, size * 0.7, "#d9503f")
        canvas.disc(x - 1.3, y - 0.7, 0.8, "#ffffff")
        canvas.disc(x + 1.5, y + 0.2, 0.6, "#ffffff")
    return canvas


def lily() -> Canvas:
    canvas = Canvas()
    for x, y, size in ((13, 14, 5), (21, 21, 3.5)):
        canvas.oval(x + 0.5, y + 1, size, size * 0.75, "#2f7fae70")
        canvas.oval(x, y, size, size * 0.75, "#62b35a")
        canvas.line([(x, y), (x + size * 0.9, y + 1.5)], "#3f8c55")
    canvas.disc(12, 12.5, 2.2, "#ffc4d6")
    canvas.disc(12, 12.5, 0.9, "#ffe066")
    return canvas


def reeds() -> Canvas:
    canvas = Canvas()
    for x, y, lean in ((11, 22, -2), (16, 20, 0.5), (21, 24, 2)):
        terrain.tuft(canvas, x, y, "#4d8f45", 7)
        canvas.line([(x, y), (x + lean, y - 11)], "#477f3d")
        canvas.oval(x + lean, y - 11, 1.2, 2.8, "#7a4d2c")
    return canvas


def crop(*, wheat: bool) -> Canvas:
    canvas = Canvas(colour="#93693f")
    for y in (8, 24):
        canvas.rect(0, y + 3, 32, 4, "#7b5535")
        canvas.rect(0, y - 6, 32, 1.5, "#a27848")
        if wheat:
            for n, x in enumerate(range(2, 32, 4)):
                canvas.line([(x, y + 6), (x, y - 2)], "#c99a35")
                canvas.oval(x, y - 3 + n % 2 * 2, 1.6, 4, ("#f2cf5b", "#e5b845")[n % 2])
        else:
            for x in (8, 24):
                canvas.oval(x + 1, y + 2.5, 6, 4.5, SHADOW)
                canvas.oval(x, y, 6, 5, "#4c9a4c")
                canvas.disc(x, y - 0.7, 3.6, "#8fd070")
                canvas.disc(x - 0.7, y - 1.4, 1.8, "#c0e897")
    return canvas


def rock() -> Canvas:
    canvas = Canvas()
    canvas.oval(18, 23, 13, 6.5, SHADOW)
    canvas.polygon([(3, 21), (6, 10), (14, 5), (23, 8), (28, 19), (24, 26), (9, 27)], "#7d8394")
    canvas.polygon([(4, 19), (6, 10), (14, 5), (23, 8), (24, 16), (15, 21)], "#a9aeb8")
    canvas.polygon([(7, 11), (14, 6), (20, 8.5), (13, 14)], "#c9ccd0")
    terrain.tuft(canvas, 8, 28, "#5a9c46", 5)
    return canvas


def barrel() -> Canvas:
    canvas = Canvas()
    canvas.oval(19, 25, 11, 5, SHADOW)
    for y, colour in ((23, "#8c5c36"), (20, "#555a66"), (18, "#a06c3f"), (14, "#555a66")):
        canvas.oval(16, y, 9.5, 6, colour)
    canvas.oval(16, 12, 9.5, 6, "#a06c3f")
    canvas.oval(16, 10, 8.5, 5, "#d0a068")
    canvas.oval(16, 10, 6.8, 3.7, WOOD)
    return canvas


def hay() -> Canvas:
    canvas = Canvas()
    canvas.rect(6, 14, 25, 16, SHADOW, 5)
    canvas.rect(3, 9, 25, 18, "#cc9f3a", 4)
    canvas.rect(3, 6, 25, 13, "#f0cf62", 4)
    for x in (10, 21):
        canvas.line([(x, 6), (x, 27)], "#9c6f2e", 1.2)
    return canvas


def chest() -> Canvas:
    canvas = Canvas()
    canvas.rect(7, 16, 23, 13, SHADOW, 4)
    canvas.rect(5, 13, 22, 13, "#7e4526", 2)
    canvas.rect(5, 6, 22, 11, "#b0653a", 4)
    for x in (8, 21.5):
        canvas.rect(x, 6, 2.5, 20, "#f2c545")
    canvas.rect(5, 16, 22, 1.2, "#4d2b1c")
    canvas.rect(14, 14, 4, 6, "#ffe27a", 1)
    return canvas


def sheep(facing: int, nod: float) -> Canvas:
    canvas = Canvas()
    canvas.oval(17, 25, 12, 4, SHADOW)
    for x in (11, 19):
        canvas.rect(x, 20, 2.4, 6, "#4a4450", 1)
    for colour, lift in (("#d6d3d4", 0), ("#fbf8f0", 1.6)):
        for x, y in ((10, 17), (13, 13), (19, 13), (22, 17), (18, 18), (14, 18)):
            canvas.disc(x, y - lift, 5 - lift / 3, colour)
    head = 16 + facing * 10
    canvas.oval(head, 16 + nod, 3.6, 4.4, "#4a4450")
    canvas.oval(head, 13.5 + nod, 5.6, 1.3, "#4a4450")
    canvas.disc(head - facing * 0.5, 12 + nod, 2.4, "#fbf8f0")
    return canvas


def campfire(frame: int) -> Canvas:
    canvas, sway = Canvas(), (0, 1.5, 0.3, -1.5)[frame]
    canvas.oval(16, 20, 15, 11, "#ffc85a38")
    canvas.oval(16, 21, 9, 6, "#4a3b36")
    for stone in range(9):
        turn = stone * math.tau / 9
        canvas.oval(16 + 10 * math.cos(turn), 21 + 6.5 * math.sin(turn), 3, 2.3, "#a2a5ad")
    for size, colour in ((5.5, "#ee6a2e"), (3.2, "#ffd650")):
        canvas.disc(16, 24 - size, size, colour)
        tip = (16 + sway, 22 - size * 3 - frame % 2 * 2)
        canvas.polygon([(16 - size, 23 - size), tip, (16 + size, 23 - size)], colour)
    return canvas


def bridge(rails: tuple[int, ...], upright: bool = False) -> Canvas:
    """A deck that is crossed from west to east, or north to south. Rail 0 is the first side."""
    canvas = Canvas()

    def board(along: float, across: float, length: float, width: float, colour: str) -> None:
        box = (across, along, width, length) if upright else (along, across, length, width)
        canvas.rect(*box, colour)

    start, end = 2 if 0 in rails else 0, 29 if 1 in rails else 32
    board(0, start, 32, 32 - start, SHADOW)
    board(0, start, 32, end - start, shade(WOOD, -0.35))
    for plank, tone in enumerate((0.2, 0.1, 0.26, 0.14)):
        board(plank * 8 + 0.5, start, 7, end - start, shade(WOOD, tone))
    for rail in rails:
        across = (1, 25.5)[rail]
        board(0, across + 2, 32, 2.5, SHADOW)
        board(0, across, 32, 3, shade(WOOD, -0.25))
        board(0, across, 32, 1.2, WOOD)
        for post in (5.5, 21.5):
            board(post, across - 1, 5, 5.5, shade(WOOD, -0.42))
            board(post + 0.5, across - 1, 4, 3.5, shade(WOOD, 0.05))
    return canvas


def fence(joins: int) -> Canvas:
    canvas, pale = Canvas(), shade(WOOD, 0.3)
    for side, x in ((WEST, 0), (EAST, 16)):
        if joins & side:
            canvas.rect(x, 22, 16, 3, SHADOW)
            for y in (10, 16):
                canvas.rect(x, y, 16, 3.5, shade(WOOD, -0.25))
                canvas.rect(x, y, 16, 2.2, pale)
    for side, y in ((NORTH, 0), (SOUTH, 16)):
        if joins & side:
            canvas.rect(18, y, 3, 16, SHADOW)
            canvas.rect(14.2, y, 3.6, 16, shade(WOOD, -0.25))
            canvas.rect(14.2, y, 2.3, 16, pale)
    canvas.oval(18, 23.5, 4.5, 2.2, SHADOW)
    canvas.rect(13, 6, 6, 18, shade(WOOD, -0.22), 2)
    canvas.rect(13, 5, 6, 4.5, shade(WOOD, 0.42), 2)
    return canvas
