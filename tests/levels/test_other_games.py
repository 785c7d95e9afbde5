"""Other games' ways to mark things: `check` names each, and `--suggest` has the rule for it."""

import tomllib

import pytest

from levels import check_level, suggest_rules
from tests.levels.maps import box, layer, objects, picture, props, tag, tile, tileset

WALL = layer("Walls", "...# .... ....")
GROUND = layer("Ground", "1111 1111 1111")
ONE = ".... .3.. ...."
BLOCKED = "...# .#.. ...."
MIDDLE = 1, 1


@pytest.fixture
def follow(load):
    """Loads a map that isn't understood, and then again with the rules suggested for it."""

    def follow(*inside, **attributes):
        level = load(WALL, *inside, **attributes)
        assert not check_level(level).understood
        level = load(WALL, *inside, toml=suggest_rules([level]), **attributes)
        assert check_level(level).unread == []
        return level

    return follow


def marked(**values):
    return tileset(tile(3, props(**values)))


def thing(*inside, **attributes):
    return box(32, 32, 32, 32, *inside, **attributes)


@pytest.mark.parametrize(
    "name", ["Barriers", "Cliffs", "Fence Layer", "No_Walk", "non-walkable", "Deep Water", "Solids"]
)
def test_a_layer_with_another_word_for_a_wall(follow, name):
    assert picture(follow(layer(name, ONE))) == BLOCKED


@pytest.mark.parametrize(
    "values",
    [
        {"blocked": ""},
        {"blocks_movement": True},
        {"canWalk": False},
        {"Water": "T"},
        {"terrain": "wall"},
        {"type": "solid"},
    ],
    ids=str,
)
def test_a_tile_with_another_property_for_a_wall(follow, values):
    assert picture(follow(layer("A", ONE), tiles=marked(**values))) == BLOCKED


@pytest.mark.parametrize(
    "labels", [{"type": "StaticBody2D"}, {"name": "block"}, {"name": "wall", "type": "static"}]
)
def test_an_object_with_another_label_for_a_wall(follow, labels):
    assert picture(follow(objects("A", thing(**labels)))) == BLOCKED


def test_a_flag_on_a_whole_tileset(follow):
    assert picture(follow(layer("A", ONE), tiles=tileset(props(collides=True)))) == BLOCKED


@pytest.mark.parametrize(
    ("values", "way_in"),
    [
        ({"jump": "down"}, True),
        ({"ledge": "south", "collides": True}, True),
        ({"enter": "up", "exit": "down"}, True),
        ({"enter_from": "north"}, True),
        ({"collide_north": True}, False),
        ({"blocked_n": True}, False),
    ],
    ids=str,
)
def test_other_words_for_sides(follow, values, way_in):
    grid = follow(layer("A", ONE), tiles=marked(**values)).grid
    assert [MIDDLE in grid.neighbors(cell) for cell in ((1, 0), (1, 2))] == [way_in, not way_in]


def test_other_words_for_costs_and_sight(follow):
    grid = follow(layer("A", ONE), tiles=marked(ge_cost=3, blocksSight=True)).grid
    assert (grid.costs[1, 1], grid.opaque_mask[1, 1]) == (3, True)


@pytest.mark.parametrize(
    ("where", "warp", "entry"),
    [
        ("A", thing(props(targetMap="map.tmx", targetX=2, targetY=1), type="door"), "2,1"),
        ("A", thing(props(destination="map", spawn="east"), type="Portal"), "east"),
        ("Transitions", thing(props(target="map")), None),
    ],
    ids=range(3),
)
def test_other_words_for_warps(follow, where, warp, entry):
    (portal,) = follow(objects(where, warp)).map.objects
    assert (portal.class_name, portal.properties.get("entry")) == ("Portal", entry)
    assert portal.properties["map"].startswith("map")


def test_other_words_for_the_start_and_for_what_is_none(follow):
    others = box(0, 0, 32, 32, type="enemy_spawn"), box(0, 64, 32, 32, name="Item Spawn 2")
    monsters = objects("Enemies", box(64, 0, 32, 32, type="spawn"))
    assert follow(objects("A", thing(name="hero"), *others), monsters).spawns == [MIDDLE]


@pytest.mark.parametrize(
    "inside",
    [
        [layer("Water", ".... 333. ...."), layer("Collision", ".... ##.. ....")],
        [layer("Water", "3... 3... 3..."), layer("Collision", ".#.. .#.. .#..")],
        [layer("Water", ONE, props(move_cost=2))],
        [layer("Water", ONE), layer("Planks", ONE, props(bridge=True))],
        [layer("Water", "3333 3333 3333"), layer("Land", "111. 1111 1111")],
        [layer("Water Lilies", ONE), layer("Cliffs Above", ONE), layer("Fences", ".... .... ....")],
        [objects("A", thing(type="door"), thing(props(level=3), type="goblin"))],
        [objects("A", thing(name="hero"), box(0, 0, 32, 32, name="start"))],
        [objects("A", thing(props(exit="Town", jump=3, block_chance=1, water=False)))],
    ],
    ids=range(9),
)
def test_a_map_that_is_understood_gets_no_noise(load, inside):
    report = check_level(load(GROUND, WALL, *inside))
    assert (report.unread, report.warnings) == ([], [])


@pytest.mark.parametrize(
    "inside",
    [
        [layer("Water", "3333 3333 3333"), layer("Land", ".... 1111 1111")],
        [objects("Bounds", box(0, 0, 128, 96))],
        [objects("A", thing(props(moveCost=0)))],
        [objects("A", thing(props(**{"w" * 600 + " collision": ""}), name="x" * 600 + " wall"))],
        [layer("x" * 600 + " Water", ONE)],
    ],
    ids=["a sea under the land", "the camera's bounds", "no cost", "long names", "a long layer"],
)
def test_a_guess_that_would_spoil_the_map_isnt_made(load, inside):
    level = load(WALL, *inside)
    assert check_level(level).unread and tomllib.loads(suggest_rules([level])) == {}


def test_flags_that_are_out_of_the_rules_reach_are_named(load):
    member = tag("property", props(solid=True), name="body", type="class")
    nested = load(WALL, objects("A", thing(tag("properties", member))))
    assert "among its members" in check_level(nested).unread[0].remark
    sided = load(layer("Collision", ONE), tiles=marked(ge_collide_left=True))
    assert "its layer blocks the whole cell" in check_level(sided).unread[0].remark


def test_an_empty_collision_layer_is_no_walls(load):
    assert not check_level(load(GROUND, objects("Collisions"))).understood
