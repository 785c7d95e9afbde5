"""Small games of several maps."""

import json

from entities import Game
from tests.entities.maps import TILE, thing, write_map


def make_game(source, *scripts, **options):
    return Game(source, scripts, budget_ms=None, **options)


def load_game(path, *scripts, **options):
    return Game.load(path, scripts, budget_ms=None, **options)


def order(game, cell, units=None, queued=False):
    """Send the player's units to a cell, which may be off the map."""
    game.move_group(units or players(game), game.world.grid.to_world(cell), queued)


def players(game):
    return [unit for unit in game.world.units if unit.selectable]


def where(game):
    return game.world.level.name, *(unit.cell for unit in players(game))


def town_and_inn(folder, *things, inn=(), town="@....\n.....\n....."):
    """Each has a portal, at 4,0 and at 0,1, whose entry is the other."""
    way_out = thing(1, "Portal", (0, 1), "door", map="town.tmx", entry="inn door")
    write_map(folder, "....\n....\n....", way_out, *inn, name="inn.tmx")
    way_in = thing(1, "Portal", (4, 0), "inn door", map="inn.tmx", entry="door")
    return write_map(folder, town, way_in, *things)


def write_world(folder, **maps):
    """Each map is its top left corner in cells, its drawing, and any objects."""
    listed = []
    for name, ((x, y), drawing, *things) in maps.items():
        write_map(folder, drawing, *things, name=f"{name}.tmx")
        listed.append({"fileName": f"{name}.tmx", "x": x * TILE, "y": y * TILE})
    (folder / "land.world").write_text(json.dumps({"type": "world", "maps": listed}))
    return folder / "land.world"
