"""Edits, and the promise that the editor shows what saving and loading again gives."""

import random
import shutil

import numpy as np
import pytest

from levels import LevelEditor, LevelError, load_level
from pathing import DIAGONAL_MODES
from tests.levels.maps import (
    CASES,
    GOOD_CASES,
    ORIENTATIONS,
    box,
    cuts,
    layer,
    line,
    objects,
    picture,
    props,
    summary,
    tag,
    tile,
    tileset,
    write_map,
)
from tests.levels.random_edits import random_edit


def assert_edits_survive(path, seed, collision=None):
    editor, chance = LevelEditor(path, collision), random.Random(seed)
    level, grid, original, first = (
        editor.level,
        editor.level.grid,
        path.read_bytes(),
        summary(editor.level),
    )
    for _ in range(4):
        for _ in range(5):
            random_edit(editor, chance)
        assert summary(load_level(editor.save(), collision)) == summary(editor.level)
    while editor.can_undo:
        editor.undo()
    assert (editor.level, editor.level.grid) == (level, grid)
    assert summary(level) == first
    assert editor.save().read_bytes() == original


@pytest.mark.parametrize("name", GOOD_CASES)
def test_random_edits_of_each_case(tmp_path, name):
    assert_edits_survive(shutil.copytree(CASES, tmp_path / "cases") / name, name)


@pytest.mark.parametrize("collision", [None, ["Things"], ["Drawn"]])
@pytest.mark.parametrize("orientation", ORIENTATIONS)
def test_random_edits_of_a_tangled_map(tmp_path, orientation, collision, seed=0):
    path = write_map(
        tmp_path,
        props(diagonal=DIAGONAL_MODES[(seed + len(orientation)) % 4]),
        layer("Walls", "##... ..... ...#. ....."),
        layer("Things", "..3.. ..3.4 ..... 4....", offsetx=5),
        objects(
            "Drawn",
            props(collides=True),
            box(70, 40, 50, 45, rotation=20),
            line(3, 66, "0,0 90,5", id=1),
        ),
        tag(
            "group",
            layer("Bridge", ".1... .1... .1... .1...", props(bridge=True, move_cost=2)),
            name="Over",
        ),
        tiles=tileset(
            tile(3, props(solid=True)), tile(4, props(move_cost=4), shapes=[box(0, 0, 32, 5)])
        ),
        width=5,
        height=4,
        **ORIENTATIONS[orientation],
    )
    assert_edits_survive(path, f"{orientation}{collision}{seed}", collision)


@pytest.fixture
def editor(tmp_path):
    return LevelEditor(
        write_map(tmp_path, layer("Ground", "1111 1133 1111"), layer("Walls", ".#.. .#.. .#.."))
    )


def test_walls_go_in_the_maps_own_wall_layer(editor):
    editor.set_blocked((0, 0), True)
    editor.set_blocked((1, 1), False)
    assert len(editor.level.map.layers) == 2
    assert editor.level.map.layers[1].gids.tolist() == [[2, 2, 0, 0], [0, 0, 0, 0], [0, 2, 0, 0]]


def test_other_edits_go_in_plainly_named_layers_as_few_objects(tmp_path):
    editor = LevelEditor(
        write_map(
            tmp_path, layer("World", "2... .... ...."), tiles=tileset(tile(2, props(solid=True)))
        )
    )
    for cell in (2, 0), (3, 1), (2, 1), (3, 0):
        editor.set_blocked(cell, True)
    editor.set_blocked((0, 0), False)
    editor.set_cost((0, 2), 3)
    editor.add_spawn((1, 1))
    found = {each.name: len(each.objects) for each in editor.level.map.layers[1:]}
    assert found == {
        "Painted walls": 1,
        "Painted openings": 1,
        "Painted costs": 1,
        "Spawn points": 1,
    }
    editor.paint("World", (0, 0), 2)
    editor.erase_cost((0, 2))
    assert picture(editor.level) == "#.## ..## ...."
    assert len(editor.level.map.objects) == 2


def test_a_mark_that_a_designer_reshaped_is_left_alone(tmp_path):
    editor = LevelEditor(
        write_map(tmp_path, objects("Painted walls", box(0, 0, 61, 32, name="Painted wall")))
    )
    editor.set_blocked((0, 0), False)
    assert (picture(editor.level), editor.level.map.objects[0].size) == (".#.. .... ....", (61, 32))


@pytest.mark.parametrize("orientation", ORIENTATIONS)
def test_a_long_painted_wall_can_be_split(tmp_path, orientation):
    editor = LevelEditor(write_map(tmp_path, width=40, height=40, **ORIENTATIONS[orientation]))
    editor.set_blocked(editor.rectangle((0, 3), (39, 3)), True)
    editor.set_blocked(editor.rectangle((3, 0), (3, 39)), True)
    editor.set_blocked([(32, 3), (3, 31)], False)
    level = load_level(editor.save())
    assert (np.count_nonzero(level.grid.costs == 0), cuts(level)) == (77, set())
    assert [each.name for each in level.map.layers] == ["Painted walls"]


def test_overlapping_costs_keep_their_order(editor):
    editor.set_cost(editor.rectangle((2, 0), (3, 1)), 3)
    editor.set_cost((0, 0), 5)
    editor.move_object(editor.level.map.objects[-1], (3, 1))
    editor.set_cost((2, 1), 2)
    assert picture(editor.level) == ".#33 .#25 .#.."


def test_a_stroke_is_one_step(editor):
    with editor.stroke():
        editor.set_blocked((0, 0), True)
        editor.set_cost((3, 0), 2)
    assert not editor.set_blocked((0, 0), True)
    assert editor.dirty
    assert editor.undo()
    assert (picture(editor.level), editor.dirty, editor.can_undo) == (
        ".#.. .#.. .#..",
        False,
        False,
    )
    assert not editor.undo()
    editor.redo()
    assert picture(editor.level) == "##.2 .#.. .#.."
    editor.undo()
    editor.add_spawn((0, 0))
    assert not editor.can_redo


def test_a_change_says_what_changed(editor):
    heard = []
    editor.changed.connect(heard.append)
    change = editor.paint("Walls", [(0, 0), (1, 0)], 2)
    spawn = editor.add_spawn((3, 2))
    assert (change.cells.tolist(), change.tiles[1].tolist(), change.objects) == (
        [[0, 0]],
        [[0, 0]],
        set(),
    )
    assert heard[0] is change
    assert heard[1].objects == {spawn.id}


def test_spawn_points(editor):
    spawn = editor.add_spawn((0, 0))
    editor.add_spawn((3, 0))
    assert editor.objects_at((0, 0)) == [spawn]
    editor.move_spawn((0, 0), (2, 2))
    editor.delete_spawn((3, 0))
    assert editor.level.spawns == [(2, 2)]


def test_tools(editor):
    assert editor.flood((3, 1), "Ground").tolist() == [[2, 1], [3, 1]]
    assert editor.flood((0, 0)).tolist() == [[0, 0], [0, 1], [0, 2]]
    assert editor.rectangle((9, 0), (3, -4)).tolist() == [[3, 0]]
    assert len(editor.brush((0, 0), 3)) == 4
    editor.set_blocked(editor.brush((3, 1), 1, previous=(0, 1)), True)
    assert picture(editor.level) == ".#.. #### .#.."


def test_it_edits_a_level_that_is_being_played(editor):
    level = load_level(editor.level.path)
    level.grid.set_blocked((3, 2), True)  # a door that the game shut
    LevelEditor(level).set_blocked((0, 0), True)
    LevelEditor(level).set_cost((3, 2), 4)
    assert picture(level) == "##.. .#.. .#.#"
    assert picture(load_level(LevelEditor(level).save())) == "##.. .#.. .#.4"


@pytest.mark.parametrize(
    ("edit", "error", "message"),
    [
        (
            lambda editor: editor.set_blocked([(0, 0), (-1, 0)], True),
            ValueError,
            r"\(-1, 0\) is outside.*4 by 3",
        ),
        (lambda editor: editor.set_blocked((0.5, 0), True), ValueError, "integers"),
        (lambda editor: editor.set_cost((0, 0), float("nan")), ValueError, "positive"),
        (lambda editor: editor.paint("Grund", (0, 0), 1), LevelError, '"Ground", "Walls"'),
        (lambda editor: editor.paint("Ground", (0, 0), 99), LevelError, "gid 99"),
        (lambda editor: editor.delete_spawn((0, 0)), ValueError, "no spawn point"),
        (lambda editor: editor.add_object("A", (0, 0), name="\0"), ValueError, "character"),
        (
            lambda editor: editor.add_object("A", (0, 0), properties={"move_cost": -1}),
            LevelError,
            "move_cost",
        ),
    ],
)
def test_a_bad_edit_changes_nothing(editor, edit, error, message):
    with pytest.raises(error, match=message):
        edit(editor)
    assert (picture(editor.level), editor.dirty, editor.can_undo) == (
        ".#.. .#.. .#..",
        False,
        False,
    )


def test_an_infinite_map_keeps_its_size(tmp_path):
    chunk = tag("chunk", "2,0,2", x=-17, y=5, width=3, height=1)
    editor = LevelEditor(
        write_map(
            tmp_path, tag("layer", tag("data", chunk, encoding="csv"), name="Walls"), infinite=1
        )
    )
    with pytest.raises(LevelError, match="infinite"):
        editor.paint("Walls", (0, 0), 0)
    editor.set_blocked((0, 0), False)
    editor.set_blocked((1, 0), True)
    level = load_level(editor.save())
    assert (picture(level), level.origin, cuts(level)) == (".##", (-17, 5), set())


@pytest.mark.parametrize(
    ("like", "name"),
    [
        ("village", "new.tmx"),
        (CASES / "json-map.tmj", "new.tmj"),
        (CASES / "hexagonal.tmx", "new.tmx"),
    ],
)
def test_a_new_map(tmp_path, like, name):
    editor = LevelEditor.new(tmp_path / name, 3, 2, like)
    assert (picture(editor.level), editor.dirty, editor.level.is_bundled) == (
        "... ...",
        True,
        False,
    )
    editor.set_blocked((1, 0), True)
    level = load_level(editor.save())
    assert (picture(level), level.path) == (".#. ...", tmp_path / name)
    assert all(path.exists() for path in level.files)
    with pytest.raises(LevelError, match="already"):
        LevelEditor.new(tmp_path / name, 3, 2, like).save()
