"""A boat and a bird. Placed in Tiled as a Unit, each tile is animated and has its own profile."""

import math
from functools import cache

from .canvas import Canvas, shade
from .tileset import Tileset

SIZE = 64
FEET = 32, 56  # where the lowest solid pixel is, which is what stands on the unit's position
FRAMES = 6
PROFILES = {
    "boat": "water, ford: 2, others: 0",
    "bird": "water, mountain, building, others: 1",
}
HULL, SAIL, RED, FOAM = "#a3623a", "#fdf8ec", "#e2523f", "#eefcff"
FEATHERS, WING, INK = "#ffffff", "#aebdd2", "#2f3850"


@cache
def movers() -> Tileset:
    """They face right, and the game mirrors them."""
    tiles = Tileset("movers", columns=FRAMES)
    for name, draw, paces in ("boat", boat, (260, 110)), ("bird", bird, (130, 70)):
        for animation, frame_ms in zip(("idle", "walk"), paces, strict=True):
            frames = (draw(n / FRAMES, is_moving=animation == "walk") for n in range(FRAMES))
            settings = {"animation": f"{animation}_right", "profile": PROFILES[name]}
            tiles.add(f"{name} {animation}", *frames, frame_ms=frame_ms, character=name, **settings)
    return tiles


def boat(phase: float, *, is_moving: bool) -> Canvas:
    canvas, swell = Canvas(SIZE, SIZE), math.sin(phase * math.tau)
    deck, belly = 45 - abs(swell), 5 if is_moving else 2
    canvas.oval(32, 55, 24 + swell, 5, f"{FOAM}70")
    if is_moving:
        for ripple in range(3):
            age = (phase + ripple) / 3
            canvas.oval(16 - 13 * age, 55, 3, 1 + 3 * age, f"{FOAM}{round(120 * (1 - age)):02x}")
    canvas.line([(31, deck), (31, deck - 39)], "#5d3a24", 2)
    canvas.polygon([(31, deck - 39), (21, deck - 37 + swell), (31, deck - 34)], "#f7cb45")
    curve = [(n / 8, math.sin(n / 8 * math.pi) * belly) for n in range(9)]
    jib = [(33 + 20 * along + out, deck - 34 + 30 * along - out / 2) for along, out in curve]
    canvas.polygon([*jib, (33, deck - 4)], RED)
    canvas.polygon([(29.5, deck - 33), (29.5, deck - 4), (11, deck - 5)], SAIL)
    canvas.polygon([(29.5, deck - 33), (29.5, deck - 4), (25, deck - 4.2)], shade(SAIL, -0.12))
    canvas.line([(10, deck - 4), (31, deck - 3)], "#5d3a24", 1.5)
    canvas.polygon([(9, deck), (57, deck - 3), (51, 52), (45, 56), (16, 56), (11, 52)], HULL)
    canvas.polygon([(11, 52), (51, 52), (45, 56), (16, 56)], shade(HULL, -0.3))
    canvas.line([(9, deck), (38, deck), (57, deck - 3)], SAIL, 2)
    for x in (21, 30, 39):
        canvas.disc(x, deck + 4.2, 1.4, INK)
    return canvas


def bird(phase: float, *, is_moving: bool) -> Canvas:
    canvas, beat = Canvas(SIZE, SIZE), math.cos(phase * math.tau)
    y = 30 + 1.5 * beat
    canvas.oval(32, 54, 11, 3.5, "#1c2f2a40")
    canvas.oval(32, 54, 6, 2, "#1c2f2a70")  # dark enough to count as its feet

    def wing(x: float, colour: str) -> None:
        rise, sweep = 16 * beat + 4, 6 if is_moving else 2
        wrist, tip = (x + 5, y - rise * 0.6), (x - 6 - sweep, y - rise - 2)
        behind = x - 7, y - rise * 0.45
        outline = [(x + 4, y - 1), wrist, tip, behind, (x - 6, y)]
        canvas.polygon(outline, colour)
        near_tip = [((a + 2 * tip[0]) / 3, (b + 2 * tip[1]) / 3) for a, b in (wrist, behind)]
        canvas.polygon([tip, *near_tip], INK)
        canvas.line(outline, INK, 0.9)

    wing(37, shade(WING, -0.2))
    for grown, colour in (0.9, INK), (0, FEATHERS):
        tail = [(24, y - 2 - grown), (12 - 2 * grown, y - 2 - grown), (14 - grown, y + 3 + grown)]
        canvas.polygon([*tail, (25, y + 4 + grown)], colour)
        canvas.oval(32, y + 1, 11 + grown, 5.5 + grown, colour)
        canvas.disc(43, y - 3, 4.8 + grown, colour)
    canvas.oval(31, y + 4.2, 8, 2, "#dbe4f0")
    canvas.polygon([(46.5, y - 4.5), (55, y - 2), (46.5, y - 0.8)], "#f7a928")
    canvas.disc(44.3, y - 4, 1.1, INK)
    wing(32, WING)
    return canvas
