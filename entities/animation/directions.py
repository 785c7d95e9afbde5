"""The eight ways in which a picture may face on the screen, and which of them to show."""

import math
import re
from collections.abc import Collection

from pathing import Point

_SLANT = math.sqrt(0.5)
DIRECTIONS: dict[str, Point] = {
    "down": (0, -1),
    "up": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
    "down_left": (-_SLANT, -_SLANT),
    "down_right": (_SLANT, -_SLANT),
    "up_left": (-_SLANT, _SLANT),
    "up_right": (_SLANT, _SLANT),
}
DOWN = DIRECTIONS["down"]

_COMPASS = {"down": "south", "up": "north", "left": "west", "right": "east"}
_BY_LETTERS = {
    "".join(words): vector
    for name, vector in DIRECTIONS.items()
    for compass in [[_COMPASS[word] for word in name.split("_")]]
    for words in (name.split("_"), compass, [word[0] for word in compass])
}

# Cosines of the angle between the way that a walker goes and the way that its picture faces.
_SAME_WAY = math.cos(math.radians(22))  # no other of eight directions can be nearer
_VEERING = math.cos(math.radians(50))  # the picture still looks right, for a step or so
_TURNING = math.cos(math.radians(80))  # beyond this it would walk sideways
_PATIENCE = 1.5  # cells; more than a diagonal step


def direction_named(name: str) -> Point | None:
    """`down_left`, `DownLeft`, `south-west` and `sw` are all one direction."""
    return _BY_LETTERS.get(re.sub(r"[\W_]", "", name.lower()))


def split_direction(name: str) -> tuple[str, Point | None]:
    """`walk_down_left` gives `walk` and that direction. `walk` gives no direction."""
    for gap in re.finditer(r"[\W_]+|(?<=[a-z])(?=[A-Z])", name):
        if gap.start() and (direction := direction_named(name[gap.end() :])):
            return name[: gap.start()], direction
    return name, None


def nearest(directions: Collection[Point], heading: Point) -> Point:
    """A side view wins a tie, since it shows a diagonal walk best."""
    return max(directions, key=lambda way: (round(_dot(way, heading), 6), abs(way[0])))


class SteadyDirection:
    """Chooses among a sheet's directions for a walker, so that its picture doesn't flicker.

    A slanting route on a grid, or any route through a crowd, veers at almost every step. The
    picture follows a real turn at once, but a veer only when it has lasted for more than a step.
    """

    def __init__(self) -> None:
        self.shown = DOWN
        self._veer, self._walked = DOWN, 0.0  # a heading that isn't shown, and for how far

    def face(self, directions: Collection[Point], heading: Point) -> None:
        """Turn at once, unless the picture is as near to the heading as any other."""
        best = nearest(directions, heading)
        if self.shown not in directions or _dot(best, heading) > _dot(self.shown, heading) + 1e-6:
            self.shown = best
        self._walked = 0.0

    def is_right_for(self, x: float, y: float, cells: float) -> bool:
        """Take one frame's heading and distance. If this is false, `turn`."""
        agreement = x * self.shown[0] + y * self.shown[1]
        if agreement > _SAME_WAY:
            self._walked = 0.0
            return True
        if x * self._veer[0] + y * self._veer[1] < _SAME_WAY:
            self._veer, self._walked = (x, y), 0.0
        self._walked += cells
        return agreement > _VEERING and self._walked <= _PATIENCE

    def turn(self, directions: Collection[Point], heading: Point) -> None:
        # Going up a map of hexagons is a zigzag, whose middle is the way to face.
        middle = nearest(directions, (heading[0] + self.shown[0], heading[1] + self.shown[1]))
        if _TURNING < _dot(self.shown, heading) <= _VEERING < _dot(middle, heading):
            self.shown, self._walked = middle, 0.0
        else:
            self.face(directions, heading)


def _dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]
