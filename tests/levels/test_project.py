"""Class defaults and member types from a `.tiled-project`, and files in other folders."""

import json

import pytest

from levels import LevelEditor, LevelError, ObjectRef, load_level
from tests.levels.maps import box, layer, objects, picture, props, tag, tile, tileset, write_map

ONE = ".... .#.. ...."
NONE = ".... .... ...."
EVERY_USE = ["property", "map", "layer", "object", "tile"]


def member(name, kind, value, of=None):
    return {"name": name, "type": kind, "value": value} | ({"propertyType": of} if of else {})


def custom(name, *members, uses=EVERY_USE):
    return {"name": name, "type": "class", "useAs": uses, "members": list(members)}


def write_project(folder, *types):
    (folder / "game.tiled-project").write_text(json.dumps({"propertyTypes": types}))


LAVA = custom("Lava", member("collides", "bool", True))
PLAN = [
    custom("Sound", member("file", "file", "hum.wav"), member("volume", "float", 1)),
    custom(
        "Plan",
        member("route", "object", 0),
        member("notes", "file", ""),
        member("sound", "class", {"volume": 2}, "Sound"),
    ),
]


def test_a_class_gives_its_defaults_to_whatever_may_have_it(load, tmp_path):
    things = [
        lambda: load(layer("A", ONE), tiles=tileset(tile(2, type="Lava"))),
        lambda: load(layer("A", ONE, class_="Lava")),
        lambda: load(objects("A", box(32, 32, 32, 32, type="Lava"))),
        lambda: load(objects("A", box(32, 64, 32, 32, gid=2)), tiles=tileset(tile(2, type="Lava"))),
    ]
    write_project(tmp_path, LAVA, custom("Cave", member("diagonal", "string", "never")))
    assert [picture(each()) for each in things] == [ONE] * 4
    assert load(class_="Cave").grid.diagonal == "never"
    write_project(tmp_path, LAVA | {"useAs": ["layer"]})
    assert [picture(each()) for each in things] == [NONE, ONE, NONE, NONE]


def test_anything_beats_a_default_and_a_rules_class_brings_its_own(load, tmp_path):
    write_project(tmp_path, LAVA)
    assert (
        picture(load(objects("A", box(32, 32, 32, 32, props(walkable=True), type="Lava")))) == NONE
    )
    lava = objects("A", box(32, 32, 32, 32, type="Lava"))
    assert picture(load(lava, toml="project = false")) == NONE
    text = '[[rules]]\nwhen = { class = "hot" }\nset = { class = "Lava" }'
    assert picture(load(objects("A", box(32, 32, 32, 32, type="hot")), toml=text)) == ONE


def write_json_map(folder):
    plan = {"route": 2, "notes": "notes.txt", "sound": {"file": "own.wav"}}
    guard = {"id": 1, "x": 0, "y": 0, "point": True}
    guard["properties"] = [{"name": "plan", "type": "class", "propertytype": "Plan", "value": plan}]
    route = {"id": 2, "x": 0, "y": 48, "polyline": [{"x": 0, "y": 0}, {"x": 128, "y": 0}]}
    walls = {"type": "objectgroup", "name": "Walls", "objects": [guard, route]}
    head = {"width": 4, "height": 3, "tilewidth": 32, "tileheight": 32, "layers": [walls]}
    (folder / "map.tmj").write_text(json.dumps(head))
    return folder / "map.tmj"


def test_members_in_json_have_the_projects_types(tmp_path):
    write_project(tmp_path, *PLAN)
    level = load_level(write_json_map(tmp_path))
    plan = level.map.object(1).properties["plan"]
    assert isinstance(plan["route"], ObjectRef)
    assert picture(level) == NONE
    assert plan["sound"] == {"file": "own.wav", "volume": 2}


def test_a_file_member_in_json_still_leads_there_after_saving_elsewhere(tmp_path):
    write_project(tmp_path, *PLAN)
    copy = LevelEditor(write_json_map(tmp_path)).save(tmp_path / "inner" / "copy.tmj")
    plan = load_level(copy).map.object(1).properties["plan"]
    assert (plan["notes"], plan["sound"]["file"]) == ("../notes.txt", "../own.wav")
    assert "volume" not in copy.read_text()


def test_a_file_property_is_relative_to_the_file_that_holds_it(tmp_path):
    def files(**values):
        return tag(
            "properties",
            *(tag("property", name=k, type="file", value=v) for k, v in values.items()),
        )

    maps, parts = tmp_path / "maps", tmp_path / "parts"
    maps.mkdir()
    parts.mkdir()
    write_project(tmp_path, *PLAN, custom("Guard", member("plan", "class", {}, "Plan")))
    (parts / "a.tx").write_text(tag("template", tag("object", files(song="a.wav", unset=""))))
    (parts / "a.tsx").write_text(tileset(tile(2, files(step="../sounds/b.wav"))))
    thing = tag("object", files(own="c.wav"), template="../parts/a.tx", gid=2, type="Guard")
    outside = tag("tileset", firstgid=1, source="../parts/a.tsx")
    (item,) = load_level(write_map(maps, objects("A", thing), tiles=outside)).map.objects
    assert dict(item.properties) == {
        "own": "c.wav",
        "song": "../parts/a.wav",
        "unset": "",
        "step": "../sounds/b.wav",
        "plan": {"route": 0, "notes": "", "sound": {"file": "../hum.wav", "volume": 2}},
    }


def nested(count, each):
    inner = [
        [member(f"m{n}", "class", {}, f"C{level + 1}") for n in range(each)]
        for level in range(count)
    ]
    return [custom(f"C{level}", *members) for level, members in enumerate(inner)]


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ('{"propertyTypes": [', r"not a whole Tiled project .*line 1"),
        ("[]", "must be a JSON object"),
        ({"propertyTypes": {}}, '"propertyTypes" must be a list'),
        ([LAVA, {"type": "class"}], 'type 2: it needs a "name"'),
        ([LAVA | {"members": [3]}], 'class "Lava": "members" must be a list'),
        ([custom("A", member("to", "object", "x"))], 'class "A": member "to": .*id'),
        ([custom("A", member("me", "class", {}, "A"))], 'class "A": member "me": .*in turn'),
        (nested(30, 10), "the limit for a class"),
        (nested(2000, 1), "64 deep"),
        (nested(2000, 1)[::-1], "64 deep"),
    ],
    ids=range(10),
)
def test_a_broken_project_names_itself_and_the_place(load, tmp_path, document, message):
    document = {"propertyTypes": document} if isinstance(document, list) else document
    path = tmp_path / "game.tiled-project"
    path.write_text(document if isinstance(document, str) else json.dumps(document))
    with pytest.raises(LevelError, match=r"game\.tiled-project: .*" + message) as caught:
        load()
    assert path in caught.value.files


def test_a_macs_hidden_copy_is_no_project(load, tmp_path):
    write_project(tmp_path, LAVA)
    (tmp_path / "._game.tiled-project").write_bytes(b"\0\5\26\7")
    assert picture(load(layer("A", ONE, class_="Lava"))) == ONE


def test_a_default_cost_of_nothing_is_unset(load, tmp_path):
    write_project(tmp_path, custom("Ground", member("move_cost", "float", 0)))
    assert picture(load(layer("A", ONE), tiles=tileset(tile(2, type="Ground")))) == NONE


OBJECT_TYPES = {
    "types.xml": """<objecttypes><objecttype name="Lava" color="#ff0000">
        <property name="collides" type="bool" default="true"/>
        <property name="heat" type="int" default="3"/>
        <property name="sound" type="file" default="hiss.wav"/>
        <property name="lava" type="class" propertytype="Lava"/>
    </objecttype></objecttypes>""",
    "types.json": json.dumps(
        [
            {
                "name": "Lava",
                "properties": [
                    member("collides", "bool", True),
                    member("heat", "int", 3),
                    member("sound", "file", "hiss.wav"),
                ],
            }
        ]
    ),
}


@pytest.mark.parametrize("name", OBJECT_TYPES)
def test_an_older_project_keeps_its_classes_in_another_file(load, tmp_path, name):
    (tmp_path / "game.tiled-project").write_text(json.dumps({"objectTypesFile": f"data/{name}"}))
    lava, path = objects("A", box(32, 32, 32, 32, type="Lava")), tmp_path / "data" / name
    assert picture(load(lava)) == NONE and path in load(lava).files
    path.parent.mkdir()
    path.write_text(OBJECT_TYPES[name], "utf-8-sig")
    assert picture(level := load(lava)) == ONE
    expected = {"collides": True, "heat": 3, "sound": "data/hiss.wav"}
    assert dict(level.map.objects[0].properties) == expected
    path.write_text(OBJECT_TYPES[name][:-9])
    with pytest.raises(LevelError, match=f"{name}: not a whole .*line"):
        load(lava)
