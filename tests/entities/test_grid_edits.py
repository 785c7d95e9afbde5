"""Whatever scripts and doors do to a grid is saved, and can be undone."""

import random

import pytest

from entities import Door, grid_state
from entities.grid_edits import reset_grid
from levels import load_level
from tests.entities.games import load_game, make_game
from tests.entities.maps import run, thing, write_map
from tests.entities.test_profiles import layers, water

WIDTH, HEIGHT = 5, 4
DRAWING = """
    .#m..#.
    .m.#.#.
    ..#..#.
    m....#@
"""


def contents(game_or_level):
    grid = getattr(game_or_level, "world", game_or_level).grid
    return layers(grid), sorted(grid.cuts), grid.links


def doors(game):
    return sorted((d for d in game.world.props if isinstance(d, Door)), key=lambda d: d.name)


def random_map(folder, rng):
    """Its doors overlap each other, walls, water and smoke."""

    def place():
        return rng.randrange(WIDTH - 1), rng.randrange(HEIGHT - 1)

    things = [
        water(1, place(), (2, 2)),
        thing(2, "", place(), size=(2, 1), opaque=rng.random() < 0.5),
        thing(3, "", (1, 0), line=[(1, 2)], collides=True),
    ]
    for id in range(4, 8):
        options = {"admits": rng.choice(["", "red", "water"]), "starts_open": rng.random() < 0.3}
        things.append(thing(id, "Door", place(), f"door {id}", size=(2, 2), **options))
    return write_map(folder, DRAWING, *things)


def change_something(game, rng):
    grid, cost, either = game.world.grid, rng.choice([0, 1, 3]), rng.random() < 0.5
    x, y = cell = rng.randrange(WIDTH - 1), rng.randrange(HEIGHT)
    door = rng.choice(doors(game))
    change, *arguments = rng.choice(
        [
            (grid.set_cost, cell, cost),
            (grid.fill, x, y, 2, 2, cost),
            (grid.set_blocked, cell, either),
            (grid.set_gate, cell, rng.choice(["red", "blue"])),
            (grid.set_terrain, cell, rng.choice([None, "water", "red"]), rng.choice([None, cost])),
            (grid.set_opaque, cell, rng.choice([None, True, False])),
            (grid.cut, cell, (x + 1, y), either),
            (grid.uncut, cell, (x + 1, y)),
            (grid.link, cell, (WIDTH - 1, 0), cost, either),
            (grid.unlink, cell, (WIDTH - 1, 0)),
            (door.toggle,),
            (door.toggle,),
            (setattr, door, "admits", rng.choice(["", "red", "blue"])),
            (door.kill if len(doors(game)) > 2 else door.close,),
        ]
    )
    change(*arguments)
    if rng.random() < 0.5:
        run(game, 1 / 60)


@pytest.mark.parametrize("seed", range(40))
def test_any_edits_and_doors_are_saved_and_can_be_undone(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(grid_state, "_CELLS_A_BAND", 21)  # so that there are several
    rng, slot = random.Random(seed), tmp_path / "slot.json"
    game = make_game(path := random_map(tmp_path, rng))
    for _ in range(2):  # the second time, it saves a game that was loaded
        for _ in range(rng.randrange(40)):
            change_something(game, rng)
        game.save(slot)
        saved, game, twin = game, load_game(slot), load_game(slot)
        assert contents(twin) == contents(saved)
        for door in (*doors(saved), *doors(twin)):
            door.open()
        assert contents(twin) == contents(saved)
    game.world.close()
    reset_grid(game.world.level)
    assert contents(game.world.level) == contents(load_level(path))


def test_a_door_that_is_added_after_the_save_shuts_a_breach_that_a_script_made(tmp_path):
    game = make_game(write_map(tmp_path, "@#."))
    game.world.grid.set_blocked((1, 0), False)
    game.save(tmp_path / "slot.json")
    write_map(tmp_path, "@#.", thing(1, "Door", (1, 0)))
    assert not load_game(tmp_path / "slot.json").world.grid.is_walkable((1, 0))
