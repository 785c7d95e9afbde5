import json

import pytest

from entities.tiled_types import TypesFileError, write_types
from tests.entities.test_exports import Guard


def by_name(entries):
    return {entry["name"]: entry for entry in entries}


def test_classes_have_their_own_and_inherited_fields(tmp_path):
    write_types(tmp_path / "types.json", [Guard])
    types = by_name(json.loads((tmp_path / "types.json").read_text()))
    assert {"Unit", "Door", "Area", "Portal", "Enemy", "Item", "Exit", "Guard"} < set(types)
    assert len({entry["id"] for entry in types.values()}) == len(types)
    members = by_name(types["Guard"]["members"])
    shown = {name: (member["type"], member["value"]) for name, member in members.items()}
    assert shown.items() > {
        ("speed", ("float", 0.0)),
        ("pause", ("float", 1.0)),
        ("lives", ("int", 3)),
        ("armed", ("bool", False)),
        ("mood", ("string", "ANGRY")),
        ("cloak", ("color", "#ff010203")),
        ("speech", ("file", "")),
        ("route", ("object", 0)),
        ("friend", ("object", 0)),
    }
    assert types[members["mood"]["propertyType"]]["values"] == ["CALM", "ANGRY"]


def written(file, *known):
    file.write_text(json.dumps([{"id": id, **entry} for id, entry in enumerate(known, 1)]))
    write_types(file, [Guard])
    types = by_name(json.loads(file.read_text()))
    return types, by_name(types["Guard"]["members"])


def enum(name, values, storage, flags):
    kind = {"type": "enum", "storageType": storage, "valuesAsFlags": flags}
    return {"name": name, "values": values.split(), **kind}


@pytest.mark.parametrize("known", [[], [enum("Sense", "SEE", "string", False)]])
def test_flags_are_marked_as_flags(tmp_path, known):
    types, members = written(tmp_path / "types.json", *known)
    assert types["Sense"].items() > enum("Sense", "SEE HEAR SMELL", "string", True).items()
    assert members["senses"]["value"] == "SEE,SMELL"
    assert not types["Mood"]["valuesAsFlags"]


def test_an_enum_that_is_saved_as_a_number_stays_so(tmp_path):
    known = enum("Sense", "SEE HEAR", "int", True), enum("Mood", "CALM ANGRY", "int", False)
    types, members = written(tmp_path / "types.json", *known)
    assert types["Sense"].items() > enum("Sense", "SEE HEAR SMELL", "int", True).items()
    assert (members["senses"]["type"], members["senses"]["value"]) == ("int", 5)
    assert (members["mood"]["type"], members["mood"]["value"]) == ("int", 1)


@pytest.mark.parametrize(("values", "flags"), [("ANGRY CALM", False), ("CALM ANGRY", True)])
def test_numbers_that_would_be_misread_are_refused(tmp_path, values, flags):
    with pytest.raises(TypesFileError, match=r'"Mood" is saved as numbers.*unchanged'):
        written(tmp_path / "types.json", enum("Mood", values, "int", flags))


def test_a_project_keeps_everything_it_had(tmp_path):
    chest = {"id": 7, "name": "Trésor", "type": "class", "members": [], "useAs": ["object"]}
    note = {"name": "note", "type": "string", "value": "mine"}
    guard = {"id": 2, "name": "Guard", "type": "class", "color": "#ff112233", "members": [note]}
    project = {"folders": ["maps"], "commands": [{"name": "Run"}], "propertyTypes": [chest, guard]}
    file = tmp_path / "game.tiled-project"
    file.write_text(json.dumps(project), "utf-8-sig")
    write_types(file, [Guard])
    once = file.read_bytes()
    write_types(file, [Guard])
    assert file.read_bytes() == once

    saved = json.loads(once)
    types = by_name(saved["propertyTypes"])
    assert (saved["folders"], saved["commands"]) == (["maps"], [{"name": "Run"}])
    assert types["Trésor"] == chest
    assert (types["Guard"]["id"], types["Guard"]["color"]) == (2, "#ff112233")
    assert note in types["Guard"]["members"]
    assert "pause" in by_name(types["Guard"]["members"])
    assert types["Unit"]["id"] > 7


@pytest.mark.parametrize(
    "content",
    [
        "<map/>",
        '{"layers": []}',
        "[1, 2]",
        '[{"id": 1, "name": "Guard", "type": "enum", "values": ["a"]}]',
        '[{"id": 1, "name": "Guard", "type": "class", "members": [3]}]',
    ],
)
def test_a_file_that_would_lose_something_is_left_alone(tmp_path, content):
    file = tmp_path / "other.json"
    file.write_text(content)
    with pytest.raises(TypesFileError, match="unchanged"):
        write_types(file, [Guard])
    assert file.read_text() == content


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def fill_the_disk(descriptor):
        raise OSError(28, "No space left on device")

    file = tmp_path / "types.json"
    file.write_text("[]")
    monkeypatch.setattr("os.fsync", fill_the_disk)
    with pytest.raises(TypesFileError, match="No space"):
        write_types(file, [])
    assert (file.read_text(), list(tmp_path.iterdir())) == ("[]", [file])
