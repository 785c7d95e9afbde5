"""A level is built from what pytmx parsed, and pytmx's gaps don't show in it."""

import gc
import logging
import pickle

import pytest

from levels import LevelError, ObjectRef, load_level
from levels.tiled.parser import pytmx
from tests.levels.maps import (
    box,
    layer,
    line,
    objects,
    picture,
    props,
    tag,
    tile,
    tileset,
    write_map,
)


@pytest.fixture
def load_altered(tmp_path, monkeypatch):
    """Loads a map, after a function has changed what `pytmx.TiledMap` made of it."""
    frames = tag("animation", tag("frame", tileid=1, duration=100))
    path = write_map(
        tmp_path,
        props(score=1),
        tag("group", layer("Ground", "1... .... ....", props(score=1)), name="Land"),
        objects("Walls", box(32, 32, 32, 32, props(score=1), id=1)),
        tiles=tileset(props(score=1), tile(3, props(score=1), frames, shapes=[box(0, 0, 8, 8)])),
    )
    parse_xml = pytmx.TiledMap.parse_xml

    def load(alter):
        monkeypatch.setattr(pytmx.TiledMap, "parse_xml", lambda *given: alter(parse_xml(*given)))
        return load_level(path)

    return load


def test_the_map_and_its_layers_come_from_pytmx(load_altered):
    def alter(parsed):
        parsed.tilewidth = 64
        parsed.get_layer_by_name("Ground").name = "Collision"
        parsed.get_layer_by_name("Land").opacity = 0.5
        parsed.layers.remove(parsed.get_layer_by_name("Walls"))

    level = load_altered(alter)
    assert [(each.name, each.opacity) for each in level.map.layers] == [("Collision", 0.5)]
    assert (picture(level), level.map.geometry.tile_size) == ("#... .... ....", (64, 32))


def test_objects_come_from_pytmx(load_altered):
    def alter(parsed):
        wall = parsed.get_object_by_id(1)
        wall.name, wall.x, wall.width = "moved", 64, 64

    level = load_altered(alter)
    assert (level.map.object(1).name, picture(level)) == ("moved", ".... ..## ....")


def test_tilesets_come_from_pytmx(load_altered):
    def alter(parsed):
        (tiles,) = parsed.tilesets
        tiles.name, tiles.tilewidth = "narrow", 16
        (entry,) = tiles.tiles
        entry["type"], entry["frames"] = "Rock", [(4, 50)]
        entry["colliders"][0].width = 5

    rock = load_altered(alter).map.tile(3)
    assert (rock.tileset.name, rock.rect) == ("narrow", (32, 0, 16, 32))
    assert (rock.class_name, rock.animation) == ("Rock", ((4, 50),))
    assert rock.shapes[0].points.max(axis=0).tolist() == [5, 8]


def test_properties_come_from_pytmx(load_altered):
    def alter(parsed):
        owners = parsed, *parsed.layers, *parsed.objects, *parsed.tilesets
        for found in *(owner.properties for owner in owners), *parsed.tilesets[0].tiles:
            found |= {name: found[name] + 1 for name in found if name.endswith("score")}

    tiled_map = load_altered(alter).map
    owners = tiled_map, tiled_map.layers[0], tiled_map.object(1), *tiled_map.tilesets
    assert [dict(each.properties) for each in (*owners, tiled_map.tile(3))] == [{"score": 2}] * 5


NAMES_IN_PYTMX = ["name", "id", "width", "source", "frames", "colliders", "parent", "properties"]


def test_any_name_will_do_for_a_property(tmp_path, caplog):
    values = dict.fromkeys([*NAMES_IN_PYTMX, "points", "opacity", "parse_xml", "", ".a", ":a"], "7")
    found = props(**values)
    things = objects("Things", found, box(0, 0, 8, 8, found))
    with caplog.at_level(logging.DEBUG, "pytmx"):
        tiled_map = load_level(
            write_map(tmp_path, found, things, tiles=tileset(found, tile(1, found)))
        ).map
    (item,) = tiled_map.objects
    for owner in tiled_map, tiled_map.layers[0], item, tiled_map.tilesets[0], tiled_map.tile(1):
        assert owner.properties == values
    assert (item.name, item.size, item.opacity, caplog.records) == ("", (8, 8), 1, [])


def test_unknown_attributes_and_elements_are_ignored(tmp_path):
    odd = {"parent": "a", "properties": "b", "parse_xml": "c", "image": "d", "bold": "e"}
    stray = tag("extra", tag("layer"), tag("tile"), tag("tileset", source="gone.tsx"))
    wall = line(0, 0, "0,0 32,0 32,32 0,32", stray, tag("properties", stray), kind="polygon", **odd)
    path = write_map(
        tmp_path, stray, objects("Walls", wall, **odd), tiles=tileset(stray, **odd), **odd
    )
    assert picture(load_level(path)) == "#... .... ...."


@pytest.mark.parametrize(
    ("entry", "value"),
    [
        ('type="bool" value="tree">', "tree"),
        ('type="bool" value="TRUE">', True),
        ('type="int" value="2.5">', "2.5"),
        ('type="int">3', 3),
        ('type="object" value="0">', ObjectRef(0)),
        ('type="string">two\nlines', "two\nlines"),
        ('type="riddle" value="a">', "a"),
        ('value="">', ""),
        ('type="class">', {}),
        ('type="list"><item type="list"><item type="float" value="1"/></item>', [[1.0]]),
    ],
)
def test_values_that_pytmx_alone_would_refuse_or_misread(tmp_path, entry, value):
    path = write_map(tmp_path, tag("properties", f'<property name="a" {entry}</property>'))
    found = load_level(path).map.properties["a"]
    assert (found, type(found)) == (value, type(value))


def test_instances_of_a_template_have_their_own_lists(tmp_path):
    loot = tag("properties", tag("property", tag("item", value="key"), name="loot", type="list"))
    (tmp_path / "chest.tx").write_text(tag("template", tag("object", loot)))
    chests = objects("Things", tag("object", template="chest.tx") * 2)
    first, second = load_level(write_map(tmp_path, chests)).map.objects
    first.properties["loot"].clear()
    assert second.properties == {"loot": ["key"]}


def test_tilesets_whose_gids_overlap_keep_their_own_tiles(tmp_path):
    tiles = tileset(tile(3, type="Low")) + tileset(tile(1, type="High"), firstgid=3)
    tilesets = load_level(write_map(tmp_path, tiles=tiles)).map.tilesets
    assert (tilesets[0].tile(2).class_name, tilesets[1].tile(0).class_name) == ("Low", "High")


def test_a_tileset_that_is_listed_twice(tmp_path):
    (tmp_path / "rock.tx").write_text(tag("template", box(0, 0, 32, 32)))
    rock = tile(2, props(name="rock"), shapes=[tag("object", template="rock.tx")])
    (tmp_path / "tiles.tsx").write_text(tileset(rock))
    tiles = "".join(tag("tileset", firstgid=gid, source="tiles.tsx") for gid in (1, 5))
    level = load_level(write_map(tmp_path, layer("Ground", "1256 .... ...."), tiles=tiles))
    assert (picture(level), level.map.tile(6).properties) == (".#.# .... ....", {"name": "rock"})


def test_a_map_can_be_pickled_which_pytmxs_objects_cant():
    copied = pickle.loads(pickle.dumps(load_level("village").map))
    tiles = [copied.tile(gid) for tileset in copied.tilesets for gid in tileset.gids]
    assert any(each.shapes for each in tiles)


@pytest.mark.parametrize("option", [True, False])
def test_loading_leaves_pytmx_as_the_game_set_it(monkeypatch, option):
    monkeypatch.setattr(pytmx.TiledElement, "allow_duplicate_names", option)
    load_level("vault")
    assert pytmx.TiledElement.allow_duplicate_names is option


@pytest.mark.parametrize("collecting", [False, True])
def test_loading_leaves_the_garbage_collector_as_it_was(tmp_path, collecting):
    gc.enable() if collecting else gc.disable()
    try:
        load_level("maze")
        with pytest.raises(LevelError):
            load_level(write_map(tmp_path, width="wide"))
        assert gc.isenabled() is collecting
    finally:
        gc.enable()
