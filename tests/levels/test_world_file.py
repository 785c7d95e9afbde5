import json

import pytest

from levels import LevelError, check_level, check_maps, load_level, load_world
from tests.entities.maps import thing, write_map

PATTERN = {"regexp": r"m_(-?\d+)_(\d+)\.tmx", "multiplierX": 64, "multiplierY": 32}


def write_world(folder, document):
    for name in "m_0_0.tmx", "m_-1_02.tmx", "m_5_5.tmx.bak", "._m_6_6.tmx", f"{'a' * 60}.tmx":
        write_map(folder, "..", name=name)
    (folder / "land.world").write_text(
        document if isinstance(document, str) else json.dumps(document)
    )
    return folder / "land.world"


def test_listed_maps_come_first_and_then_those_that_patterns_match(tmp_path):
    (tmp_path / "caves").mkdir()
    write_map(tmp_path / "caves", ".@", name="cave.tmx")
    listed = [{"fileName": "m_0_0.tmx", "x": 7}, {"fileName": "caves\\cave.tmx", "y": -32.0}]
    world = write_world(tmp_path, {"maps": listed, "patterns": [PATTERN | {"offsetX": 4}]})
    world.write_bytes(b"\xef\xbb\xbf" + world.read_bytes().replace(b", ", b",\r\n"))
    assert [(path.name, place) for path, place in load_world(world).maps.items()] == [
        ("m_0_0.tmx", (7, 0, 0, 0)),
        ("cave.tmx", (0, -32, 0, 0)),
        ("m_-1_02.tmx", (-60, 64, 64, 32)),
    ]
    assert load_level(world).name == "cave"
    assert [report.map for report in check_maps(world)] == ["m_0_0.tmx", "cave.tmx", "m_-1_02.tmx"]


def pattern(**changes):
    return {"patterns": [PATTERN, PATTERN | changes]}


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ('{"maps": [\n{"x" 1}]}', "line 2 column 6"),
        pytest.param("[" * 100_000, "not a whole Tiled world", id="deep"),
        ([], "must be a JSON object"),
        ({}, "has no maps"),
        ({"maps": [1]}, '"maps" must be a list of objects'),
        ({"maps": [{"x": 1}]}, 'map 1: it needs a "fileName"'),
        ({"maps": [{"fileName": "gone.tmx"}]}, 'map 1: there is no file "gone.tmx"'),
        ({"maps": [{"fileName": "\0" * 999}]}, "map 1: there is no file"),
        ({"maps": [{"fileName": "land.world"}]}, 'map 1: "land.world" is a world'),
        ({"maps": [{"fileName": "m_0_0.tmx", "x": "3"}]}, 'map 1: "x" is "3"'),
        ({"maps": [{"fileName": "m_0_0.tmx", "y": float("nan")}]}, 'map 1: "y" is "nan"'),
        (pattern(regexp="m_(("), "pattern 2: its regexp .* is not valid"),
        (pattern(regexp=r"m_(\d+)"), "pattern 2: .* must have two groups"),
        (pattern(regexp="(m)(_)"), "pattern 2: its groups must be whole numbers"),
        (pattern(regexp=r"(?:a|aa|a?a)+(\d)(\d)"), "pattern 2: its regexp takes too long"),
        (pattern(regexp=r"(?:(?:a{999}){999}){999}(\d)(\d)"), "pattern 2: .* repeats too often"),
        (pattern(multiplierX=0), "pattern 2: a multiplier is 0"),
        (pattern(multiplierY=10**9), "pattern 2: it puts .* pixels away"),
    ],
)
def test_a_broken_world_is_named_with_the_place(tmp_path, document, message):
    with pytest.raises(LevelError, match=rf"land\.world: .*{message}") as raised:
        load_world(write_world(tmp_path, document))
    assert raised.value.files == (tmp_path / "land.world",)


def test_check_names_each_portal_that_leads_nowhere(tmp_path):
    write_map(tmp_path, "..", thing(1, "", (0, 0), "door"), name="inn.tmx")
    portals = [
        thing(1, "Portal", (0, 0), map="inn.tmx", entry="door"),
        thing(2, "Portal", (1, 0), "cellar", map="cellar.tmx"),
        thing(3, "Portal", (2, 0), map="inn.tmx", entry="Door"),
    ]
    no_map, no_entry = check_level(write_map(tmp_path, "...", *portals)).problems
    assert no_map.startswith('portal object 2 "cellar"')
    assert no_map.endswith("cellar.tmx: no such file")
    assert no_entry.endswith(
        'inn.tmx has no object called "Door" to arrive at; did you mean "door"?'
    )


@pytest.mark.parametrize("source", ["town.tmx", "land.world"])
def test_check_follows_portals_to_each_map_once(tmp_path, monkeypatch, source):
    def portals(*maps):
        return [thing(i, "Portal", (0, 0), map=name) for i, name in enumerate(maps, 1)]

    monkeypatch.chdir(tmp_path)
    write_map(tmp_path, "...", *portals("inn.tmx", "./inn.tmx"))
    ways = portals("town.tmx", "cellar.tmx", "gone.tmx", "land.world")
    write_map(tmp_path, "...", *ways, name="inn.tmx")
    write_map(tmp_path, "@#@", name="cellar.tmx")
    (tmp_path / "land.world").write_text('{"maps": [{"fileName": "town.tmx"}]}')
    reports = check_maps(source)
    found = [(report.map, len(report.problems)) for report in reports]
    assert found == [("town.tmx", 0), ("inn.tmx", 2), ("cellar.tmx", 1)]
    assert reports[1].problems[1].endswith("land.world is a world; name one of its maps")
