"""Builds walls round a floor."""

import numpy as np

from ...tiles.dungeon import dungeon
from ...tiles.furniture import furniture
from ...tiles.indoors import BEYOND, indoors
from ...tiles.things import things
from ...tmx import Map
from .objects import Cell, furnish

Style = tuple[str, str, str]  # the tiles of the floor, the walls' faces and their tops
TIMBERED, TILED = ("boards", "plaster", "beams"), ("checks", "plaster", "beams")
STONE = ("slabs", "bricks", "coping")


def empty_map(width: int, height: int, title: str = "") -> Map:
    level = Map(
        width, height, [indoors(), furniture(), things(), dungeon()], backgroundcolor=BEYOND
    )
    if title:
        level.properties["title"] = title
    level.stack("Floor", "Details", "Gloom", "Wall faces")
    return level


def build_rooms(level: Map, area: np.ndarray, tiles: Style, fires: list[Cell]) -> None:
    """The floor needs three rows of wall to its north: two for the face, and one for the top."""
    floor, face, top = tiles
    lower = np.roll(area, -1, axis=0) & ~area
    upper = np.roll(lower, -1, axis=0) & ~area
    level.paint("Floor", floor, area)
    level.paint("Gloom", "gloom", area)
    level.paint("Wall faces", f"lower {face}", lower)
    level.paint("Wall faces", f"upper {face}", upper)
    furnish(level, {"firelight": [(x - 2, y + 2) for x, y in fires]}, "Light")
    level.paint("Wall tops", top, ~(area | lower | upper))
