"""Terrain, sight and the void."""

import random

import numpy as np
import pytest

from levels import LevelEditor, LevelError, check_level, load_level
from pathing import Profile, find_path
from tests.levels.maps import box, layer, line, objects, picture, props, tag, tile, tileset

ONE = ".... .#.. ...."
RIVER = ".33. .33. .33."
WATER = props(terrain="water", collides=True)
TILES = tileset(tile(3, WATER))
BOAT = Profile({"water": 1}, others=0)


def drawn(mask):
    return " ".join("".join(".#"[int(cell)] for cell in row) for row in mask)


def sails(level):
    return bool(find_path(level.grid, (1, 0), (1, 2), profile=BOAT))


def test_closed_terrain_stops_walkers_but_not_boats_or_sight(load):
    for level in (
        load(layer("A", RIVER), tiles=TILES),
        load(layer("A", RIVER, WATER)),
        load(layer("Walls", RIVER), tiles=tileset(tile(3, props(Terrain=" water ")))),
        load(objects("A", box(30, 0, 68, 96, WATER))),
    ):
        assert picture(level) == ".##. .##. .##."
        assert sails(level)
        assert level.grid.has_line_of_sight((0, 1), (3, 1))


def test_a_wall_or_fence_stops_a_boat_whichever_layer_is_on_top(load):
    river, dam = layer("A", RIVER), layer("Walls", ".... #### ....")
    for layers in (river, dam), (dam, river), (river, objects("Walls", line(0, 32, "0,0 128,0"))):
        level = load(*layers, tiles=TILES)
        assert not sails(level)
        assert level.grid.terrain_at((1, 1)) == "water"


def test_the_shore_of_a_drawn_lake_is_no_fence_to_an_amphibian(load):
    level = load(objects("A", box(60, 0, 68, 96, WATER)))
    assert find_path(level.grid, (0, 1), (3, 1), profile=Profile({"water": 1})).cost == 3


def test_boats_pass_under_a_bridge(load):
    level = load(layer("A", RIVER), layer("B", ".... 4444 ....", props(bridge=True)), tiles=TILES)
    assert sails(level)
    assert find_path(level.grid, (0, 1), (3, 1)).cost == 3


def test_the_topmost_terrain_wins_and_a_rock_on_grass_is_a_wall(load):
    level = load(
        layer("A", "1114 1#11 1111", props(terrain="grass")),
        objects("B", box(0, 0, 32, 32, props(terrain="road"))),
        tiles=tileset(tile(2, props(solid=True)), tile(4, props(terrain="sand"))),
    )
    assert [level.grid.terrain_at((x, 0)) for x in range(4)] == ["road", "grass", "grass", "sand"]
    assert drawn(level.grid.wall_mask) == ONE


def test_opaque_overrides_what_hides(load):
    level = load(
        layer("Floor", "1111 1111 1111", props(opaque=False)),
        layer("Walls", "#4.. .... ...."),
        objects("Smoke", box(32, 32, 32, 32, props(opaque=True))),
        tiles=tileset(tile(4, props(opaque=False))),
    )
    assert (picture(level), drawn(level.grid.opaque_mask)) == ("##.. .... ....", "#... .#.. ....")


def test_too_many_terrains_are_refused(load):
    with pytest.raises(LevelError, match=r'"t255" is one too many'):
        load(objects("A", *(box(0, 0, 32, 32, props(terrain=f"t{n}")) for n in range(256))))


def test_the_void(load):
    ground = layer("Ground", "11.. 1.11 1111")
    assert check_level(load(ground)).void == 3
    assert "units can reach 3 cells with no tile" in check_level(load(ground)).text
    assert check_level(load(layer("Walls", ONE))).void == 0
    closed = load(
        props(void="Blocked"), ground, objects("A", box(96, 0, 32, 32, props(bridge=True)))
    )
    assert (picture(closed), check_level(closed).void) == ("..#. .#.. ....", 0)
    assert 'void is "closed"' in load(props(void="closed"), ground).warnings[0]
    assert picture(load(props(void="open"), ground, toml='void = "blocked"')).count("#") == 0
    assert picture(load(ground)).count("#") == 3


def test_a_spawn_point_on_closed_terrain_needs_a_profile_that_names_it(load):
    def check(**values):
        spawns = box(0, 0, 32, 32, name="spawn"), box(32, 0, 32, 32, props(**values), type="Unit")
        return check_level(load(layer("A", RIVER), objects("B", *spawns), tiles=TILES))

    assert check(profile="water: 2, others: 0").ok
    assert 'on closed terrain, "water"' in check(profile="deep water").problems[0]


def everything(level):
    grid = level.grid
    names = {name: mask.tolist() for name, mask in grid.terrains().items()}
    return picture(level), drawn(grid.wall_mask), drawn(grid.opaque_mask), names, sorted(grid.cuts)


RULES = """
void = "blocked"
[[rules]]
when = { tile = 2 }
set = { terrain = "water", collides = true }
[[rules]]
when = { tile = 3, layer = "Top" }
set = { enter_from = "up,left", exit_from = "down", opaque = true, terrain = "scree" }
[[rules]]
when = { class = "glass" }
set = { collides = true, opaque = false }
"""


@pytest.mark.parametrize("seed", range(6))
def test_edits_give_what_a_fresh_load_does_and_save_no_rule(load, seed):
    rng = random.Random(seed)
    level = load(
        props(diagonal=rng.choice(["always", "only_if_no_obstacles"])),
        layer("Ground", "1133 1.31 1111"),
        layer("Top", ".... ..4. ...."),
        layer("Walls", "...# .... ...."),
        toml=RULES,
    )
    editor = LevelEditor(level)
    edits = [
        lambda cell: editor.paint(rng.choice(["Ground", "Top"]), cell, rng.choice([0, 1, 3, 4])),
        lambda cell: editor.set_cost(cell, 3),
        lambda cell: editor.add_object("glass", cell),
        lambda cell: editor.undo(),
    ]
    for _ in range(15):
        cell, blocked = (rng.randrange(4), rng.randrange(3)), rng.random() < 0.5
        if rng.random() < 0.3:
            editor.set_blocked(cell, blocked)
            assert level.grid.is_walkable(cell) != blocked
        else:
            rng.choice(edits)(cell)
        assert everything(level) == everything(load_level(editor.save()))
        assert np.array_equal(level.grid.costs, level.terrain.costs)
    assert not any(word in level.path.read_text() for word in ("water", "opaque", "void", "scree"))


@pytest.mark.parametrize(("group", "is_wall"), [("Meadow", True), ("Obstacles", False)])
def test_a_groups_terrain_is_closed_only_if_the_group_blocks(load, group, is_wall):
    walls = layer("Walls", ".... .#.. ....")
    grid = load(tag("group", props(terrain="grass"), walls, name=group)).grid
    assert (grid.costs[1, 1], grid.wall_mask[1, 1], grid.opaque_mask[1, 1]) == (0, is_wall, is_wall)
