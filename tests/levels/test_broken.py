"""Faulty maps get a LevelError that names the cause, and huge ones cost nothing to refuse."""

import base64
import gzip
import json
import random
import re
import shutil
import tracemalloc
import zlib

import pytest
import zstandard

from levels import LevelError, check_level, limits, load_level
from tests.levels.maps import (
    CASES,
    GOOD_CASES,
    box,
    layer,
    line,
    objects,
    tag,
    tile,
    tileset,
    write_map,
)


def refusal(path):
    """The error's message, having checked that little memory went on it."""
    tracemalloc.start()
    try:
        with pytest.raises(LevelError) as caught:
            load_level(path)
        assert tracemalloc.get_traced_memory()[1] < 8 * 2**20
    finally:
        tracemalloc.stop()
    assert path.name in str(caught.value)
    return str(caught.value)


def walls(*inside, **form):
    return tag("layer", tag("data", *inside, **form), name="Walls")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("hello", "line 1"),
        ('{"layers": [', "line 1"),
        ('{"name": "a package"}', "not a Tiled map"),
        ("<tileset/>", '"tileset", not a Tiled map'),
        ("<map/>", "no width"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entities"),
        ("<map>" + "<group>" * 70 + "</group>" * 70 + "<layer/></map>", "nested"),
        ("<map>" + "<group>" * 200_000, "nested"),
        ('{"layers": ' + "[" * 100_000, "nested"),
    ],
    ids=range(10),
)
def test_files_that_arent_maps(tmp_path, content, cause):
    (tmp_path / "map.tmx").write_text(content)
    assert cause in refusal(tmp_path / "map.tmx")


def test_entities_are_refused_in_utf_16_too(tmp_path):
    (tmp_path / "map.tmx").write_text('<!DOCTYPE map [<!ENTITY a "b">]><map/>', encoding="utf-16")
    assert "entities" in refusal(tmp_path / "map.tmx")


def test_a_missing_map(tmp_path):
    assert "no such file" in refusal(tmp_path / "gone.tmx")
    assert "folder" in refusal(tmp_path)
    with pytest.raises(LevelError, match=r"vilage: no such file; the bundled levels are .*village"):
        load_level("vilage")


def test_the_error_lists_the_files_that_could_mend_it():
    with pytest.raises(LevelError) as caught:
        load_level(CASES / "broken-missing-tileset.tmx")
    assert [path.name for path in caught.value.files] == ["broken-missing-tileset.tmx", "gone.tsx"]


@pytest.mark.parametrize(
    ("first", "cause"),
    [
        ("-1", '"-"'),
        ("1 2", "comma"),
        ("1,", "two commas"),
        ("1.5", '"."'),
        (str(2**32), "too large"),
        ("9" * 30, "too large"),
        ("1,1", "more tiles"),
    ],
)
def test_bad_csv(tmp_path, first, cause):
    assert cause in refusal(write_map(tmp_path, walls(first + ",0" * 11, encoding="csv")))


@pytest.mark.parametrize("packer", [zlib, gzip, zstandard])
def test_data_that_inflates_past_its_layer(tmp_path, packer):
    text = base64.b64encode(packer.compress(bytes(32 * 2**20))).decode()
    name = packer.__name__.replace("zstandard", "zstd")
    assert "more tiles" in refusal(
        write_map(tmp_path, walls(text, encoding="base64", compression=name))
    )


def test_limits(tmp_path):
    assert "4097 by 4096" in refusal(write_map(tmp_path, width=4097, height=4096))
    assert "cells in all" in refusal(write_map(tmp_path, walls() * 9, width=4096, height=4096))
    far_apart = [tag("chunk", "1", x=x, y=x, width=1, height=1) for x in (0, 99_999)]
    assert "100000 by 100000" in refusal(
        write_map(tmp_path, walls(*far_apart, encoding="csv"), infinite=1)
    )
    assert 'x is "1e+300"' in refusal(write_map(tmp_path, objects("Walls", box(1e300, 0, 1, 1))))
    with (tmp_path / "huge.tmx").open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    assert "256 MB" in refusal(tmp_path / "huge.tmx")


def test_huge_shapes_on_many_tiles(tmp_path):
    tiles = tileset(tile(1, shapes=[box(-32000, -32000, 64000, 64000)]))
    path = write_map(
        tmp_path, layer("A", ("1" * 128 + " ") * 128), tiles=tiles, width=128, height=128
    )
    assert "collision shapes touch more than" in refusal(path)


def test_shapes_with_endless_edges(tmp_path):
    scribble = line(0, 0, "0,0 8000,8000 " * 200)
    path = write_map(tmp_path, objects("Walls", scribble * 40), width=256, height=256)
    assert "edges of its shapes" in refusal(path)


def test_a_template_that_uses_itself(tmp_path):
    (tmp_path / "loop.tx").write_text(tag("template", tag("object", template="loop.tx")))
    assert "loop.tx" in refusal(
        write_map(tmp_path, objects("A", tag("object", template="loop.tx")))
    )


ODD_TEXT = [
    "",
    "0",
    "-1",
    "1",
    "2.5",
    "1e-320",
    "1e999",
    "nan",
    "999999999",
    "4294967295",
    "x",
    "é",
    ".",
    "/",
    "true",
    "a" * 300,
    "0,0",
    "hexagonal",
    "isometric",
    "crate.tx",
    "tiles.tsj",
    "csv.tmx",
]
ODD_JSON = [
    None,
    True,
    -1,
    0.5,
    1e308,
    10**40,
    [],
    [1],
    [[]],
    [{}],
    {},
    {"x": {}},
    "\0",
    "\ud800",
    *ODD_TEXT,
]


def damage_text(data, chance):
    start, end = sorted(chance.randrange(len(data) + 1) for _ in range(2))
    pattern, replacement = chance.choice(
        [
            (rb'(?<==")[^"]*', chance.choice(ODD_TEXT).encode()),
            (rb'(?<==")[^"]*', chance.choice(ODD_TEXT).encode()),
            (rb' \w+="[^"]*"', b""),
            (rb"<(\w+)[^>]*/>|<(\w+)[^>]*>[^<]*</\2>", b""),
            (rb".", chance.randbytes(1)),
        ]
    )
    if chance.random() < 0.9 and (places := list(re.finditer(pattern, data))):
        start, end = chance.choice(places).span()
    return data[:start] + replacement + data[end:]


def damage_json(part, chance):
    keys = list(part) if isinstance(part, dict) else range(len(part))
    key = chance.choice(keys)
    nested = [k for k in keys if isinstance(part[k], dict | list) and part[k]]
    if nested and chance.random() < 0.7:
        damage_json(part[chance.choice(nested)], chance)
    elif chance.random() < 0.2:
        del part[key]
    else:
        part[key] = json.loads(json.dumps(chance.choice(ODD_JSON)))


def json_with_everything():
    source = json.loads((CASES / "json-map.tmj").read_text())
    entries = [
        {"name": "move_cost", "type": "int", "value": 2},
        {"name": "a", "type": "list", "value": [{"value": {"b": 1}}]},
    ]
    shapes = [
        {
            "id": 1,
            "x": 1,
            "y": 2,
            "polygon": [{"x": 0, "y": 0}, {"x": 40, "y": 9}, {"x": 9, "y": 40}],
        },
        {"gid": 2, "x": 40, "y": 40, "width": 9, "height": 9, "rotation": 5, "properties": entries},
        {"template": "crate.tx", "name": "spawn", "text": {"text": "a"}},
    ]
    frames = [{"tileid": 1, "duration": 9}]
    source["tilesets"][0] |= {
        "tiles": [{"id": 1, "objectgroup": {"objects": shapes}, "animation": frames}],
        "tileoffset": {"x": 1},
    }
    source["layers"] += [
        {
            "type": "group",
            "name": "Walls",
            "offsetx": 1,
            "layers": [{"type": "objectgroup", "objects": shapes}],
        }
    ]
    return json.dumps(source)


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_map_gives_a_level_or_a_level_error(tmp_path, seed):
    folder = shutil.copytree(CASES, tmp_path / "cases")
    chance, loaded, rounds = random.Random(seed), 0, 400
    for _ in range(rounds):
        name = chance.choice(GOOD_CASES)
        included = {"template.tmx": "crate.tx", "json-tileset.tmx": "tiles.tsj"}.get(name, name)
        victim = folder / chance.choice([name, included])
        whole = data = victim.read_bytes()
        if chance.random() < 0.3:
            source = json.loads(json_with_everything())
            damage_json(source, chance)
            data = json.dumps(source).encode()
        else:
            for _ in range(chance.randint(1, 2)):
                data = damage_text(data, chance)
        victim.write_bytes(data)
        try:
            check_level(folder / name).text.encode()
            loaded += 1
        except LevelError as error:
            assert name in str(error)
        victim.write_bytes(whole)
    assert rounds / 10 < loaded < rounds * 0.9
