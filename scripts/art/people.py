"""The bundled characters: a sheet for each look, and a tileset of them for placing in Tiled."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from entities.animation.looks import FEET, FRAME_SIZE, LOOKS, ROWS

from .canvas import shade
from .figure import OUTLINE, Figure, Vector
from .tileset import Tile, Tileset

CELL = 32  # pixels
FAIR, TAN, BROWN, DARK = "#ffd7b0", "#efb987", "#c98d5e", "#9a6442"
LEATHER, WOOD, STEEL, GOLD = "#7b4c30", "#a06b3c", "#c3ccd9", "#f5c443"
GREEN = "#a6c93c"
WHITE, BONE, RED, BLUE = "#f7f3e8", "#efe9d4", "#d9433a", "#3f86e0"


class Pose(NamedTuple):
    bob: int = 0  # pixels by which the body is raised
    stride: float = 0  # from -1 to 1: how far forward the left foot is
    lift: float = 0  # from -1 to 1: which foot is in the air
    hand: Vector | None = None  # the hand that acts: outwards, forwards and up from its shoulder
    tool: Vector = (0.12, 0.36, 0.93)  # the way that what it holds points
    lean: float = 0
    blink: bool = False


# The columns of a sheet, in the order of entities.animation.looks.ANIMATIONS.
POSES = [
    Pose(),
    Pose(bob=-1),
    Pose(blink=True),
    *(
        Pose(bob=(1, 0, 0)[step % 3], stride=math.sin(turn), lift=math.cos(turn))
        for step in range(6)
        for turn in [step * math.tau / 6]
    ),
    Pose(hand=(4.6, 5, 6.6), tool=(0.1, 0, 1)),
    Pose(hand=(6.6, 6.5, 4.6), tool=(0.25, 0, 1)),
    Pose(hand=(4, -1.5, 4), tool=(0.2, -0.6, 0.8), lean=-1, stride=0.4),
    Pose(hand=(1, 4.5, 0.5), tool=(0, 0.6, 0.8), lean=1, stride=-0.6),
    Pose(hand=(-1, 3.5, -2), tool=(-0.4, 0.7, 0), lean=2, stride=-0.9, bob=-1),
]

Drawing = Callable[[Figure], None]
Tool = Callable[[Figure, Callable[[float], Vector]], None]
"""Is given a function from a distance along the tool to a point."""


# Heads. Each is drawn from the middle of the head, which is about 7 pixels in radius.


def hair(colour: str, style: str = "short") -> Drawing:
    def draw(figure: Figure) -> None:
        nape = -9 if style == "long" else -4.2

        def grows(x, y, z):
            fringe = 2.9 + 0.9 * ((x + 20.6) % 4 < 2) - 0.035 * x**2
            if style == "bald":
                return (y < 2.2) & (z < 2) & (z > nape)
            return (z > fringe) | ((y < 2.6) & (z > -1.5)) | ((y < 0.2) & (z > nape))

        figure.ball((0, -0.3, 0.5), (8.2, 7.7, 7.4), colour, where=grows)
        if style == "long":
            figure.ball((0, -3.4, -3.5), (7.6, 4.4, 6), colour)
        elif style == "bun":
            figure.ball((0, -4.5, 8.2), (4.2, 3.6, 3.2), shade(colour, -0.1))
            figure.ball((0, -3.4, 6.6), (4.4, 4, 1.4), "#d4577f")
        elif style == "pigtails":
            for side in -1, 1:
                figure.ball((side * 8.8, -2, -1.5), (2.3, 2.3, 3.6), colour)
                figure.ball((side * 8, -1.4, 2), 1.6, RED)
        elif style == "tufted":
            for x, lean, top in (-3, -2, 8.6), (0.5, 0.5, 9.6), (3.6, 2.4, 8.2):
                figure.rod((x, 0.5, 5.6), (x + lean, -1.5, top), 2.4, colour, tip=0.8)

    return draw


def beard(colour: str, length: float) -> Drawing:
    def draw(figure: Figure) -> None:
        figure.ball((0, 3.6, -4), (5.6, 4, length), colour, where=lambda x, y, z: z < 1.4)

    return draw


def brimmed_hat(colour: str, band: str, brim: float = 10.5) -> Drawing:
    def draw(figure: Figure) -> None:
        figure.ball((0, -0.8, 4.8), (brim, brim - 1.5, 1.2), colour)
        ribbon = band, lambda x, y, z: z < 2.4
        figure.ball((0, -0.8, 5), (6.4, 6, 5.4), colour, ribbon, where=lambda x, y, z: z > 0)

    return draw


def pointed_hat(figure: Figure) -> None:
    figure.ball((0, -0.8, 4.8), (10.5, 9, 1.2), "#6a4fc4")
    figure.ball((0, -0.8, 6), (6.2, 6, 2), GOLD)
    figure.ball((0, -0.8, 7.6), (5.4, 5.2, 2.6), "#6a4fc4")
    figure.rod((0, -1, 9), (1, -2.5, 14), 3.8, "#6a4fc4", tip=1.6)
    figure.rod((1, -2.5, 14), (4, -5, 14), 1.6, "#6a4fc4", tip=0.9)


def bakers_hat(figure: Figure) -> None:
    figure.ball((0, -0.6, 5.6), (7, 6.6, 3), shade(WHITE, -0.08))
    for x, y in (-4, 0), (4, 0), (0, -4), (0, 2.4):
        figure.ball((x, y - 0.6, 10), (4.2, 4.2, 3.4), WHITE)


def feather(colour: str) -> Drawing:
    return lambda figure: figure.rod((5, 1, 7), (8, -3, 12), 1.7, colour, tip=0.9)


def hood(colour: str) -> Drawing:
    def draw(figure: Figure) -> None:
        def cloth(x, y, z):
            return (y < 2.4) | (z > 4.6 - 0.05 * x**2)

        figure.ball((0, -0.3, 0.6), (8.9, 8.4, 8.1), colour, where=cloth)
        figure.rod((0, -5, 4), (0, -9.6, 3), 3.4, colour, tip=1)

    return draw


def mask(figure: Figure) -> None:
    figure.ball((0, 0.2, 0), (7.7, 7.2, 7), "#b8404a", where=lambda x, y, z: z < -2.2)


def helmet(plume: str) -> Drawing:
    def draw(figure: Figure) -> None:
        def steel(x, y, z):
            return (z > 2.6) | ((y < 2.6) & (z > -4.4))

        rim = shade(STEEL, -0.3), lambda x, y, z: (z > 2.6) & (z < 3.8)
        figure.ball((0, -0.2, 0.5), (8.3, 7.8, 7.7), STEEL, rim, where=steel)
        figure.ball((0, -1.6, 8.2), (1.9, 5.4, 3.4), plume)

    return draw


def crown(figure: Figure) -> None:
    figure.ball((0, 0, 7), (4.8, 4.8, 1.9), GOLD)
    for x, y in (-3.8, 0), (3.8, 0), (0, 3.8), (0, -3.8):
        figure.rod((x, y, 7.5), (x * 1.15, y * 1.15, 10.6), 1.3, GOLD, tip=0.75)


def long_ears(figure: Figure) -> None:
    for side in -1, 1:
        figure.rod((side * 6.5, 0, 0), (side * 11.5, -2.5, 3.4), 2.3, GREEN, tip=0.8)
    figure.rod((0, 0, 6), (0, -2, 9), 1.8, "#5a3d2c", tip=0.8)


# What is worn on the body, drawn from the middle of the chest.


def cape(colour: str) -> Drawing:
    def draw(figure: Figure) -> None:
        figure.ball(
            (0, -1.6, -2.6), (6, 4.4, 7.4), colour, where=lambda x, y, z: (y < -0.8) & (z > -5)
        )

    return draw


def scarf(colour: str) -> Drawing:
    def draw(figure: Figure) -> None:
        figure.ball((0, 0.3, 3.2), (5.4, 4.8, 1.9), colour)
        figure.rod((1.5, -4, 3), (2.5, -6, -1), 1.6, colour, tip=1.2)

    return draw


def apron(colour: str) -> Drawing:
    def draw(figure: Figure) -> None:
        def front(x, y, z):
            return (y > 0) & (abs(x) < 3.2) & (z > -4.6)

        figure.ball((0, 0.7, -2.6), (5.8, 5.2, 6.6), colour, where=front)

    return draw


def sash(figure: Figure) -> None:
    figure.ball((0, 0, -0.6), (5.6, 4.9, 5.9), GOLD, where=lambda x, y, z: abs(z - x * 0.8) < 1.4)


def pack(figure: Figure) -> None:
    strap = LEATHER, lambda x, y, z: abs(z - 1) < 0.7
    figure.ball((0, -6.4, 0.5), (5.6, 3.8, 5.4), "#c79a5b", strap)
    figure.rod((-5.5, -7.5, 6), (5.5, -7.5, 6), 2.1, "#c9553f")


# What is held in the hand.


def sword(figure: Figure, at: Callable[[float], Vector]) -> None:
    figure.rod(at(2.5), at(11), 1.15, "#e4ebf3", tip=0.8)
    figure.ball(at(2), (2.3, 2.3, 0.9), GOLD)


def spear(figure: Figure, at: Callable[[float], Vector]) -> None:
    figure.rod(at(-6), at(14), 0.75, WOOD)
    figure.rod(at(14.5), at(18), 1.6, "#e4ebf3", tip=0.7)


def staff(knob: str, length: float) -> Tool:
    def draw(figure: Figure, at: Callable[[float], Vector]) -> None:
        figure.rod(at(-7), at(length), 0.75, WOOD)
        figure.ball(at(length + 1), 2, knob)

    return draw


def axe(figure: Figure, at: Callable[[float], Vector]) -> None:
    figure.rod(at(-2), at(9), 0.75, WOOD)
    x, y, z = at(7.5)
    figure.ball((x * 1.3, y + 1.6, z), (2.1, 2.1, 2.4), STEEL)


def club(figure: Figure, at: Callable[[float], Vector]) -> None:
    figure.rod(at(0), at(7), 0.9, WOOD, tip=2)


def face(figure: Figure, pose: Pose, skin: str, *, hollow: bool = False) -> None:
    """Placed by the pixel for each view, since an eye has only six."""
    turned = round(min(figure.heading, 360 - figure.heading))
    eyes, cheeks, mouth = {
        0: ([-4, 2], [-6, 4], -1),
        45: ([-1, 4], [-3], 2),
        90: ([3], [1], None),
    }.get(turned, ([], [], None))
    for x in eyes:
        if hollow:
            figure.mark(x - (x < 0), 0, OUTLINE, 3, 3)
            figure.mark(x + (x >= 0), -1, OUTLINE if pose.blink else "#ff6a4d")
        elif pose.blink:
            figure.mark(x, -2, OUTLINE, 2)
        else:
            figure.mark(x, 0, OUTLINE, 2, 3)
            figure.mark(x, 0, "#7d76a8")
    for x in () if hollow else cheeks:
        figure.mark(x, -3, "#f59a8c" if skin in (FAIR, TAN) else shade(skin, -0.14), 2)
    if mouth is not None and hollow:
        for x in -2, 0, 2:
            figure.mark(mouth + x, -5, shade(skin, -0.55), 1, 2)
    elif mouth is not None:
        figure.mark(mouth, -4, shade(skin, -0.4), 2)
        for corner in -1, 2:
            figure.mark(mouth + corner, -3, shade(skin, -0.25))


@dataclass
class Person:
    shirt: str
    trousers: str
    head: tuple[Drawing, ...]
    skin: str = FAIR
    worn: tuple[Drawing, ...] = ()
    tool: Tool | None = None
    skirt: str | None = None
    sleeves: str | None = None
    small: bool = False
    bony: bool = False

    def __call__(self, figure: Figure, pose: Pose) -> float:
        """Draws the figure, and gives the radius of its shadow."""
        hip = 5 if self.small else 7
        limb = 1.0 if self.bony else 1.9
        for side in -1, 1:
            step, lift = side * pose.stride * hip * 0.6, max(side * pose.lift, 0) * 2.2
            with figure.part():
                ankle = side * 2.5, step, 2 + lift
                figure.rod((side * 2.3, 0, hip + pose.bob), ankle, limb, self.trousers)
                boot = BONE if self.bony else LEATHER
                figure.ball((side * 2.5, step + 0.7, 1.4 + lift), (2.1, 2.9, 1.9), boot)
        with figure.part((0, pose.lean, hip + 4.5 - self.small + pose.bob)):
            self._body(figure, pose)
            for side in -1, 1:
                self._arm(figure, pose, side, limb * 0.9)
            with figure.part((0, 0.6, 10.6 - self.small)):
                figure.ball((0, 0, 0), (7.4, 6.9, 6.7), self.skin, flat=True)
                face(figure, pose, self.skin, hollow=self.bony)
                for draw in self.head:
                    draw(figure)
        return 8.5

    def _body(self, figure: Figure, pose: Pose) -> None:
        if self.bony:
            ribs = "#4a4258", lambda x, y, z: (z % 2.2 < 1) & (abs(x) > 0.7) & (z < 2)
            figure.ball((0, 0, 0), (4.3, 3.4, 4.4), BONE, ribs)
            figure.ball((0, 0, -4.4), (3.8, 2.8, 1.5), BONE)
            return
        if self.skirt:
            hem = shade(self.skirt, 0.3), lambda x, y, z: z < 1.1
            centre = pose.stride * 0.6, 0, -8
            figure.ball(centre, (6.4, 5.4, 9), self.skirt, hem, where=lambda x, y, z: z > 0)
        belt = LEATHER, lambda x, y, z: abs(z + 1.9) < 0.7
        buckle = GOLD, lambda x, y, z: (abs(z + 1.9) < 0.7) & (abs(x) < 1) & (y > 0)
        coats = () if self.skirt else (belt, buckle)
        figure.ball((0, 0, -0.6), (5.1, 4.2, 5.4 - self.small), self.shirt, *coats)
        for draw in self.worn:
            draw(figure)

    def _arm(self, figure: Figure, pose: Pose, side: int, radius: float) -> None:
        # A tool is in the hand that is further from the viewer, so that it doesn't hide the face.
        far_side = 1 if figure.heading <= 180 else -1
        acts = side == (far_side if self.tool else -far_side)
        holds = acts and self.tool
        swing = -side * pose.stride * (1.4 if holds else 3.8)
        hand = (3.6, 5 + swing, -3) if holds else (1.7, swing, -4.8 + abs(swing) * 0.3)
        out, y, z = pose.hand if acts and pose.hand else hand
        x = out * side
        with figure.part((side * 4.8, 0, 2)):
            figure.rod((0, 0, 0), (x * 0.7, y * 0.7, z * 0.7), radius, self.sleeves or self.shirt)
            figure.ball((x, y, z), 1.7, self.skin, flat=True)
            if holds:
                a, b, c = pose.tool
                self.tool(figure, lambda far: (x + a * side * far, y + b * far, z + c * far))


def slime(figure: Figure, pose: Pose) -> float:
    stretch = pose.lift * 1.5 + pose.bob * 0.7 * (not pose.lift) + (pose.hand or (0, 0, 0))[2] * 0.3
    hop = max(pose.stride, 0) * 4
    with figure.part((0, pose.lean * 2, 6 + hop + stretch)):
        wide, tall = 9.5 - stretch * 0.7, 8 + stretch
        figure.ball((0, 0, -1), (wide, wide - 1, tall), "#4fc9b0", where=lambda x, y, z: z > -5.5)
        figure.rod((0, 0, tall - 3.5), (0, -1.5, tall + 1), 3, "#4fc9b0", tip=0.9)
        face(figure, pose, "#4fc9b0")
    return 11 - hop * 0.6


def ghost(figure: Figure, pose: Pose) -> float:
    sheet = "#dcecff"
    with figure.part((0, pose.lean * 2, 21 + pose.bob + pose.stride)):
        figure.rod((0, -0.5, -5), (pose.lift, -2, -11), 6.4, sheet, tip=4)
        figure.rod((pose.lift, -2, -11), (2 + pose.lift * 2, -7, -16), 4, sheet, tip=1)
        figure.ball((0, 0, 0), (7.8, 7.3, 7.2), sheet)
        for side in -1, 1:
            x, y, z = pose.hand if side > 0 and pose.hand else (3, 3, -1.5)
            figure.rod((side * 5, 0, -6), (side * (5 + x), y, z - 6), 2.2, sheet, tip=1.5)
        face(figure, pose, sheet)
        crown(figure)
    return 6.5


CAST: dict[str, Callable[[Figure, Pose], float]] = {
    "hero": Person(BLUE, "#e8dcc0", (hair("#8a4f2a", "tufted"),), worn=(scarf(RED),)),
    "ranger": Person(
        "#d9b36a",
        "#5a4636",
        (hair("#d9662e", "long"), brimmed_hat("#2f7d5b", LEATHER, 8.6), feather(RED)),
        worn=(cape("#2f7d5b"),),
    ),
    "knight": Person(
        BLUE, "#7d879c", (helmet(BLUE),), TAN, (cape("#2f62b8"),), sword, sleeves=STEEL
    ),
    "thief": Person("#4d5a8c", "#33364d", (hood("#56659e"), mask), worn=(cape("#414b78"),)),
    "wizard": Person(
        "#6a4fc4",
        "#3d3566",
        (hair("#e6e6f0", "long"), pointed_hat),
        BROWN,
        tool=staff("#6fe3ff", 13),
        skirt="#6a4fc4",
    ),
    "farmer": Person(
        WHITE, "#4a74b0", (hair("#a8672f"), brimmed_hat("#eecb6b", RED)), TAN, (apron("#4a74b0"),)
    ),
    "baker": Person("#e08a4c", "#6b5444", (hair("#3a2a28"), bakers_hat), BROWN, (apron(WHITE),)),
    "woodcutter": Person(
        "#c8402f", "#44506b", (hair("#b5562a"), beard("#b5562a", 4.4)), TAN, tool=axe
    ),
    "innkeeper": Person(
        "#d4577f",
        "#6b5444",
        (hair("#f0c25a", "bun"),),
        worn=(apron(WHITE),),
        skirt="#d4577f",
        sleeves=WHITE,
    ),
    "merchant": Person(
        "#2f9c9c",
        "#6b4a6e",
        (hair("#2e2430"), brimmed_hat("#e8912f", "#2f9c9c", 8.6), feather(WHITE)),
        DARK,
        (pack,),
    ),
    "mayor": Person(
        "#8f3560",
        "#3d3566",
        (hair("#3a2a34", "long"), brimmed_hat("#8f3560", GOLD), feather(GOLD)),
        BROWN,
        (sash,),
        skirt="#8f3560",
    ),
    "elder": Person(
        "#a08055",
        "#6b5444",
        (hair("#f0f0f4", "bald"), beard("#f0f0f4", 6.6)),
        tool=staff(WOOD, 5),
        skirt="#a08055",
    ),
    "granny": Person(
        "#5f9e8a",
        "#6b5444",
        (hair("#e4e4ee", "bun"),),
        worn=(cape("#b58ad0"), apron(WHITE)),
        skirt="#5f9e8a",
    ),
    "child": Person("#ffcf3f", "#d9583f", (hair("#5a3524", "pigtails"),), TAN, small=True),
    "guard": Person(RED, "#565c70", (helmet(RED),), tool=spear, sleeves=STEEL),
    "skeleton": Person(BONE, BONE, (), BONE, tool=sword, bony=True),
    "goblin": Person("#8a5a3a", GREEN, (long_ears,), GREEN, tool=club, small=True),
    "slime": slime,
    "ghost": ghost,
}


def picture_of(look: str, pose: Pose, heading: float) -> Image.Image:
    figure = Figure(FRAME_SIZE, FEET, heading)
    return figure.image(shadow=CAST[look](figure, pose))


def sheet_of(look: str) -> Image.Image:
    width, height = FRAME_SIZE
    rows = len(ROWS.split())
    sheet = Image.new("RGBA", (len(POSES) * width, rows * height))
    for row in range(rows):
        for column, pose in enumerate(POSES):
            sheet.paste(picture_of(look, pose, row * 360 / rows), (column * width, row * height))
    return sheet


def portraits() -> Tileset:
    """A tile for each look. Placed in Tiled, it becomes that character."""
    tileset = Tileset("people", len(LOOKS), offset=((CELL - FRAME_SIZE[0]) // 2, 0))
    for number, look in enumerate(LOOKS):
        tileset.ids[look, None].append(number)
        frames = [picture_of(look, Pose(), 0)]
        tileset.tiles.append(Tile(look, frames, 0, None, (), {"look": look}, "Unit"))
    return tileset


def save_people(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for look in LOOKS:
        sheet_of(look).save(folder / f"{look}.png", optimize=True)
    portraits().save(folder)
