"""The clean map, from each form in which Tiled saves one."""

import json
import shutil
import subprocess
import sys

import pytest

from levels import LevelEditor, LevelError, ObjectRef, load_level
from tests.levels.maps import (
    CASES,
    ORIENTATIONS,
    box,
    layer,
    objects,
    picture,
    props,
    tag,
    tileset,
    write_map,
)

WALLS = ".#.. .##. ...."


def json_map(folder, **changes):
    path = folder / "map.json"
    path.write_text(json.dumps(json.loads((CASES / "json-map.tmj").read_text()) | changes))
    return path


def test_layers_keep_their_order_and_take_from_their_groups(tmp_path):
    inner = tag(
        "imagelayer",
        tag("image", source="tiles.png", trans="ff00ff"),
        name="B",
        opacity=0.5,
        offsety=2.5,
        repeatx=1,
        parallaxx=0.5,
    )
    group = tag(
        "group",
        props(a=1),
        inner,
        opacity=0.5,
        offsety=1,
        visible=0,
        parallaxx=0.5,
        tintcolor="#ff0000",
    )
    layers = load_level(write_map(tmp_path, objects("A"), group, layer("C", WALLS))).map.layers
    assert [each.name for each in layers] == ["A", "B", "C"]
    b = layers[1]
    assert (b.opacity, b.offset, b.visible, b.parallax, b.tint) == (
        0.25,
        (0, -3.5),
        False,
        (0.25, 1),
        (1, 0, 0, 1),
    )
    assert (b.top_left, b.repeat, b.image.size, b.image.colour_key) == (
        (0, 92.5),
        (True, False),
        (128, 32),
        (255, 0, 255, 255),
    )
    assert b.properties == {"a": 1}


def test_class_list_and_object_properties(tmp_path):
    found = load_level(CASES / "class-and-list-properties.tmx").map.objects[0].properties
    assert found == {"stats": {"solid": False}, "loot": [3]}
    entries = [
        {"name": "stats", "type": "class", "value": {"solid": False, "inner": {"hp": 2.5}}},
        {"name": "loot", "type": "list", "value": [{"type": "object", "value": 3}]},
    ]
    found = load_level(json_map(tmp_path, properties=entries)).map.properties
    assert found == {"stats": {"solid": False, "inner": {"hp": 2.5}}, "loot": [3]}
    assert isinstance(found["loot"][0], ObjectRef)


def test_json_tiles_may_have_a_decimal_point(tmp_path):
    walls = {"type": "tilelayer", "name": "Walls", "data": [0.0, 2.0, 0, 10.0] * 3}
    level = load_level(json_map(tmp_path, layers=[walls]))
    assert level.map.layers[0].gids.tolist() == [[0, 2, 0, 10]] * 3
    with pytest.raises(LevelError, match=r'holds "\."'):
        load_level(json_map(tmp_path, layers=[walls | {"data": [2.05] * 12}]))


def test_json_from_before_tiled_1_2(tmp_path):
    (old,) = json.loads((CASES / "json-map.tmj").read_text())["tilesets"]
    old |= {"tileproperties": {"1": {"collides": "true"}}, "tiles": {"2": {"type": "Wall"}}}
    world = {"type": "tilelayer", "name": "World", "data": [1, 2, 3, 4] * 3}
    level = load_level(
        json_map(tmp_path, tilesets=[old], layers=[world], properties={"diagonal": "never"})
    )
    assert (picture(level), level.grid.diagonal) == (".##. .##. .##.", "never")


@pytest.mark.parametrize("listed", [True, False])
def test_a_json_tile_template_in_another_folder(tmp_path, listed):
    shutil.copy(CASES / "tiles.tsj", tmp_path)
    (tmp_path / "things").mkdir()
    crate = {"gid": 2, "width": 64, "height": 32, "type": "Wall", "name": "crate"}
    template = {
        "type": "template",
        "tileset": {"firstgid": 1, "source": "../tiles.tsj"},
        "object": crate,
    }
    (tmp_path / "things/crate.tj").write_text(json.dumps(template))
    tiles = tileset() + tag("tileset", firstgid=5, source="tiles.tsj") * listed
    level = load_level(
        write_map(
            tmp_path,
            objects("A", tag("object", template="things/crate.tj", x=32, y=64)),
            tiles=tiles,
        )
    )
    (item,) = level.map.objects
    assert (picture(level), item.name, item.tile.rect, item.cells) == (
        ".... .##. ....",
        "crate",
        (32, 0, 32, 32),
        [(1, 1), (2, 1)],
    )
    assert {path.name for path in level.files} == {"map.tmx", "tiles.png", "tiles.tsj", "crate.tj"}


@pytest.mark.parametrize("orientation", ORIENTATIONS)
def test_an_infinite_map_is_a_finite_one_cut_to_its_tiles(tmp_path, orientation):
    things = objects("Things", box(112, 112, 0, 0, name="spawn"))
    whole = load_level(write_map(tmp_path, things, width=9, height=9, **ORIENTATIONS[orientation]))
    chunk = tag("chunk", ",".join("1" * 64), x=1, y=1, width=8, height=8)
    ground = tag("layer", tag("data", chunk, encoding="csv"), name="Ground")
    part = load_level(
        write_map(
            tmp_path, ground, things, width=9, height=9, infinite=1, **ORIENTATIONS[orientation]
        )
    )
    assert part.origin == (1, 1)
    assert [(x + 1, y + 1) for x, y in part.spawns] == whole.spawns
    for x, y in (0, 0), (1, 0), (4, 5):
        expected = whole.map.geometry.to_pixels(whole.grid.to_world((x + 1, y + 1)))
        assert part.map.geometry.to_pixels(part.grid.to_world((x, y))) == pytest.approx(expected)


def test_staggered_cells_drop_an_odd_pixel_as_in_tiled(tmp_path):
    geometry = load_level(
        write_map(tmp_path, **ORIENTATIONS["hexagonal-y-odd"] | {"tilewidth": 33, "tileheight": 33})
    ).map.geometry
    assert (geometry.cell_size, geometry.pixel_size) == ((32, 32), (144, 80))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["csv.tmx", "json-map.tmj"])
def test_other_encodings(tmp_path, name, encoding):
    text = (CASES / name).read_text().replace(' encoding="UTF-8"', "")
    (tmp_path / name).write_text(text, encoding=encoding, newline="\r\n")
    assert picture(load_level(tmp_path / name)) == WALLS


def test_what_cant_be_drawn_is_a_warning_and_what_would_misplace_walls_an_error(tmp_path):
    level = load_level(write_map(tmp_path, layer("Walls", "9... .... ....", mode="multiply")))
    assert picture(level) == "#... .... ...."
    assert "multiply" in level.warnings[0]
    assert "gid 9" in level.warnings[1]
    with pytest.raises(LevelError, match='orientation is "oblique"'):
        load_level(write_map(tmp_path, orientation="oblique"))


def test_loading_prints_nothing_and_needs_no_arcade():
    code = "import levels, sys; levels.load_level('village'); sys.exit('arcade' in sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, cwd=CASES.parents[2], check=True
    )
    assert done.stdout == b""


@pytest.mark.parametrize(
    "tileset",
    [
        'source=":/automap-tiles.tsx">',
        'source="qrc:/automap-tiles.tsx">',
        'name="t"><tile id="0"><animation><frame tileid="-1" duration="9"/></animation></tile>',
    ],
)
def test_leftovers_that_tiled_keeps_in_a_map_are_harmless(tmp_path, tileset):
    text = (
        '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">'
        f'<tileset firstgid="1" {tileset}</tileset>'
        '<layer name="Walls"><data encoding="csv">0,1</data></layer></map>'
    )
    (tmp_path / "map.tmx").write_text(text)
    editor = LevelEditor(tmp_path / "map.tmx")
    assert editor.level.grid.costs.tolist() == [[1, 0]]
    assert editor.save(tmp_path / "other" / "map.tmx").read_text() == text
