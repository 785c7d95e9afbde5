import typing
from collections.abc import Sequence
from enum import Enum, Flag
from pathlib import Path
from typing import Literal

import pytest
from arcade.types import Color

from entities import Door, Unit, export
from levels import LevelError
from pathing import Point
from tests.entities.maps import Ref, make_world, thing

FIELD = "@....\n....."


class Mood(Enum):
    CALM = 0
    ANGRY = 1


class Rank(Enum):
    PRIVATE = 1
    SERGEANT = 10


class Sense(Flag):
    NONE = 0
    SEE = 2
    HEAR = 8
    SMELL = 16
    KEEN = SEE | SMELL


class Guard(Unit):
    pause: float = export(1.0)
    lives: int = export(3)
    armed: bool = export(False)
    motto: str = export("halt")
    mood: Mood = export(Mood.ANGRY)
    rank: Rank = export(Rank.PRIVATE)
    senses: Sense = export(Sense.KEEN)
    arms: Literal[2, 4] = export(2)
    side: Literal["left", "right"] = export("left")
    cloak: Color = export(Color(1, 2, 3))
    speech: Path | None = export(None)
    route: list[Point] = export([])
    post: Point | None = export(None)
    gate: Door | None = export(None)
    friend: "Guard | None" = export(None)
    untyped = export(2.5)


def guard_with(tmp_path, strict=True, **properties):
    world = make_world(
        tmp_path,
        FIELD,
        thing(1, "Guard", (1, 0), "north", **properties),
        thing(2, "", (2, 0), "beat", line=[(4, 0), (4, 1)]),
        thing(3, "Door", (0, 1), "gate"),
        thing(4, "Guard", (3, 1), "south"),
        scripts=[Guard],
        strict=strict,
    )
    return world.find("north")


@pytest.mark.parametrize(
    ("name", "given", "expected"),
    [
        ("pause", 2, 2.0),
        ("pause", "0.5", 0.5),
        ("pause", "", 1.0),
        ("lives", 4.0, 4),
        ("lives", "-7", -7),
        ("armed", True, True),
        ("armed", "No", False),
        ("motto", 12, "12"),
        ("motto", "", ""),
        ("mood", "CALM", Mood.CALM),
        ("mood", "calm", Mood.CALM),
        ("mood", 0, Mood.CALM),
        ("rank", 1, Rank.SERGEANT),
        ("senses", "SEE,HEAR", Sense.SEE | Sense.HEAR),
        ("senses", "keen, HEAR", Sense.KEEN | Sense.HEAR),
        ("senses", "", Sense.NONE),
        ("senses", 0, Sense.NONE),
        ("senses", 6, Sense.HEAR | Sense.SMELL),
        ("arms", 4, 4),
        ("side", 1, "right"),
        ("side", "right", "right"),
        ("cloak", "#80102030", Color(16, 32, 48, 128)),
        ("cloak", "#102030", Color(16, 32, 48, 255)),
        ("route", Ref(2), [(80.0, 48.0), (144.0, 48.0), (144.0, 16.0)]),
        ("route", Ref(0), []),
        ("post", Ref(3), (16.0, 16.0)),
        ("untyped", "4", 4.0),
    ],
)
def test_a_property_becomes_the_annotated_type(tmp_path, name, given, expected):
    value = getattr(guard_with(tmp_path, **{name: given}), name)
    assert (value, type(value)) == (expected, type(expected))


def test_a_file_is_relative_to_the_map(tmp_path):
    assert guard_with(tmp_path, speech="words/halt.txt").speech == tmp_path / "words/halt.txt"


def test_an_object_property_gives_the_entity_even_one_later_in_the_file(tmp_path):
    guard = guard_with(tmp_path, gate=Ref(3), friend=Ref(4))
    assert (guard.gate, guard.friend) == (guard.world.find("gate"), guard.world.find("south"))


@pytest.mark.parametrize(
    ("name", "given", "mend"),
    [
        ("pause", "slow", "a number"),
        ("pause", "nan", "a number"),
        ("pause", True, "a number"),
        ("pause", Ref(2), "a number"),
        ("lives", 2.5, "a whole number"),
        ("lives", "inf", "a whole number"),
        ("armed", "maybe", "true or false"),
        ("mood", "sleepy", "one of CALM, ANGRY"),
        ("mood", 2, "one of CALM, ANGRY"),
        ("mood", -1, "one of CALM, ANGRY"),
        ("mood", True, "one of CALM, ANGRY"),
        ("arms", 1, "one of 2, 4"),
        ("senses", "SEE,TASTE", "any of SEE, HEAR, SMELL"),
        ("senses", 8, "any of SEE, HEAR, SMELL"),
        ("senses", -1, "any of SEE, HEAR, SMELL"),
        ("cloak", "green", "a colour"),
        ("route", "beat", "an object property"),
        ("route", Ref(99), "isn't in the map"),
        ("gate", Ref(4), "class Door"),
        ("speed", -3, "negative"),
    ],
)
def test_a_wrong_value_names_the_object_and_the_property(tmp_path, name, given, mend):
    with pytest.raises(LevelError, match=f'town.tmx: object 1 "north": property "{name}" .*{mend}'):
        guard_with(tmp_path, **{name: given})


def test_a_lenient_world_reports_a_wrong_value_and_keeps_the_default(tmp_path):
    guard = guard_with(tmp_path, strict=False, pause="slow")
    assert guard.pause == 1.0
    assert '"pause"' in str(guard.world.errors[0])


def test_a_property_that_is_no_export_sets_nothing(tmp_path):
    guard = guard_with(tmp_path, world="mine", angle=90)
    assert (guard.angle, guard.properties["world"]) == (0, "mine")


def test_each_entity_has_its_own_copy_of_a_default(tmp_path):
    guard = guard_with(tmp_path)
    guard.route.append((1, 1))
    assert guard.world.find("south").route == []


@pytest.mark.parametrize("name", ["width", "color", "force", "pymunk", "agent", "name", "wait"])
def test_an_export_may_not_hide_an_attribute(name):
    with pytest.raises(TypeError, match=f"Bad.{name} can't be an export"):
        type("Bad", (Unit,), {name: export(1)})


def test_a_subclass_changes_a_default_and_the_map_still_overrides_it(tmp_path):
    class Runner(Unit):
        speed = 300

    things = thing(1, "Runner", (1, 0), "a"), thing(2, "Runner", (2, 0), "b", speed=50)
    world = make_world(tmp_path, FIELD, *things, scripts=[Runner])
    assert [world.find(name).agent.speed for name in "ab"] == [300, 50]


def test_a_map_can_name_only_the_classes_it_was_given(tmp_path):
    world = make_world(tmp_path, FIELD, thing(1, "Guard", (1, 0), "a"), thing(2, "Entity", (2, 0)))
    assert [type(entity) for entity in world.entities] == [Unit]


@pytest.mark.parametrize(
    ("field", "value"),
    [("speed", -3), ("turn_speed", None), ("view_distance", "far"), ("view_color", (1, 2))],
)
def test_a_bad_value_from_a_script_stops_only_that_script(tmp_path, field, value):
    class Careless(Unit):
        def _ready(self):
            setattr(self, field, value)

    world = make_world(tmp_path, "@..", thing(1, "Careless", (2, 0), "c"), scripts=[Careless])
    unit, fresh = world.find("c"), world.units[0]
    unit.look_at((0, 0))
    world.update(0.1)
    assert len(world.errors) == 1
    assert "test_exports.py" in str(world.errors[0])
    assert getattr(unit, field) == getattr(fresh, field)


def test_a_misspelt_class_or_property_is_pointed_out(tmp_path):
    class Guard(Unit):
        pause: float = export(1.0)

    slips = thing(1, "guard", (1, 0)), thing(2, "Guard", (2, 0), pasue=2.0, loot=5, Speed=9)
    world = make_world(tmp_path, "@...", *slips, thing(3, "Tree", (3, 0)), scripts=[Guard])
    assert list(world.messages) == [
        'town.tmx: object 1 "guard": class "guard" does nothing; did you mean Guard?',
        'town.tmx: object 2 "Guard": property "pasue" does nothing; did you mean pause?',
        'town.tmx: object 2 "Guard": property "Speed" does nothing; did you mean speed?',
    ]


def test_other_spellings_of_a_type_mean_the_same(tmp_path):
    class Scout(Unit):
        old: typing.List[typing.Tuple[float, float]] = export([])  # noqa: UP006
        route: Sequence[Point] | None = export(None)
        pause: int | float = export(1)

    scout = thing(1, "Scout", (1, 0), "scout", old=Ref(2), route=Ref(2), pause=2.5)
    line = thing(2, "", (1, 1), line=[(3, 1)])
    scout = make_world(tmp_path, FIELD, scout, line, scripts=[Scout]).find("scout")
    assert scout.old == scout.route == [(48, 16), (112, 16)]
    assert scout.pause == 2.5


def test_a_patrol_can_call_its_route_waypoints_and_a_bad_one_leaves_a_default_of_its_own(tmp_path):
    class Scout(Unit):
        waypoints: list[Point] = export([])

    scouts = [thing(x, "Scout", (x, 0), str(x), waypoints="none") for x in (1, 2)]
    world = make_world(tmp_path, FIELD, *scouts, scripts=[Scout], strict=False)
    world.find("1").waypoints.append((0, 0))
    assert world.find("2").waypoints == []
