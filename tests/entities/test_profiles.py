"""Units with rules of their own: from Tiled, at doors, between maps and in saved games."""

import json

import numpy as np
import pytest

from entities import Door, Entity, SaveError, Unit, World
from entities.profiles import parse_profile, profile_text
from entities.tiled_types import write_types
from levels import LevelEditor, LevelError, load_level
from pathing import Profile
from tests.entities.games import load_game, make_game, order, town_and_inn, where, write_world
from tests.entities.maps import make_world, run, send, thing, write_map
from tests.entities.test_saved_games import STORED

BOAT, BIRD = "water, others: 0", "water, others: 1"


def water(id, cell, size=(1, 1)):
    return thing(id, "", cell, size=size, terrain="water", collides=True)


def unit(id, cell, name, profile="", **properties):
    return thing(id, "Unit", cell, name, profile=profile, **properties)


def layers(grid):
    now = grid.layers()
    arrays = now.costs, now.walls, np.array(now.names)[now.terrains], now.sight
    return *(array.tolist() for array in arrays), grid.gate_names


# From Tiled


@pytest.mark.parametrize(
    ("text", "profile"),
    [
        (" , ", None),
        ("water", Profile({"water": 1})),
        ("deep water 2.5; Others = 0\r\nford:3,", Profile({"deep water": 2.5, "ford": 3}, 0)),
        ("zone 2: 10, lava: inf", Profile({"zone 2": 10, "lava": 0})),
        ("others", Profile(others=1)),
    ],
)
def test_a_profile_as_text(text, profile):
    assert parse_profile(text) == profile
    assert parse_profile(profile_text(profile)) == profile


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("water: slow", 'gives "water" the cost "slow"; it must be a positive number'),
        ("water -1", 'the cost "-1"'),
        ("water: nan", 'the cost "nan"'),
        ("water, water: 2", 'lists "water" twice'),
        ("water: 1,5", 'has "5" with no name'),
    ],
)
def test_a_bad_profile_is_named(tmp_path, text, fault):
    with pytest.raises(LevelError, match=f'town.tmx: object 1 "a": property "profile" .*{fault}'):
        make_world(tmp_path, "..", unit(1, (0, 0), "a", text))


def test_a_nearly_right_terrain_gets_a_warning_and_one_of_another_map_does_not(tmp_path):
    world = make_world(tmp_path, "..", water(1, (1, 0)), unit(2, (0, 0), "a", "Water, lava"))
    (warning,) = world.messages
    assert warning.endswith('there is no terrain "Water"; did you mean water?')


def test_scripts_give_it_in_any_form_and_tiled_gets_text(tmp_path):
    class Boat(Unit):
        profile = BOAT

    world = make_world(tmp_path, "...", water(1, (2, 0)), thing(2, "Boat", (0, 0)), scripts=[Boat])
    (boat,) = world.units
    assert (boat.cell, boat.agent.profile) == ((2, 0), Profile({"water": 1}, others=0))
    boat.profile = None
    run(world, 1)
    assert boat.cell == (1, 0)
    with pytest.raises(ValueError, match="profile is 3"):
        boat.profile = 3
    with pytest.raises(TypeError, match=r"Bad\.profile gives"):
        type("Bad", (Unit,), {"profile": "water: x"})
    write_types(tmp_path / "types.json", [Boat])
    members = json.loads((tmp_path / "types.json").read_text())[-1]["members"]
    assert {"name": "profile", "type": "string", "value": "water: 1, others: 0"} in members


def test_one_order_takes_each_kind_as_near_as_it_can_go(tmp_path):
    things = unit(2, (0, 0), "man"), unit(3, (2, 0), "boat", BOAT), unit(4, (0, 1), "bird", BIRD)
    world = make_world(tmp_path, ".......\n.......", water(1, (2, 0), (3, 2)), *things)
    world.move_group(world.units, world.grid.to_world((6, 0)))
    run(world, 5)
    assert [each.cell[0] for each in world.units] in ([1, 4, 6], [1, 4, 5])


# Reach and sight


@pytest.mark.parametrize(("fenced", "used"), [(False, True), (True, False)])
def test_a_boat_uses_what_is_on_the_bank_unless_a_fence_is_between(tmp_path, fenced, used):
    things = water(1, (0, 0), (3, 1)), unit(2, (0, 0), "boat", BOAT)
    world = make_world(tmp_path, "....", *things, thing(3, "Area", (3, 0), "bell"))
    if fenced:
        world.grid.cut((2, 0), (3, 0))
    uses = use(world.find("boat"), world.find("bell"))
    run(world, 2)
    assert (world.find("boat").cell, bool(uses)) == ((2, 0), used)


def use(user, entity):
    """Gives a list, to which the user is added when it gets there."""
    uses = []
    entity.interacted.connect(uses.append)
    user.world.interact(user, entity)
    return uses


def test_smoke_hides_but_does_not_put_things_out_of_reach(tmp_path):
    things = unit(1, (0, 0), "a", view_distance=200, view_angle=360), unit(2, (3, 0), "b")
    world = make_world(tmp_path, "....", water(3, (1, 0)), *things)
    a, b = world.units
    assert (a.can_see(b), b.can_see(a)) == (True, True)
    world.grid.set_opaque((0, 0))
    assert (a.can_see(b), b.can_see(a)) == (True, False)
    world.grid.set_opaque([(2, 0), (3, 0)])
    assert not a.can_see(b)
    a.profile = BIRD
    uses = use(a, b)
    run(world, 2)
    assert uses == [a]


@pytest.mark.parametrize(("profile", "is_caught"), [("", False), ("water", True)])
def test_an_enemy_sees_over_a_river_and_crosses_it_if_it_can(tmp_path, profile, is_caught):
    enemy = thing(2, "Enemy", (4, 0), "foe", profile=profile, view_angle=360)
    world = make_world(tmp_path, "@....", water(1, (1, 0), (2, 1)), enemy)
    run(world, 0.3)
    assert world.find("foe").is_chasing
    run(world, 3)
    assert bool(world.ending) == is_caught


# Doors


def gated(folder, *things, **door):
    gate = thing(1, "Door", (2, 0), "gate", admits="red", **door)
    units = unit(2, (1, 0), "red", "red"), unit(3, (0, 0), "blue", BIRD)
    return make_game(write_map(folder, "..m..", gate, *units, *things))


def test_a_shut_door_admits_one_faction_and_hides_what_is_behind(tmp_path):
    game = gated(tmp_path, key="key")
    red, blue = game.world.units
    send(red, (3, 0))
    run(game, 2)
    send(blue, (4, 0))
    run(game, 2)
    assert (red.cell, blue.cell, game.world.find("gate").is_open) == ((3, 0), (1, 0), False)
    assert not blue.can_see(red)
    game.world.find("gate").open()
    assert blue.can_see(red)
    assert layers(game.world.grid) == layers(load_level(game.source).grid)
    game.world.find("gate").admits = "water"
    game.world.find("gate").close()
    assert [game.world.grid.is_walkable((2, 0), u.profile) for u in (red, blue)] == [False, True]


@pytest.mark.parametrize("admits", ["red, blue", "Others"])
def test_a_name_that_no_profile_could_list_is_refused(tmp_path, admits):
    with pytest.raises(LevelError, match=f'"admits" is "{admits}"; it must be one name'):
        make_world(tmp_path, "@.", thing(1, "Door", (1, 0), admits=admits))


def test_a_portcullis_hides_nothing(tmp_path):
    bars = thing(4, "", (2, 0), size=(1, 1), opaque=False)
    grid = gated(tmp_path, bars).world.grid
    assert grid.has_line_of_sight((0, 0), (4, 0))
    assert not grid.is_walkable((2, 0))


@pytest.mark.parametrize("admits", ["", "red"])
def test_a_door_on_a_river_is_a_drawbridge_or_a_sluice_and_the_river_survives(tmp_path, admits):
    door = thing(1, "Door", (1, 0), "lock", admits=admits)
    world = make_world(tmp_path, "@..", door, water(2, (1, 0)))

    def boats_and_walkers():
        return [world.grid.is_walkable((1, 0), each) for each in (parse_profile(BOAT), None)]

    assert boats_and_walkers() == [False, False]
    world.find("lock").open()
    assert boats_and_walkers() == [True, not admits]
    world.find("lock").close()
    world.find("lock").kill()
    assert boats_and_walkers() == [True, False]


def test_paint_over_a_gate_goes_under_it_and_is_saved(tmp_path):
    game = gated(tmp_path)
    game.world.grid.set_terrain([(1, 0), (2, 0)], "snow", cost=2)
    game.world.find("red").position = game.world.grid.to_world((2, 0))
    run(game, 0.1)
    game.save(tmp_path / "slot.json")
    for world in game.world, load_game(tmp_path / "slot.json").world:
        assert (world.grid.gate_names, world.grid.costs[0, 2]) == ({(2, 0): "red"}, 0)
        world.find("gate").open()
        assert (world.grid.terrain_at((2, 0)), world.grid.costs[0, 2]) == ("snow", 2)


def test_a_flood_and_smoke_over_a_shut_gate_are_there_when_it_opens(tmp_path):
    game = gated(tmp_path)
    grid = game.world.grid
    grid.set_terrain((2, 0), "water", cost=0)
    grid.set_opaque((2, 0))
    run(game, 0.1)
    game.world.find("gate").open()
    assert (grid.is_walkable((2, 0)), grid.opaque_mask[0, 2]) == (False, True)


def test_a_sluice_admits_a_factions_boats_and_not_its_soldiers(tmp_path):
    grid = gated(tmp_path, water(4, (2, 0))).world.grid
    profiles = map(parse_profile, ["red", BOAT, f"red, {BOAT}"])
    assert [grid.is_walkable((2, 0), each) for each in profiles] == [False, False, True]


@pytest.mark.parametrize("admits", ["", "red", "blue"])
@pytest.mark.parametrize("finish", [Door.open, Door.kill])
def test_a_cell_is_shut_while_any_of_its_doors_is(tmp_path, admits, finish):
    world = gated(tmp_path, thing(4, "Door", (2, 0), "inner", admits=admits)).world
    grid, red = world.grid, world.find("red").profile
    assert grid.is_walkable((2, 0), red) == (admits == "red")
    finish(world.find("inner"))
    assert (grid.is_walkable((2, 0), red), grid.is_walkable((2, 0))) == (True, False)
    finish(world.find("gate"))
    assert grid.is_walkable((2, 0))


def test_a_wall_that_is_painted_on_a_gate_and_undone_leaves_the_gate(tmp_path):
    game = gated(tmp_path)
    before, editor = layers(game.world.grid), LevelEditor(game.world.level)
    editor.set_blocked([(2, 0)])
    run(game, 0.1)
    assert game.world.grid.wall_mask[0, 2]
    editor.undo()
    run(game, 0.1)
    assert layers(game.world.grid) == before
    game.world.find("gate").open()
    assert game.world.grid.costs[0, 2] == 4


# Portals and other maps


def test_a_portal_on_water_is_only_for_boats(tmp_path):
    write_map(tmp_path, "..", water(1, (0, 0), (2, 1)), name="sea.tmx")
    things = water(1, (2, 0), (2, 1)), thing(2, "Portal", (2, 0), map="sea.tmx")
    units = unit(3, (0, 0), "man"), unit(4, (3, 0), "boat", BOAT)
    game = make_game(write_map(tmp_path, "....", *things, *units))
    man, boat = game.world.units
    boat.agent.user_data = "cargo"
    order(game, (2, 0), [man])
    run(game, 2)
    assert where(game) == ("town", (1, 0), (3, 0))
    order(game, (2, 0), [boat])
    run(game, 2)
    assert (game.world.level.name, list(game.world.units)) == ("sea", [boat])
    assert boat.agent.user_data == "cargo"


@pytest.mark.parametrize(
    ("profile", "end"), [("red", "town"), ("water", "town"), ("red, water", "sea")]
)
def test_a_portal_under_a_sluice_is_for_those_who_can_stand_there(tmp_path, profile, end):
    write_map(tmp_path, "..", name="sea.tmx")
    things = thing(2, "Portal", (1, 0), map="sea.tmx"), thing(3, "Door", (1, 0), admits="red")
    game = make_game(
        write_map(tmp_path, "..", water(1, (1, 0)), *things, unit(4, (0, 0), "a", profile))
    )
    order(game, (1, 0))
    run(game, 2)
    assert game.world.level.name == end


def test_a_boat_waits_outside_the_inn(tmp_path):
    game = make_game(town_and_inn(tmp_path, water(2, (0, 2)), unit(3, (0, 2), "boat", BOAT)))
    game.travel("inn.tmx", "door")
    assert where(game) == ("inn", (0, 1))
    game.travel("town.tmx", "inn door")
    assert where(game) == ("town", (0, 2), (4, 0))


def test_a_boat_returns_to_a_lake_that_a_script_made_before_the_save(tmp_path):
    game = make_game(town_and_inn(tmp_path, unit(3, (0, 2), "boat", BOAT), inn=[water(2, (3, 2))]))
    game.world.grid.set_terrain((2, 2), "water", cost=0)
    game.travel("inn.tmx", "door")
    game.save(tmp_path / "slot.json")
    game = load_game(tmp_path / "slot.json")
    game.travel("town.tmx", "inn door")
    assert game.world.find("boat").cell == (2, 2)


def test_a_boat_sails_into_the_next_map_and_a_bird_keeps_with_it(tmp_path):
    river, land = water(1, (0, 2), (3, 1)), "...\n...\n..."
    units = unit(2, (0, 0), "bird", BIRD), unit(3, (0, 2), "boat", BOAT)
    game = make_game(
        write_world(tmp_path, west=((0, 0), land, river, *units), east=((3, 0), land, river))
    )
    order(game, (5, 2))
    run(game, 6)
    assert (game.world.level.name, len(game.world.units)) == ("east", 2)
    assert game.world.find("boat").cell[1] == 2


@pytest.mark.parametrize(("profile", "end"), [("red", ("c", (1, 0))), ("", ("a", (1, 0)))])
def test_a_way_is_planned_through_a_gate_in_a_map_not_yet_played(tmp_path, profile, end):
    maps = {
        "a": ((0, 0), "..", unit(1, (0, 0), "hero", profile)),
        "b": ((2, 0), "...", thing(1, "Door", (1, 0), admits="red")),
        "c": ((5, 0), ".."),
    }
    game = make_game(write_world(tmp_path, **maps))
    order(game, (6, 0))
    run(game, 5)
    assert where(game) == end


# Saving, and reloading


class Flood(Entity):
    def _ready(self):
        self.world.grid.set_terrain(self.cell, "water", cost=0)
        self.world.grid.set_opaque(self.cell)


def flooded_game(folder):
    things = water(1, (1, 0), (2, 1)), thing(2, "Flood", (3, 0)), unit(3, (0, 0), "hero")
    gate = thing(4, "Door", (4, 0), "gate", admits="red")
    game = make_game(write_map(folder, "....m", *things, gate, name="river.tmx"), Flood)
    game.world.find("hero").profile = Profile({"water": 2, "others": 3})
    order(game, (3, 0))
    run(game, 2)
    game.world.grid.set_blocked((1, 0))
    game.world.spawn(Unit, game.world.grid.to_world((2, 0)), name="boat", profile=BOAT)
    return game


def check_flooded_game(game):
    world, hero = game.world, game.world.find("hero")
    run(game, 0.5)
    assert (hero.cell, hero.agent.profile) == ((3, 0), Profile({"water": 2, "others": 3}))
    assert (world.find("boat").cell, world.find("boat").profile) == ((2, 0), parse_profile(BOAT))
    assert (world.grid.terrain_at((3, 0)), world.grid.opaque_mask[0, 3]) == ("water", True)
    assert world.errors == []


def test_a_reload_keeps_an_assigned_profile_and_follows_a_changed_one(tmp_path):
    game = flooded_game(tmp_path)
    game.reload()
    game.reload()
    check_flooded_game(game)

    game = make_game(write_map(tmp_path, "..", unit(1, (0, 0), "hero", "ice")))
    game.reload(level=load_level(write_map(tmp_path, "..", unit(1, (0, 0), "hero", "mud"))))
    assert game.world.find("hero").profile == Profile({"mud": 1})


@pytest.mark.parametrize("is_stored", [False, True])
def test_a_save_of_format_2_opens(tmp_path, is_stored):
    """The files in `saves` must never be made again."""
    flooded_game(tmp_path).save(tmp_path / "version-2.json")
    game = load_game((STORED if is_stored else tmp_path) / "version-2.json", Flood)
    check_flooded_game(game)
    grid = game.world.grid
    assert grid.wall_mask.tolist() == [[False, True, False, False, True]]
    assert grid.gate_names == {(4, 0): "red"}
    grid.set_blocked((1, 0), False)
    game.world.find("gate").open()
    assert grid.costs.tolist() == [[1, 0, 0, 0, 4]]


def rewritten(path, version, change):
    document = json.loads(path.read_text())
    del document["checksum"]
    (visit,) = document["game"]["maps"].values()
    change(visit)
    path.write_text(json.dumps(document | {"version": version}))
    return path


def test_format_1s_walls_and_bridges_open_on_a_map_whose_water_has_become_terrain(tmp_path):
    game = make_game("islands")
    for newcomer in "boat", "gull":
        game.world.find(newcomer).kill()
    game.save(tmp_path / "slot.json")
    costs = [[[0, 0], 2, True], [[5, 7], 0, False], [[5, 3], 1, True]]  # sea, grass and mountain
    old = {"grid": {"costs": costs, "cuts": [], "links": []}, "freed": []}
    world = load_game(rewritten(tmp_path / "slot.json", 1, lambda visit: visit.update(old))).world
    assert (world.grid.costs[0, 0], world.grid.wall_mask[7, 5], world.grid.costs[3, 5]) == (
        2,
        True,
        1,
    )
    assert (len(world.units), world.errors) == (6, [])


@pytest.mark.parametrize(
    ("version", "grid"), [(1, 3), (1, {}), (2, {"terrains": [[[0, 0], ""]]}), (2, {"walls": [1]})]
)
def test_a_damaged_grid_is_refused(tmp_path, version, grid):
    make_game(write_map(tmp_path, "@.")).save(slot := tmp_path / "slot.json")

    def damage(visit):
        visit["grid"] = grid if version == 1 else visit["grid"] | grid

    with pytest.raises(SaveError, match="damaged"):
        load_game(rewritten(slot, version, damage))


# The islands


def test_the_islands_boat_cannot_land_and_the_gull_flies_anywhere():
    world = World(load_level("islands"), budget_ms=None)
    boat, gull, grid = world.find("boat"), world.find("gull"), world.grid
    assert (grid.costs_for(gull.profile) == 1).all()
    world.move_group([boat, gull], grid.to_world((15, 17)))  # an island that nobody can walk to
    for _ in range(15 * 60):
        world.update(1 / 60)
        assert grid.terrain_at(boat.cell) in ("water", "ford")
    assert gull.cell == (15, 17)
    assert boat.distance_to(gull) < 2 * world.cell_size
    assert not world.messages
