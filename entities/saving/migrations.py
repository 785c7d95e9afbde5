"""Reads the records of earlier formats as today's."""

from contextlib import suppress
from typing import Any

from .records import GameRecord
from .schema import build


def from_version_1(game: Any) -> GameRecord:
    """It knew no terrain: a cost of 0 was a wall, and any other cost removed one."""
    with suppress(TypeError, KeyError, AttributeError):  # `build` then says what is wrong
        empty: dict[str, list[Any]] = {"walls": [], "terrains": [], "opaque": []}
        maps = {name: each | {"grid": each["grid"] | empty} for name, each in game["maps"].items()}
        game = game | {"maps": maps}
    record: GameRecord = build(GameRecord, game, "game")
    for grid in (visit.grid for visit in record.maps.values()):
        grid.walls = [(cell, cost == 0, was_blocked) for cell, cost, was_blocked in grid.costs]
        grid.costs = [(cell, cost, was_blocked) for cell, cost, was_blocked in grid.costs if cost]
    return record
