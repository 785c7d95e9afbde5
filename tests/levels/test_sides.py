"""Sides that can't be entered or left."""

import itertools
import random

import pytest

from levels import check_level, load_level
from pathing import DIAGONAL_MODES
from tests.levels.maps import ORIENTATIONS, box, layer, objects, picture, props, tile, tileset

ONE = ".... .#.. ...."
NONE = ".... .... ...."
MIDDLE = 1, 1
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
LEDGE = props(enter_from="up", exit_from="down")


def ways_in(level, cell=MIDDLE):
    cells = itertools.product(range(level.grid.width), range(level.grid.height))
    return {other for other in cells if cell in level.grid.neighbors(other)}


@pytest.mark.parametrize(
    ("flag", "closed"),
    [
        ({"collides_left": True}, (0, 1)),
        ({"ge_collide_up": True}, (1, 0)),
        ({"solidTop": "yes"}, (1, 0)),
        ({"blocked-bottom": 1, "collides": False}, (1, 2)),
        ({"walkable_right": False}, (2, 1)),
        ({"collides_left": False}, None),
    ],
)
def test_a_flag_with_a_side_forbids_entering_by_it(load, flag, closed):
    four_way, sides = props(diagonal=False), {(0, 1), (1, 0), (2, 1), (1, 2)}
    for level in (
        load(four_way, layer("A", ONE), tiles=tileset(tile(2, props(**flag)))),
        load(four_way, objects("A", box(32, 32, 32, 32, props(**flag)))),
    ):
        assert ways_in(level) == sides - {closed}
        assert set(level.grid.neighbors(MIDDLE)) == sides


def test_a_layer_gives_its_sides_to_what_is_on_it_and_layers_add_up(load):
    level = load(
        props(diagonal=False),
        layer("A", ONE, props(collides_left=True)),
        layer("B", ONE, props(enter_from="Left, Top")),
    )
    assert ways_in(level) == {(1, 0)}


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"enter_from": ""}, ONE),
        ({"enter_from": "", "exit_from": ""}, ONE),
        ({"enter_from": "", "exit_from": "down"}, NONE),
        ({"enter_from": "", "collides": False}, NONE),
    ],
)
def test_an_empty_enter_from_blocks_the_whole_cell(load, values, expected):
    tiles = tileset(tile(2, props(**values), shapes=[box(0, 0, 3, 3)]))
    assert picture(load(layer("A", ONE), tiles=tiles)) == expected


def test_a_listed_way_in_beats_a_collision_layer_but_not_a_flag(load):
    level = load(objects("Collisions", box(32, 32, 32, 32, LEDGE, type="collision")))
    assert ways_in(level) == {(1, 0)}
    flagged = props(enter_from="up", collides=True)
    assert picture(load(objects("Collisions", box(32, 32, 32, 32, flagged)))) == ONE


def test_a_bridge_opens_sides_and_a_false_layer_has_none(load):
    tiles = tileset(tile(2, LEDGE))
    assert load(layer("A", ONE, props(collides=False)), tiles=tiles).grid.cuts == []
    assert (
        load(
            layer("A", ONE), layer("B", ".... .4.. ....", props(bridge=True)), tiles=tiles
        ).grid.cuts
        == []
    )
    beside = load(layer("A", ONE), layer("B", ".... 4... ....", props(bridge=True)), tiles=tiles)
    assert ways_in(beside) >= {(1, 0), (0, 1)}


def test_a_word_that_is_no_side_is_named(load):
    level = load(layer("A", ONE), tiles=tileset(tile(2, props(enter_from="north"))))
    assert level.grid.cuts == []
    assert 'enter_from is "north", which is ignored' in level.warnings[0]


@pytest.mark.parametrize("orientation", ORIENTATIONS)
def test_a_ledge_leads_down_the_screen_on_any_cells(load, orientation):
    rows = "..... ..... ..#.. ..... ....."
    settings = ORIENTATIONS[orientation] | {"width": 5, "height": 5}
    level = load(
        props(diagonal="always"), layer("A", rows), tiles=tileset(tile(2, LEDGE)), **settings
    )
    height = level.grid.to_world((2, 2))[1]
    before, after = ways_in(level, (2, 2)), level.grid.neighbors((2, 2))
    assert len(before) == len(after) == (2 if orientation.startswith("hexagonal-y") else 1)
    assert all(level.grid.to_world(cell)[1] > height for cell in before)
    assert all(level.grid.to_world(cell)[1] < height for cell in after)


@pytest.mark.parametrize("mode", DIAGONAL_MODES)
def test_random_sides_against_a_model(load, mode):
    """A straight step obeys both cells' lists. A diagonal does only what two of them could."""
    rng, size = random.Random(mode), 7
    cells = list(itertools.product(range(size), repeat=2))
    lists = {
        cell: [rng.sample(list(STEPS), rng.randint(1, 4)) for _ in range(2)]
        for cell in rng.sample(cells, 22)
    }
    things = (
        box(32 * x, 32 * y, 32, 32, props(enter_from=",".join(a), exit_from=",".join(b)))
        for (x, y), (a, b) in lists.items()
    )
    grid = load(props(diagonal=mode), objects("A", *things), width=size, height=size).grid

    def allowed(a, b):
        side = {step: name for name, step in STEPS.items()}
        out, back = side[b[0] - a[0], b[1] - a[1]], side[a[0] - b[0], a[1] - b[1]]
        return (a not in lists or out in lists[a][1]) and (b not in lists or back in lists[b][0])

    for a, b in itertools.permutations(cells, 2):
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1:
            assert (b in grid.neighbors(a)) == allowed(a, b)
        elif abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1:
            ways = [allowed(a, via) and allowed(via, b) for via in ((a[0], b[1]), (b[0], a[1]))]
            if all(ways) or not any(ways):
                assert (b in grid.neighbors(a)) == (all(ways) and mode != "never")


def test_tuxemons_ledges_are_one_way_and_its_cliffs_block(shared):
    level = load_level(shared / "maps/real/tuxemon/mods/tuxemon/maps/route1.tmx")
    grid, ledges, cliffs = level.grid, 0, 0
    for each in (each for each in level.map.layers if hasattr(each, "gids")):
        for y, x in zip(*each.gids.nonzero(), strict=True):
            found = level.map.tile(each.gids[y, x]).properties
            sides = found.get("enter_from"), found.get("exit_from")
            if sides == ("", None):
                cliffs += 1
                assert not grid.is_walkable((x, y))
            elif sides == ("left", "right") and grid.is_walkable((x, y)):
                ledges += 1
                assert grid.neighbors((x, y)) == [(x + 1, y)]
                assert ways_in(level, (x, y)) <= {(x - 1, y)}
    assert ledges and cliffs and check_level(level).one_way
