"""The bundled characters. `scripts/art/people.py` draws their sheets to this layout."""

from typing import Literal, get_args

from levels.map_file import BUNDLED

from .frames import Animation, SpriteFrames

Look = Literal[
    "hero",
    "ranger",
    "knight",
    "thief",
    "wizard",
    "farmer",
    "baker",
    "woodcutter",
    "innkeeper",
    "merchant",
    "mayor",
    "elder",
    "granny",
    "child",
    "guard",
    "skeleton",
    "goblin",
    "slime",
    "ghost",
]
LOOKS: tuple[Look, ...] = get_args(Look)

FRAME_SIZE = 48, 54
FEET = 24, 46
ROWS = "down down_right right up_right up up_left left down_left"
ANIMATIONS = {
    "idle": Animation(([0] * 4 + [1] * 4) * 2 + [0, 0, 2, 0, 1, 1, 1, 1], fps=7),  # 2 is a blink
    "walk": Animation(range(3, 9), fps=12),
    "wave": Animation([9, 10] * 3, fps=6, loop=False),
    "attack": Animation([11, 11, 12, 13, 13], fps=12, loop=False),
}
_CELL_SIZE = 32  # pixels; the size of the cells that they are drawn for
_NEAR_ENOUGH = 1.5  # on cells up to this many times larger, their pixels stay those of the map


_loaded: dict[tuple[Look, float], SpriteFrames] = {}  # by look and scale


def frames_of(look: Look, cell_size: float) -> SpriteFrames:
    """A bundled character, of a size that suits a map's cells."""
    scale = round(cell_size / _CELL_SIZE, 3)
    if 1 < scale < _NEAR_ENOUGH:
        scale = 1
    if (look, scale) not in _loaded:
        path = BUNDLED / "people" / f"{look}.png"
        _loaded[look, scale] = SpriteFrames.from_sheet(
            path, FRAME_SIZE, directions=ROWS, animations=ANIMATIONS, feet=FEET, scale=scale
        )
    return _loaded[look, scale]


def look_of(frames: SpriteFrames | None) -> Look | None:
    """Which bundled character these are, if any."""
    return next((look for (look, _), known in _loaded.items() if known is frames), None)
