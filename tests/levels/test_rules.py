"""What blocks, bridges, costs and spawns."""

import pytest

from levels import LevelError
from tests.levels.maps import (
    box,
    cuts,
    layer,
    line,
    objects,
    picture,
    props,
    tag,
    tile,
    tileset,
)

ONE = ".... .#.. ...."
NONE = ".... .... ...."


@pytest.mark.parametrize(
    "name",
    [
        "House_walls",
        "Walls level 2",
        "wallsTop",
        "COLLISION",
        "walls_blocking",
        "Collision2",
        "NPCWalls",
        "WALLS2",
        "Obstacles",
        "north wall",
        "walls no 2",
    ],
)
def test_a_wall_word_in_its_name_makes_a_collision_layer(load, name):
    assert picture(load(layer(name, ONE))) == ONE


@pytest.mark.parametrize(
    "name",
    ["nonblocking", "non-solid", "NoCollision", "not_blocked", "Walls (no collision)", "unblocked"],
)
def test_a_negated_wall_word_is_a_false_flag(load, name):
    assert picture(load(layer(name, ONE), tiles=tileset(tile(2, props(solid=True))))) == NONE


@pytest.mark.parametrize(
    ("flag", "expected"),
    [
        ({"Collides": True}, ONE),
        ({"SOLID": "yes"}, ONE),
        ({"blocked": 1}, ONE),
        ({"collision": 1.0}, ONE),
        ({"walkable": " False "}, ONE),
        ({"walkable": ""}, NONE),
        ({"solid": "no"}, NONE),
        ({"collision": "top"}, NONE),
        ({"solid": True, "walkable": True}, ONE),
    ],
)
def test_flags_on_layers_tiles_and_objects(load, flag, expected):
    assert picture(load(layer("A", ONE, props(**flag)))) == expected
    assert picture(load(layer("A", ONE), tiles=tileset(tile(2, props(**flag))))) == expected
    assert picture(load(objects("A", box(32, 32, 32, 32, props(**flag))))) == expected


def test_a_layer_inherits_only_if_it_says_nothing(load):
    group = tag(
        "group",
        props(collides=False),
        layer("Walls", ONE),
        layer("Roofs", "2... .... ...."),
        name="Top",
    )
    assert picture(load(group, tiles=tileset(tile(2, type="Wall")))) == ONE


def test_an_objects_flag_overrides_its_tiles_under_another_name(load):
    things = objects(
        "A", box(0, 32, 32, 32, props(walkable=True), gid=2), box(32, 64, 32, 32, gid=2)
    )
    assert picture(load(things, tiles=tileset(tile(2, props(solid=True))))) == ONE


def test_only_a_whole_class_is_a_wall(load):
    assert (
        picture(
            load(
                objects("A", box(0, 0, 32, 32, type="wall torch"), box(32, 32, 32, 32, type="WALL"))
            )
        )
        == ONE
    )


def test_spawns_scripted_objects_routes_points_and_text_dont_block(load):
    def pointer(name, target):
        return tag("property", name=name, type="object", value=target)

    level = load(
        objects(
            "Walls",
            box(0, 0, 32, 32, name="player1"),
            box(
                32,
                0,
                32,
                32,
                tag("properties", pointer("route", 7), pointer("opens", 8)),
                type="Door",
            ),
            box(64, 0, 32, 32, type="Guard"),
            line(0, 80, "0,0 128,0", id=7),
            box(32, 32, 32, 32, id=8),
            box(96, 32, 32, 32, tag("text", "Hello")),
            tag("object", tag("point"), x=16, y=48),
            tag("object", x=16, y=48),
        ),
        scripted=["Guard"],
    )
    assert (picture(level), level.spawns) == (ONE, [(0, 0)])


def test_naming_the_scripts_later_mends_the_same_grid(load):
    level = load(
        objects("Walls", box(32, 32, 32, 32, type="Guard"), line(96, 0, "0,0 0,32", type="Guard"))
    )
    grid = level.grid
    level.set_scripted(["Guard"])
    assert (picture(level), cuts(level)) == (NONE, set())
    level.set_scripted([])
    assert (picture(level), cuts(level)) == (ONE, {((2, 0), (3, 0))})
    assert level.grid is grid


def test_named_collision_layers_are_the_only_ones_that_block(load):
    layers = layer("Walls", "2... .... ...."), layer("Trees", ONE, props(collides=False))
    assert (
        picture(load(*layers, tiles=tileset(tile(2, props(solid=True))), collision="Trees")) == ONE
    )
    with pytest.raises(LevelError, match=r'no layer called "Tress".*"Walls", "Trees"'):
        load(*layers, collision=["Tress"])


def test_a_bridge_opens_only_lower_layers(load):
    bridge = layer("Bridge", ".... 4444 ....", props(bridge=True))
    assert (
        picture(load(layer("Walls", "#... #... #..."), bridge, layer("Walls", ONE)))
        == "#... .#.. #..."
    )


def test_a_bridge_over_a_drawn_river_can_be_walked(load):
    level = load(
        objects("Walls", box(29, 0, 70, 96)), objects("A", box(32, 32, 64, 32, props(bridge=True)))
    )
    assert (picture(level), cuts(level)) == (".##. .... .##.", set())


def test_a_bridge_tile_keeps_its_railings(load):
    tiles = tileset(tile(4, props(bridge=True), shapes=[box(0, 0, 32, 3)]))
    level = load(layer("Walls", ONE), layer("A", ".... .4.. ...."), tiles=tiles)
    assert (picture(level), cuts(level)) == (NONE, {((1, 0), (1, 1))})


def test_the_topmost_and_most_particular_cost_wins(load):
    level = load(
        layer("Mud", "3344 3344 ....", props(move_cost=5)),
        objects(
            "Road", box(0, 32, 96, 32, props(Move_Cost="2")), box(0, 64, 32, 32, props(cost=9))
        ),
        tiles=tileset(tile(4, props(move_cost=3.0))),
    )
    assert picture(level) == "5533 2223 ...."


@pytest.mark.parametrize("cost", [0, -1, "nan", "inf", "1,5", True, 1e300])
def test_a_bad_cost_names_its_place(load, cost):
    with pytest.raises(
        LevelError, match=r'map.tmx: layer "A": object 3 "Bog": move_cost is .*positive'
    ):
        load(objects("A", box(0, 0, 32, 32, props(move_cost=cost), id=3, name="Bog")))
    with pytest.raises(LevelError, match=r'layer "A": tile 1 of "tiles": move_cost is'):
        load(layer("A", ONE), tiles=tileset(tile(2, props(move_cost=cost))))


def test_the_diagonal_property(load):
    assert load().grid.diagonal == "only_if_no_obstacles"
    assert load(props(diagonal="At least one walkable")).grid.diagonal == "at_least_one_walkable"
    assert load(props(diagonal=False)).grid.diagonal == "never"
    with pytest.raises(LevelError, match=r'diagonal is "sometimes".*never'):
        load(props(diagonal="sometimes"))


def test_a_spawn_takes_its_class_from_its_tile_and_its_cell_from_its_centre(load):
    things = objects("A", box(0, 96, 96, 96, gid=3), box(0, 0, 9, 9, name="community"), offsetx=32)
    assert load(things, tiles=tileset(tile(3, type="EnemyUnit"))).spawns == [(2, 1)]


def test_starting_cells_lie_together_in_the_largest_region_on_what_is_painted(load):
    level = load(
        layer("Ground", "1....... ......11 ......11"),
        layer("Walls", ".#...... .#...... .#......"),
        width=8,
    )
    cells = level.starting_cells(3)
    assert len(set(cells)) == 3
    assert set(cells) <= {(6, 1), (7, 1), (6, 2), (7, 2)}
    assert len(level.starting_cells(100)) == 18
    assert load(layer("Walls", "#### #### ####")).starting_cells() == []


@pytest.mark.parametrize(
    "word", ["collide", "Collides", "collidable", "blocker", "BLOCKERS", "impassable", "unwalkable"]
)
def test_one_vocabulary_serves_layers_classes_names_and_flags(load, word):
    assert picture(load(layer(f"{word} 2", ONE))) == ONE
    assert picture(load(layer("A", ONE), tiles=tileset(tile(2, type=word)))) == ONE
    assert picture(load(objects("A", box(32, 32, 32, 32, name=word)))) == ONE
    assert picture(load(objects("A", box(32, 32, 32, 32, name=word, type="event")))) == NONE
    for name in word, f"is{word}", f"has_{word}", f"ge_{word}":
        assert picture(load(layer("A", ONE), tiles=tileset(tile(2, props(**{name: 1}))))) == ONE


@pytest.mark.parametrize(
    "name", ["ignore_collision", "nocollision", "wall2", "wallHeight", "not_walkable"]
)
def test_any_other_name_with_a_wall_word_does_nothing_and_is_named(load, name):
    level = load(layer("A", ONE), tiles=tileset(tile(2, props(**{name: True}))))
    assert picture(level) == NONE
    assert name in level.warnings[0]


def test_a_reference_to_object_1_is_no_true_flag(load):
    pointer = tag("properties", tag("property", name="wall", type="object", value=1))
    assert picture(load(objects("A", box(32, 32, 32, 32, pointer, id=1)))) == NONE


@pytest.mark.parametrize(
    ("on", "attributes", "is_spawn"),
    [
        ("A", {"name": "Player's House Sign", "type": "event"}, False),
        ("A", {"name": "Start Point"}, True),
        ("A", {"type": "start", "name": "here"}, True),
        ("A", {"name": "start of the race"}, False),
        ("player", {"name": "from the farm"}, True),
        ("Player", {"type": "sign"}, False),
        ("Above Player", {}, False),
    ],
)
def test_which_points_are_spawn_points(load, on, attributes, is_spawn):
    point = tag("object", tag("point"), x=48, y=48, **attributes)
    assert load(objects(on, point, box(0, 0, 32, 32))).spawns == [(1, 1)] * is_spawn


def test_a_spawn_area_gives_its_open_cell_nearest_the_centre(load):
    area = objects("A", box(0, 0, 96, 96, name="spawn"))
    assert load(layer("Walls", "###. ##.. .##."), area).spawns == [(2, 1)]
    level = load(layer("Walls", "###. ###. .##."), area)
    assert (level.spawns, level.warnings) == ([(0, 2)], [])
    assert "in a wall" in load(layer("Walls", "###. ###. ###."), area).warnings[0]
