"""The objects that the adventure's maps have in common."""

import numpy as np

from ...elements import File, ObjectId
from ...tmx import Map

Cell = tuple[float, float]
# In pixels, and pixels a second. The hero walks at 112, and so outwalks a chase.
ENEMY = {"speed": 44.0, "chase_speed": 76.0, "view_distance": 104.0, "view_angle": 60.0}


def furnish(level: Map, spots: dict[str, list[Cell]], layer: str = "Scenery") -> np.ndarray:
    """Place tile objects, north to south so that Tiled overlaps them rightly."""
    placed = sorted((y, x, tile) for tile, cells in spots.items() for x, y in cells)
    return np.any([level.place(layer, tile, x, y) for y, x, tile in placed], axis=0)


def entry(level: Map, name: str, cell: Cell) -> ObjectId:
    return level.point("Ways", *cell, name=name)


def way(level: Map, cell: Cell, to_map: str, to_entry: str, tile: str = "") -> None:
    where = {"name": f"to {to_map}", "kind": "Portal", "map": File(f"{to_map}.tmx")}
    if tile:
        level.place("Ways", tile, *cell, entry=to_entry, **where)
    else:
        level.point("Ways", *cell, entry=to_entry, **where)


def item(level: Map, name: str, *cells: Cell, **properties: object) -> None:
    for cell in cells:
        level.place("Things", name, *cell, name=name, kind="Item", **properties)


def sign(level: Map, cell: Cell, words: str) -> None:
    level.place("Things", "signpost", *cell, name="Signpost", kind="Area", says=words)


def person(level: Map, kind: str, name: str, look: str, cell: Cell, **properties: object) -> None:
    level.point("People", *cell, name=name, kind=kind, look=look, **properties)


def bystander(
    level: Map, name: str, look: str, cell: Cell, says: str, **properties: object
) -> None:
    """Somebody who always says the same, and so needs no script."""
    person(
        level, "Unit", name, look, cell, says=says, selectable=False, pushable=False, **properties
    )


def enemy(level: Map, look: str, route: list[Cell], sends_to: ObjectId, message: str) -> None:
    """A route of two cells is paced, and a longer one is circled."""
    line = level.polyline("Patrols", route, closed=len(route) > 2)
    properties = {"route": line, "sends_to": sends_to, "message": message} | ENEMY
    person(level, "Enemy", look.capitalize(), look, route[0], **properties)
