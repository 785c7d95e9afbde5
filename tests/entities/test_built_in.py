import math

import pytest
from PIL import Image

import entities
from entities import Portal, Unit, World
from levels import LevelEditor, LevelError, load_level
from levels.portals import linked_grid
from tests.entities.maps import (
    BLINKER,
    BLUE,
    FLAG,
    RED,
    Ref,
    make_world,
    run,
    send,
    thing,
    write_map,
)

ROOMS = """
    ...#...
    @......
    ...#...
"""


def test_a_sprite_and_its_agent_never_disagree(tmp_path):
    world = make_world(tmp_path, ROOMS)
    unit = world.units[0]
    seen = []
    unit.agent.target_reached.connect(lambda: seen.append((unit.center_x, unit.center_y)))
    send(unit, (2, 1))
    run(world, 1)
    assert seen == [world.grid.to_world((2, 1))]

    unit.stop()
    unit.position = world.grid.to_world((5, 0))
    unit.center_y -= 32
    assert unit.agent.position == world.grid.to_world((5, 1))
    unit.speed = 10
    assert unit.agent.speed == 10
    unit.kill()
    assert not world.units
    assert not world.service.agents


def test_mud_slows_a_unit(tmp_path):
    world = make_world(tmp_path, "@......\n#######\n@mmmmmm")
    for unit in world.units:
        send(unit, (6, unit.cell[1]))
    run(world, 1)
    assert [unit.cell[0] for unit in world.units] == [5, 1]


def test_a_map_with_no_spawn_points_gets_units_in_its_largest_region(tmp_path):
    world = make_world(tmp_path, ".#....\n.#....")
    assert len({unit.cell for unit in world.units}) == len(world.units) > 1
    assert all(unit.cell[0] > 1 for unit in world.units)


def test_a_door_opens_and_closes_its_cells_and_keeps_their_cost(tmp_path):
    world = make_world(tmp_path, "@.m.\n..m.", thing(1, "Door", (2, 0), "gate", size=(1, 2)))
    unit, door = world.units[0], world.find("gate")
    send(unit, (3, 0))
    run(world, 2)
    assert unit.cell == (1, 0)
    assert not unit.can_see(world.spawn(Unit, world.grid.to_world((3, 1))))
    door.open()
    run(world, 3)
    assert unit.cell == (3, 0)
    assert world.grid.costs[:, 2].tolist() == [4, 4]
    door.toggle()
    assert world.grid.costs[:, 2].tolist() == [0, 0]


@pytest.mark.parametrize("frames", range(24, 50, 3))
def test_a_door_never_closes_on_a_unit(tmp_path, frames):
    world = make_world(tmp_path, ROOMS, thing(1, "Door", (3, 1), "gate", starts_open=True))
    unit, door = world.units[0], world.find("gate")
    send(unit, (6, 1))
    run(world, frames / 60)
    door.close()
    for _ in range(90):
        assert door.is_open or door.distance_to(unit) > 0.9 * 32
        world.update(1 / 60)
    assert not door.is_open


def test_an_area_tells_of_units_that_come_and_go(tmp_path):
    world = make_world(tmp_path, ROOMS, thing(1, "Area", (2, 0), "hall", size=(3, 3)))
    unit, area, log = world.units[0], world.find("hall"), []
    area.body_entered.connect(lambda body: log.append(("in", body, body.cell)))
    area.body_exited.connect(lambda body: log.append(("out", body, body.cell)))
    send(unit, (6, 1))
    run(world, 0.6)
    assert area.get_overlapping_bodies() == [unit]
    run(world, 2)
    assert log == [("in", unit, (2, 1)), ("out", unit, (5, 1))]


def crossings(area):
    log = []
    area.body_entered.connect(lambda _: log.append("in"))
    area.body_exited.connect(lambda _: log.append("out"))
    return log


@pytest.mark.parametrize("speed", [200, 3000, 1e6])
def test_no_unit_is_too_quick_for_an_area(tmp_path, speed):
    wire = thing(1, "Area", (3.3, 0), "wire", size=(0.02, 1))
    closet = thing(2, "Area", (0, 2), "closet")  # on the straight line, but not on the route
    world = make_world(tmp_path, "@....\n####.\n.###.\n####.\n.....", wire, closet)
    wire, closet = (crossings(world.find(name)) for name in ("wire", "closet"))
    world.units[0].speed = speed
    send(world.units[0], (0, 4))
    run(world, 3)
    assert (wire, closet) == (["in", "out"], [])


def test_a_jump_crosses_no_area(tmp_path):
    portal = thing(1, "Portal", (1, 0), target=Ref(2))
    things = portal, thing(2, "", (5, 0)), thing(3, "Area", (3, 0), "pit")
    world = make_world(tmp_path, "@.#.#..", *things)
    unit, log = world.units[0], crossings(world.find("pit"))
    send(unit, (6, 0))
    run(world, 1)
    assert unit.cell == (6, 0)
    unit.position = world.grid.to_world((0, 0))
    send(unit, (1, 0))
    run(world, 1)
    assert (unit.cell, log) == ((1, 0), [])


def test_a_door_follows_edits_to_the_map_under_it(tmp_path):
    world = make_world(tmp_path, "@#.\n...", thing(1, "Door", (1, 0), "gate", size=(1, 2)))
    editor, door = LevelEditor(world.level), world.find("gate")
    editor.set_blocked((1, 0), False)
    editor.set_blocked((1, 1), True)
    run(world, 0.1)
    assert world.grid.costs[:, 1].tolist() == [0, 0]
    door.open()
    assert world.grid.costs[:, 1].tolist() == [1, 0]


@pytest.mark.parametrize("hold", [False, True])
def test_a_switch_needs_no_code(tmp_path, hold):
    switch = thing(2, "Area", (0, 0), opens=Ref(1), hold=hold, message="Click.")
    world = make_world(tmp_path, ROOMS, thing(1, "Door", (3, 1), "gate"), switch)
    send(world.units[0], (0, 0))
    run(world, 1)
    assert world.find("gate").is_open
    assert list(world.messages) == ["Click."]
    send(world.units[0], (0, 2))
    run(world, 1)
    assert world.find("gate").is_open != hold


@pytest.mark.parametrize("one_way", [False, True])
def test_a_portal_links_two_cells(tmp_path, one_way):
    portal = thing(1, "Portal", (1, 0), "hole", target=Ref(2), one_way=one_way)
    world = make_world(tmp_path, "@.#..", portal, thing(2, "", (3, 0)))
    unit = world.units[0]
    send(unit, (4, 0))
    run(world, 2)
    assert unit.cell == (4, 0)
    send(unit, (0, 0))
    run(world, 2)
    assert unit.cell == ((3, 0) if one_way else (0, 0))


def test_freeing_a_portal_leaves_the_one_that_leads_back(tmp_path):
    there = thing(1, "Portal", (1, 0), "there", target=Ref(2), one_way=True)
    back = thing(2, "Portal", (3, 0), target=Ref(1), one_way=True)
    world = make_world(tmp_path, "@.#..", there, back)
    world.find("there").kill()
    assert (3, 0) not in world.grid.neighbors((1, 0))
    assert (1, 0) in world.grid.neighbors((3, 0))


def test_a_portal_off_the_map_is_an_error(tmp_path):
    with pytest.raises(LevelError, match=r'"target" leads off the map'):
        make_world(tmp_path, "@.", thing(1, "Portal", (1, 0), target=Ref(2)), thing(2, "", (9, 0)))


def colour_towards(sprite, dx, dy):
    """The colour that a sprite shows in a direction from its centre."""
    cos, sin = math.cos(sprite.radians), math.sin(sprite.radians)
    x, y = dx * cos - dy * sin, dx * sin + dy * cos
    return sprite.texture.image.getpixel((round(16 + 8 * x), round(16 - 8 * y)))


@pytest.mark.parametrize(
    ("flips", "rotation", "blue_side"),
    [(0, 0, (1, 0)), (1 << 31, 0, (-1, 0)), (1 << 30, 0, (1, 0)), (0, 90, (0, -1))],
)
def test_a_tile_object_looks_like_its_tile(tmp_path, flips, rotation, blue_side):
    tile = thing(1, "Area", (1, 1), "flag", gid=FLAG | flips, attributes=f'rotation="{rotation}"')
    world = make_world(tmp_path, ROOMS, tile)
    flag, (dx, dy) = world.find("flag"), blue_side
    assert (colour_towards(flag, dx, dy), colour_towards(flag, -dx, -dy)) == (BLUE, RED)
    assert (flag.size, flag.position) == ((32, 32), flag.map_object.centre)
    assert 1 in world.played_objects
    assert world.grid.is_walkable(flag.cell), "a tile that a script plays doesn't block"


@pytest.mark.parametrize(
    "tile",
    [
        '<tile id="0"><image source="gone.png" width="60000" height="60000"/></tile>',
        '<tile id="0" width="60000" height="60000"><image source="tiles.png"/></tile>',
    ],
)
def test_a_tile_that_claims_a_huge_picture_gets_a_small_placeholder(tmp_path, tile):
    path = write_map(tmp_path, "@..", thing(1, "Area", (1, 0), "a", gid=6))
    tileset = f'<tileset firstgid="6" name="x" tilewidth="1" tileheight="1">{tile}</tileset>'
    path.write_text(path.read_text().replace("<layer", tileset + "<layer"))
    area = World(load_level(path)).find("a")
    assert area.size == pytest.approx((32, 32))
    assert area.texture.width < 100


def test_a_tile_too_wide_for_a_texture_gets_a_smaller_one(tmp_path):
    Image.new("RGB", (40_000, 20), "red").save(tmp_path / "wide.png")
    path = write_map(tmp_path, "@..", thing(1, "Area", (1, 0), "a", gid=6))
    tile = '<tile id="0"><image source="wide.png"/></tile>'
    tileset = f'<tileset firstgid="6" name="x" tilewidth="1" tileheight="1">{tile}</tileset>'
    path.write_text(path.read_text().replace("<layer", tileset + "<layer"))
    area = World(load_level(path)).find("a")
    assert area.size == pytest.approx((32, 32))
    assert (area.texture.width, area.texture.image.getpixel((0, 0))) == (2048, (255, 0, 0, 255))


def test_an_animated_tile_keeps_playing(tmp_path):
    world = make_world(tmp_path, ROOMS, thing(1, "Unit", (1, 1), "a", gid=BLINKER))
    shown = []
    for _ in range(3):
        world.update(0.11)
        shown.append(world.find("a").texture)
    assert shown[0] is shown[2] is not shown[1]


def test_a_second_world_on_one_level_starts_clean(tmp_path):
    level = load_level(write_map(tmp_path, ROOMS, thing(1, "Door", (3, 1), "gate")))
    second = World(level, previous=World(level))
    assert not level.grid.is_walkable((3, 1))
    second.close()
    assert level.grid.is_walkable((3, 1))


@pytest.mark.parametrize("pushable", [True, False])
def test_an_idle_unit_makes_way_unless_it_holds_its_post(tmp_path, pushable):
    world = make_world(tmp_path, ROOMS, thing(1, "Unit", (3, 1), "porter", pushable=pushable))
    porter = world.find("porter")
    (walker,) = set(world.units) - {porter}
    send(walker, (6, 1))
    for _ in range(600):
        world.update(1 / 60)
        assert walker.distance_to(porter) >= 0.7 * 32
    assert (walker.cell == (6, 1), porter.cell) == (pushable, (3, 1))


def test_units_on_one_anothers_spawn_points_keep_their_places_in_a_reload(tmp_path):
    world = make_world(tmp_path, "@@@\n...")
    for unit, cell in zip(world.units, [(1, 0), (2, 0), (0, 0)], strict=True):
        unit.position = world.grid.to_world((cell[0], 1))
    for unit in world.units:
        unit.center_y += 32
    after = World(world.level, previous=world)
    assert [unit.cell for unit in after.units] == [(1, 0), (2, 0), (0, 0)]


def test_stand_ins_go_once_the_map_has_a_spawn_point(tmp_path):
    world = make_world(tmp_path, "...\n...")
    world = make_world(tmp_path, "...\n...", previous=world)
    assert len(world.units) == 4
    assert len(make_world(tmp_path, "...\n.@.", previous=world).units) == 1


def test_a_unit_whose_object_is_in_a_wall_starts_on_the_nearest_open_cell(tmp_path):
    world = make_world(tmp_path, ".###########.", thing(1, "spawn", (7, 0)))
    assert [unit.cell for unit in world.units] == [(12, 0)]


def test_an_area_with_a_spawn_word_in_its_name_doesnt_leave_the_map_empty(tmp_path):
    world = make_world(tmp_path, "......", thing(1, "Area", (5, 0), "player exit"))
    assert len(world.units) == 4


def test_a_reload_brings_no_more_units_than_there_are_open_cells(tmp_path):
    old = make_world(tmp_path, "......")
    world = World(load_level(write_map(tmp_path, "##..##")), previous=old)
    run(world, 1)  # for any that were walled in to walk out
    assert sorted(unit.cell for unit in world.units) == [(2, 0), (3, 0)]


@pytest.mark.parametrize("cost", [2.5, "3", 0, -1, 1e200, "nan", "dear", True, Ref(2)])
@pytest.mark.parametrize("target", [(3, 0), (1, 0), (9, 0)], ids=["apart", "own cell", "off map"])
def test_the_game_and_the_tools_give_a_portal_the_same_link(tmp_path, cost, target):
    things = thing(1, "Portal", (1, 0), target=Ref(2), cost=cost), thing(2, "", target)
    path = write_map(tmp_path, "@.#..", *things)
    world = World(load_level(path), strict=False)
    step = {2.5: 2.5, "3": 3}.get(cost, 1)
    links = {((1, 0), (3, 0)): step, ((3, 0), (1, 0)): step} if target == (3, 0) else {}
    assert world.grid.links == linked_grid(load_level(path)).links == links
    world.close()
    assert not world.grid.links
    assert all(isinstance(error, LevelError) for error in world.errors)


def test_a_script_cannot_spawn_a_portal_that_a_map_could_not_have(tmp_path):
    world = make_world(tmp_path, "@.#..")
    with pytest.raises(ValueError, match="cost is -1; it must be a positive number"):
        world.spawn(Portal, (48, 16), target=(112, 16), cost=-1)
    with pytest.raises(ValueError, match="target leads off the map"):
        world.spawn(Portal, (48, 16), target=(999, 16))


def test_default_units_fill_a_region_that_only_a_portal_joins(tmp_path):
    world = make_world(
        tmp_path,
        "..#.#..",
        thing(1, "Portal", (3, 0), target=Ref(2)),
        *[thing(2, "", (5, 0)), thing(3, "Portal", (6, 0), target=Ref(4)), thing(4, "", (0, 0))],
    )
    assert len({unit.cell for unit in world.units}) == 4


def test_every_built_in_class_is_exported_and_known_to_the_map_rules(tmp_path):
    classes = make_world(tmp_path, "@").classes
    assert classes == {name: getattr(entities, name) for name in classes}
    assert set(classes) == load_level(tmp_path / "town.tmx").scripted
