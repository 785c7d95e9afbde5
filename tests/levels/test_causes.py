"""Why a cell blocks."""

import itertools

import pytest

from levels import describe_cell, load_level
from tests.levels.maps import (
    CASES,
    GOOD_CASES,
    ORIENTATIONS,
    box,
    layer,
    line,
    objects,
    props,
    tag,
    tile,
    tileset,
)

ONE = ".... .#.. ...."
CELL = 1, 1


def thing(*inside, **attributes):
    return objects("A", box(32, 32, 32, 32, *inside, id=7, **attributes))


@pytest.mark.parametrize(
    ("inside", "rule", "text"),
    [
        (
            layer("Walls", ONE),
            "collision layer",
            'layer "Walls", tile 1 of "tiles": it is on a collision layer, since the layer has a '
            "wall word in its name",
        ),
        (
            tag("group", props(isSolid=True), layer("A", ONE), name="G"),
            "collision layer",
            'its group "G" has isSolid = true',
        ),
        (layer("A", ONE, class_="Wall"), "collision layer", 'the layer has the class "Wall"'),
        (thing(props(Walkable="no")), "flag", 'layer "A", object 7: it has Walkable = "no"'),
        (thing(type="Obstacle"), "class", 'its class "Obstacle" is a wall word'),
        (thing(name="blocker"), "name", "its name is a wall word"),
        (thing(props(enter_from="")), "no way in", 'it has enter_from = ""'),
        (props(void="blocked"), "void", 'it has no tile, and the map has void = "blocked"'),
        (thing(type="oak"), "flag", "collides = true (from rule 1 of tilewalk.toml)"),
        (thing(type="ash"), "class", '"wall" (from rule 2 of tilewalk.toml)'),
    ],
)
def test_it_names_the_layer_the_thing_and_the_rule(load, inside, rule, text):
    toml = """rules = [
        { when = { class = "oak" }, set = { collides = true } },
        { when = { class = "ash" }, set = { class = "wall" } },
    ]"""
    (cause,) = load(inside, toml=toml).why_blocked(CELL)
    assert cause.rule == rule
    assert text in str(cause)


def test_it_lists_everything_down_to_a_bridge(load):
    bridge = layer("Bridge", ONE, props(bridge=True))
    level = load(layer("Walls 1", ONE), bridge, layer("Walls 2", ONE), layer("Walls 3", ONE))
    assert [cause.layer.name for cause in level.why_blocked(CELL)] == ["Walls 3", "Walls 2"]
    with pytest.raises(ValueError, match="outside the map"):
        level.why_blocked((-1, 0))


def assert_every_wall_has_its_thing(level):
    for cell in itertools.product(range(level.grid.width), range(level.grid.height)):
        causes = level.why_blocked(cell)
        assert bool(causes) != level.grid.is_walkable(cell)
        assert all(cause.thing for cause in causes)


@pytest.mark.parametrize("name", GOOD_CASES)
def test_every_wall_of_the_cases_has_a_cause(name):
    assert_every_wall_has_its_thing(load_level(CASES / name))


@pytest.mark.parametrize("orientation", ORIENTATIONS)
def test_a_tile_is_found_from_a_cell_that_it_only_reaches(load, orientation):
    tiles = tileset(tile(3, shapes=[box(0, 0, 90, 32)]))
    moved = layer("Walls", "#... .#.. ....", offsetx=30, offsety=14)
    level = load(layer("A", ".... 3... 3..."), moved, tiles=tiles, **ORIENTATIONS[orientation])
    assert (level.grid.costs == 0).sum() > 2
    assert_every_wall_has_its_thing(level)


def test_an_open_cell_is_described_too(load):
    ledge = props(enter_from="up,left,down", terrain="scree", move_cost=2)
    level = load(thing(ledge), objects("Walls", line(32, 32, "0,0 32,0")))
    assert describe_cell(level, CELL) == [
        'Cell 1,1 is open, at cost 2, on "scree"',
        'layer "A", object 7: way in: up, down, left',
        'layer "Walls": a shape cuts the step to 1,0',
    ]
    level.grid.set_blocked(CELL)
    assert "the game has closed it" in describe_cell(level, CELL)[1]
