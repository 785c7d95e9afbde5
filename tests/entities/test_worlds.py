import json
import math
import random

import numpy as np
import pytest

from pathing import Grid, find_path
from tests.entities.games import load_game, make_game, order, players, where, write_world
from tests.entities.maps import TILE, run, send, thing, write_map

OPEN = "...\n...\n..."


def two_maps(folder, west="@..\n...\n...", east=OPEN, *things):
    return make_game(write_world(folder, west=((0, 0), west), east=((3, 0), east, *things)))


def test_an_order_beyond_the_edge_walks_on_without_a_jump(tmp_path):
    game, changes = two_maps(tmp_path), []
    game.world_changed.connect(changes.append)
    (hero,) = players(game)
    order(game, (5, 0))
    last = hero.position
    for _ in range(120):
        game.update(1 / 60)
        x, y = hero._position  # the picture's
        now = x + 3 * TILE * len(changes), y
        assert math.dist(last, now) < 0.15 * TILE
        assert now[0] >= last[0]
        last = now
    assert (where(game), changes) == (("east", (2, 0)), [("crossing", {hero: hero}, (-96, 0))])
    send(hero, (-3, 2))
    run(game, 3)
    assert where(game) == ("west", (0, 2))


def test_it_starts_in_the_map_that_has_the_player_or_the_one_named(tmp_path):
    villager = thing(1, "Unit", (0, 0), selectable=False)
    world = write_world(tmp_path, west=((0, 0), OPEN, villager), east=((3, 0), ".@."))
    assert where(make_game(world)) == ("east", (1, 0))
    assert where(make_game(world, start="west.tmx"))[0] == "west"


def test_the_crossing_is_open_on_both_sides_and_leads_to_the_point(tmp_path):
    west = "@..\n...\n..#\n...\n..."
    east = ".#.\n##.\n.#.\n##.\n..."
    game = two_maps(tmp_path, west, east)
    order(game, (5, 0))
    run(game, 5)
    assert where(game) == ("east", (2, 0))


@pytest.mark.parametrize("played", [False, True])
def test_no_crossing_leads_through_a_closed_door(tmp_path, played):
    game = two_maps(tmp_path, "@..", "...", thing(1, "Door", (0, 0)), thing(2, "", (2, 0), "in"))
    if played:
        game.travel("east.tmx", "in")
        game.travel("west.tmx")
        game.save(tmp_path / "slot.json")
        game.restore(tmp_path / "slot.json")
    order(game, (5, 0))
    run(game, 3)
    assert where(game) == ("west", (2, 0))


def test_a_door_that_closes_on_the_way_sends_it_to_another_crossing(tmp_path):
    west = "@...\n.###\n...."
    world = write_world(
        tmp_path,
        west=((0, 0), west, thing(1, "Door", (3, 0), "gate", starts_open=True)),
        east=((4, 0), OPEN),
    )
    game = make_game(world)
    order(game, (6, 0))
    run(game, 0.1)
    game.world.find("gate").close()
    run(game, 5)
    assert where(game) == ("east", (2, 0))


@pytest.mark.parametrize(("stops", "cell"), [(False, (2, 0)), (True, (1, 0))])
def test_a_new_order_or_a_stop_ends_the_journey(tmp_path, stops, cell):
    game = two_maps(tmp_path)
    order(game, (5, 0))
    game.update(1 / 60)
    players(game)[0].stop() if stops else order(game, (2, 0))
    run(game, 2)
    assert where(game) == ("west", cell)


@pytest.mark.parametrize(("pushable", "ends_in"), [(True, "east"), (False, "west")])
def test_only_an_unpushable_unit_bars_the_one_gap(tmp_path, pushable, ends_in):
    idler = thing(1, "Unit", (2, 0), selectable=False, pushable=pushable)
    game = make_game(write_world(tmp_path, west=((0, 0), "@..", idler), east=((3, 0), "...")))
    order(game, (5, 0))
    run(game, 3)
    assert where(game)[0] == ends_in


def test_those_who_were_sent_cross_together_and_the_rest_wait(tmp_path):
    game = two_maps(tmp_path, "@..\n@..\n@..")
    *sent, left = players(game)
    order(game, (5, 1), sent)
    run(game, 4)
    assert (where(game)[0], set(players(game))) == ("east", set(sent))
    assert list(game.neighbours()[0].world.units) == [left]
    order(game, (-2, 0))
    run(game, 4)
    assert (where(game)[0], len(players(game)), left.cell) == ("west", 3, (0, 2))


def test_queued_orders_cross_and_come_back(tmp_path):
    game, names = two_maps(tmp_path), []
    game.world_changed.connect(lambda _: names.append(where(game)[0]))
    for cell in (1, 1), (5, 0), (4, 2), (0, 2):
        order(game, cell, queued=True)
    run(game, 6)
    assert (names, where(game)) == (["east", "west"], ("west", (0, 2)))


def test_a_game_saved_on_the_way_walks_on(tmp_path):
    game = two_maps(tmp_path)
    order(game, (5, 2))
    run(game, 0.2)
    game.save(tmp_path / "slot.json")
    run(game := load_game(tmp_path / "slot.json"), 3)
    assert where(game) == ("east", (2, 2))


@pytest.mark.parametrize("cell", [(-4, 0), (40, 0), (5, -9)])
def test_a_point_in_no_map_is_walked_toward(tmp_path, cell):
    game = two_maps(tmp_path)
    order(game, cell)
    run(game, 2)
    assert (where(game)[0], game.world.errors) == ("west", [])


def test_neighbours_are_given_in_the_present_maps_coordinates(tmp_path):
    maps = {
        "a": ((0, 0), "@..\n..."),
        "b": ((3, 1), OPEN),
        "c": ((-2, -1), ".."),
        "far": ((9, 0), "."),
    }
    game = make_game(write_world(tmp_path, **maps))
    offsets = {each.level.name: each.offset for each in game.neighbours()}
    assert offsets == {"b": (96, -64), "c": (-64, 64)}
    assert [each.level.name for each in game.neighbours((200, 0, 400, 64))] == ["far"]
    assert make_game(tmp_path / "a.tmx").neighbours() == []


def test_a_broken_neighbour_is_reported_once_and_is_no_way_on(tmp_path):
    game = two_maps(tmp_path)
    (tmp_path / "east.tmx").write_text("<map")
    for _ in range(2):
        order(game, (5, 0))
        run(game, 1)
    (error,) = game.world.errors
    assert ("east.tmx" in str(error), game.neighbours(), where(game)[0]) == (True, [], "west")


def test_an_infinite_map_lies_where_tiled_shows_it(tmp_path):
    world = write_world(tmp_path, west=((0, 0), "@.."), east=((5, 1), "..."))
    write_map(tmp_path, "...", name="east.tmx", origin=(-2, -1))
    listed = json.loads(world.read_text())
    listed["maps"][1] |= {"width": 96, "height": 32}
    world.write_text(json.dumps(listed))
    game = make_game(world)
    order(game, (4, 0))
    run(game, 2)
    assert where(game) == ("east", (1, 0))


@pytest.mark.parametrize(
    ("attributes", "place"),
    [
        ('orientation="isometric"', (48, 48)),
        ('orientation="staggered" staggeraxis="y" staggerindex="odd"', (96, 0)),
        ('orientation="hexagonal" staggeraxis="y" staggerindex="odd" hexsidelength="16"', (96, 0)),
    ],
)
def test_other_orientations_join_too(tmp_path, attributes, place):
    for name in "ab":
        file = write_map(tmp_path, OPEN, name=f"{name}.tmx")
        file.write_text(file.read_text().replace('orientation="orthogonal"', attributes))
    maps = [{"fileName": "a.tmx"}, {"fileName": "b.tmx", "x": place[0], "y": place[1]}]
    (tmp_path / "land.world").write_text(json.dumps({"maps": maps}))
    game = make_game(tmp_path / "land.world")
    order(game, (5, 1), players(game)[:1])
    run(game, 5)
    assert where(game) == ("b", (2, 1))


@pytest.mark.parametrize("seed", range(25))
def test_it_arrives_whenever_the_maps_joined_into_one_have_a_way(tmp_path, seed):
    rng, side = random.Random(seed), 5
    rows = [[rng.choice("..#..#.") for _ in range(2 * side)] for _ in range(2 * side)]
    goal = rng.choice([(x, y) for x in range(10) for y in range(10) if max(x, y) >= side])
    rows[goal[1]][goal[0]], rows[2][2] = ".", "@"
    cells, maps = np.array(rows), {}
    for x, y in (0, 0), (side, 0), (0, side), (side, side):
        maps[f"m{x}{y}"] = (x, y), "\n".join(map("".join, cells[y : y + side, x : x + side]))
    game = make_game(write_world(tmp_path, **maps))
    order(game, goal)
    for _ in range(200):
        game.update(0.1)
    name, (x, y) = where(game)
    has_way = find_path(Grid(cells != "#"), (2, 2), goal).status == "found"
    assert ((int(name[1]) + x, int(name[2]) + y) == goal) == has_way
    assert players(game)[0].agent.is_navigation_finished()


def test_a_group_that_is_saved_at_any_moment_crosses_together(tmp_path):
    game = two_maps(tmp_path, "@..\n..@\n@..")
    order(game, (5, 1))
    while game.world.level.name == "west":
        run(game, 0.1)
        game.save(tmp_path / "slot.json")
        loaded = load_game(tmp_path / "slot.json")
        run(loaded, 2)
        assert (loaded.world.level.name, len(players(loaded))) == ("east", 3)
