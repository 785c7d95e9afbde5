"""An object layer's memory follows what is on it, and not the size of the map."""

import random
import tracemalloc

import pytest

from levels import LevelEditor, check_level, load_level
from levels.collision import patches
from tests.levels.maps import ORIENTATIONS, box, cuts, line, objects, props, tag, write_map

SIDE = 256
FAR = 32 * (SIDE - 1)

LAYERS = {
    "a wall": lambda at: objects("Walls", box(at, at, 32, 32)),
    "walls far apart": lambda at: objects("Walls", box(at, 0, 32, 32), box(FAR, FAR, 32, 32)),
    "a fence": lambda at: objects("Walls", line(at, 32, "0,0 64,0")),
    "mud everywhere": lambda at: objects("Mud", props(move_cost=2), box(at, 0, FAR, FAR)),
    "a bridge": lambda at: objects("Planks", props(bridge=True), box(at, at, 32, 32)),
}


def peak_of_checking(path):
    tracemalloc.start()
    try:
        check_level(path)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("kind", LAYERS)
def test_a_layer_takes_far_less_than_a_byte_a_cell(tmp_path, kind):
    def peak(count):
        layers = [LAYERS[kind](32 * index) for index in range(count)]
        return peak_of_checking(write_map(tmp_path, *layers, width=SIDE, height=SIDE))

    peak(1)  # what is made on first use
    assert peak(45) - peak(5) < 40 * SIDE**2 / 4


def test_empty_tile_layers_of_an_infinite_map_take_no_more_than_their_tiles(tmp_path):
    def peak(count):
        empty = tag("layer", props(move_cost=2), tag("data", encoding="csv"), name="Walls")
        path = write_map(tmp_path, *[empty] * count, width=SIDE, height=SIDE, infinite=1)
        return peak_of_checking(path)

    assert peak(25) - peak(5) < 20 * SIDE**2 * 4.5


def test_the_editor_paints_over_many_layers(tmp_path):
    layers = [make(32 * index) for index in range(3) for make in LAYERS.values()]
    editor = LevelEditor(write_map(tmp_path, *layers, width=SIDE, height=SIDE))
    grid = editor.level.grid
    editor.set_blocked([(1, 1)])
    editor.set_blocked([(2, 0)], False)
    editor.set_cost([(9, 9)], 5)
    assert (grid.costs[1, 1], grid.costs[0, 2], grid.costs[9, 9]) == (0, 2, 5)


@pytest.mark.parametrize("orientation", ORIENTATIONS)
def test_blocks_and_arrays_give_the_same_grid(tmp_path, monkeypatch, orientation):
    rng = random.Random(orientation)

    def shapes():
        places = [(rng.randrange(-30, 400), rng.randrange(-30, 400)) for _ in range(4)]
        return line(*places[0], "0,0 150,10 90,170"), *(box(*at, 90, 70) for at in places[1:])

    def mud():
        return [box(rng.randrange(300), 60, 120, 99, props(move_cost=cost)) for cost in (4, 2, 3)]

    layers = [
        layer
        for _ in range(2)
        for layer in (
            objects("Walls", *shapes()),
            objects("Planks", props(bridge=True), *shapes()),
            objects("Mud", *mud()),
        )
    ]
    path = write_map(tmp_path, *layers, width=14, height=14, **ORIENTATIONS[orientation])
    found = []
    for limit in 0, 10**9:
        monkeypatch.setattr(patches, "_BYTES_A_BLOCK", limit)
        level = load_level(path)
        report = check_level(level)
        found.append((level.grid.costs.tolist(), cuts(level), report.blockers, report.bridges))
    assert found[0] == found[1]
