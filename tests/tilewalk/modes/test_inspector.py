"""Each type of export gets a control, and what it sets reaches the entity and the file."""

from pathlib import Path

import pytest
from arcade import key

from entities import World, load_scripts
from levels import load_level
from tests.entities.maps import FLAG, Ref, thing, write_map
from tests.tilewalk.modes.hands import answer, ctrl, push, type_in
from tests.tilewalk.modes.test_edit import YARD

SCRIPT = """
from enum import Enum, Flag, auto
from pathlib import Path
from typing import Literal

from arcade.types import Color

from entities import Door, Entity, export
from levels import LevelError
from pathing import Point

class Mood(Enum):
    CALM = auto()
    CROSS = auto()

class Sense(Flag):
    SEE = auto()
    HEAR = auto()

def even(_, value):
    if value % 2:
        raise LevelError("must be even")
    return value

class Robot(Entity):
    awake: bool = export(False)
    legs: int = export(2, setter=even)
    weight: float = export(1.5)
    motto: str = export("beep")
    mood: Mood = export(Mood.CALM)
    senses: Sense = export(Sense(0))
    build: Literal["small", "big"] = export("small")
    paint: Color = export(Color(0, 0, 0))
    song: Path | None = export(None)
    tags: list[str] = export([])
    loot: dict[str, int] = export({})
    gate: Door | None = export(None)
    gates: list[Door] = export([])
    home: Point | None = export(None)
    beat: list[Point] = export([])
"""


@pytest.fixture
def robot(play, tmp_path):
    """A player who has selected the robot."""
    (tmp_path / "robot.py").write_text(SCRIPT)
    things = thing(50, "Robot", (2, 1), gid=FLAG, note=3), thing(51, "Door", (4, 0), size=(1, 1))
    player = play(write_map(tmp_path, YARD, *things), [tmp_path / "robot.py"])
    push(player, "Edit", "Objects")
    player.click((2, 1))
    return player


def saved_robot(player):
    """As a new game makes it from the file."""
    ctrl(player, key.S)
    path = player.window.session.level.path
    world = World(load_level(path), load_scripts(*player.window.session.script_files))
    return next(each for each in world.props if type(each).__name__ == "Robot")


def enter(player, name, text):
    push(player, name)
    type_in(player, text)


def test_plain_values(robot, tmp_path):
    push(robot, "awake", "mood", "CROSS", "senses", "SEE", "HEAR", "build", "big", "paint", "red")
    for name, text in {
        "name": "Rex",
        "legs": "4",
        "weight": "2",
        "motto": r"hello\n\nthere",
        "song": "tunes/a.ogg",
        "tags": "old, 7",
        "loot": "gold = 3",
        "note": "5",
    }.items():
        enter(robot, name, text)
    push(robot, "Save as")
    type_in(robot, "sub/town")
    made = saved_robot(robot)
    assert (made.name, made.awake, made.legs, made.weight) == ("Rex", True, 4, 2.0)
    assert (made.mood.name, made.senses.value, made.build) == ("CROSS", 3, "big")
    assert (made.motto, made.tags, made.loot) == ("hello\n\nthere", ["old", "7"], {"gold": 3})
    assert (made.paint, made.properties["note"]) == ((226, 66, 62, 255), 5)
    assert Path(made.song).resolve() == tmp_path / "tunes" / "a.ogg"


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("legs", "many", 'legs is "many"; it must be a whole number'),
        ("legs", "3", "legs must be even"),
        ("weight", "nan", "it must be a number"),
        ("loot", "gold", "takes pairs"),
        ("loot", "gold = lots", "a whole number"),
    ],
)
def test_a_bad_value_is_refused(robot, name, text, problem):
    enter(robot, name, text)
    assert problem in robot.notices.texts[-1] and not robot.window.edit.editor.dirty


def test_a_value_is_reset_or_emptied(robot):
    enter(robot, "legs", "6")
    push(robot, "Reset legs", "motto")
    robot.wait(0.05)
    robot.send("on_text_motion", key.MOTION_BACKSPACE)
    robot.press(key.ENTER)
    made = saved_robot(robot)
    assert (made.legs, "legs" in made.properties, made.motto) == (2, False, "")


def test_targets_are_picked_by_clicking_them(robot):
    push(robot, "gate")
    robot.click((0, 2))
    assert "That isn't the Door" in robot.notices.texts[-1]
    robot.click((4, 0))
    push(robot, "gates")
    robot.click((4, 0))
    push(robot, "home")
    robot.click((6, 4))
    assert "blocked" in robot.notices.texts[-1]
    robot.click((3, 3))
    push(robot, "home")
    robot.click((5, 3))
    push(robot, "home")
    robot.press(key.ESCAPE)
    made = saved_robot(robot)
    assert made.gate.cells == [(4, 0)] and made.gates == [made.gate]
    assert made.world.grid.to_cell(made.home) == (5, 3)
    assert len(made.world.level.map.objects) == 4, "the first place was deleted"


@pytest.mark.parametrize(("last", "shape"), [((3, 4), "polyline"), ((1, 3), "polygon")])
def test_a_line_is_drawn_and_goes_with_its_object(robot, last, shape):
    push(robot, "beat")
    robot.drag((1, 3), (3, 3))
    robot.click((5, 5))
    ctrl(robot, key.Z)
    robot.click((3, 4))
    robot.click(last)
    made = saved_robot(robot)
    assert [made.world.grid.to_cell(point) for point in made.beat] == [(1, 3), (3, 3), (3, 4)]
    assert made.world.level.map.object(made.properties["beat"]).shape == shape
    robot.press(key.DELETE)
    assert len(robot.world.level.map.objects) == 2
    push(robot, "Undo", "Undo")
    assert len(robot.world.level.map.objects) == 3, "drawing it was one step"


def test_deleting_only_a_target_unsets_what_pointed_at_it(play, tmp_path):
    things = thing(50, "Area", (2, 1), opens=Ref(51)), thing(51, "Door", (4, 0), size=(1, 1))
    player = play(write_map(tmp_path, YARD, *things))
    push(player, "Edit", "Objects")
    player.click((4, 0), shift=True)
    answer(player, "Delete only it")
    player.wait(0.05)
    (area,) = player.world.props
    assert area.opens is None and not player.world.errors


def test_a_scripts_object_takes_the_tile_that_the_map_gives_its_class(robot):
    push(robot, "Robot")
    robot.click((5, 2))
    assert robot.world.level.map.objects[-1].gid == FLAG


def test_what_a_rule_sets_is_neither_edited_nor_saved(play, tmp_path):
    rule = '[[rules]]\nwhen = { class = "Door" }\nset = { key = "skull" }\n'
    (tmp_path / "tilewalk.toml").write_text(rule)
    player = play(path := write_map(tmp_path, YARD))
    push(player, "Edit", "Objects", "Door")
    player.click((3, 3))
    push(player, "starts_open")
    enter(player, "key", "bone")
    assert "rule 1 of tilewalk.toml" in player.notices.texts[-1]
    push(player, "Map", "+", "Save")
    assert [door.key for door in player.world.props] == ["skull"]
    assert "starts_open" in path.read_text() and "skull" not in path.read_text()


def test_the_tools_outlast_a_tileset_that_breaks_on_disk(play, tmp_path):
    player = play(write_map(tmp_path, YARD))
    (tmp_path / "tiles.tsx").write_text("<tileset")
    push(player, "Edit", "Terrain", "Objects", "Coin", "Map", "+")
    assert "not a whole Tiled tileset" in player.notices.texts[-1]
    assert not player.window.edit.editor.dirty
