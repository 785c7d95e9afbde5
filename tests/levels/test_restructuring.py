"""Adding layers and tilesets, resizing, and editing objects' properties, in both formats."""

import json
import shutil
import sys

import numpy as np
import pytest
from PIL import Image

from levels import ImageLayer, LevelEditor, LevelError, ObjectRef, load_level
from levels.editing.drafts import RestoredEditor, capture
from levels.editing.marks import WALL, marked_cells
from levels.map_file import BUNDLED
from levels.tiled.property_types import FileName
from tests.levels.maps import (
    CASES,
    ORIENTATIONS,
    box,
    export_with_tiled,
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
from tests.levels.test_editor import assert_edits_survive

FORMATS = pytest.mark.parametrize("suffix", [".tmx", ".json"])


def in_format(path, suffix):
    return path if suffix == ".tmx" else export_with_tiled(path, path.with_suffix(suffix))


def yard(folder, *more, **attributes):
    things = objects(
        "Things",
        box(32, 32, 32, 32, props(hold=True, note="hi"), id=1, type="Area"),
        line(16, 16, "0,0 32,40", id=2),
    )
    backdrop = tag("imagelayer", tag("image", source="tiles.png"), name="Sky", offsetx=3)
    ground = layer("Ground", "1111 1131 1111")
    return write_map(folder, backdrop, ground, things, *more, nextobjectid=3, **attributes)


def from_first_cell(level, cell):
    """Where the objects and the image are, measured from a cell."""
    (image,) = (each for each in level.map.layers if isinstance(each, ImageLayer))
    points = [image.top_left, *(point for item in level.map.objects for point in item.points)]
    return np.subtract(points, level.grid.to_world(cell)).round(4).tolist()


@FORMATS
@pytest.mark.parametrize("infinite", [0, 1])
@pytest.mark.parametrize(
    "orientation", ["orthogonal", "isometric", "staggered-y-odd", "hexagonal-x-even"]
)
def test_everything_moves_with_the_tiles(tmp_path, orientation, infinite, suffix):
    path = in_format(yard(tmp_path, infinite=infinite, **ORIENTATIONS[orientation]), suffix)
    original, editor = path.read_bytes(), LevelEditor(path)
    editor.set_blocked([(0, 2), (1, 2)], True)
    editor.set_cost((3, 0), 5)
    before = from_first_cell(editor.level, (0, 0))
    assert editor.resize(7, 5, (3, 1)).level is editor.level
    saved = editor.save()
    for level in editor.level, load_level(export_with_tiled(saved, tmp_path / "exported.tmx")):
        assert picture(level) == "....... ......5 ....... ...##.. ......."
        assert from_first_cell(level, (3, 1)) == before
        assert level.map.layers[1].gids.all() and level.map.layers[1].gids[2, 5] == 3
    assert marked_cells(editor.level.map, WALL).sum() == 2, "they can still be erased"
    while editor.can_undo:
        editor.undo()
    assert editor.save().read_bytes() == original


def test_what_is_cut_off_goes_and_nothing_points_at_it(tmp_path):
    editor = LevelEditor(yard(tmp_path))
    editor.set_blocked(editor.rectangle((1, 2), (3, 2)), True)
    far = editor.add_object("Door", (3, 0))
    editor.set_properties(1, {"opens": ObjectRef(far.id)})
    editor.resize(3, 3)
    assert picture(editor.level) == "... ... .##"
    assert editor.level.map.object(far.id) is None
    assert editor.level.map.object(1).properties["opens"] == 0


@pytest.mark.parametrize(("size", "error"), [((0, 3), ValueError), ((5000, 5000), LevelError)])
def test_a_size_that_cant_be_changes_nothing(tmp_path, size, error):
    editor = LevelEditor(yard(tmp_path))
    with pytest.raises(error):
        editor.resize(*size)
    assert not (editor.resize(4, 3) or editor.dirty or editor.can_undo)


@FORMATS
def test_a_new_layer_stays_out_of_groups_and_takes_the_encoding(tmp_path, suffix):
    group = tag("group", layer("A", "1... .... ...."), layer("B", ".... .... ...."), name="Walls")
    editor = LevelEditor(in_format(yard(tmp_path, group, objects("Top")), suffix))
    editor.paint(editor.add_layer("Rug", above="A"), (2, 2), 1)
    editor.add_layer("Roof")
    level = load_level(export_with_tiled(editor.save(), tmp_path / "exported.tmx"))
    names = [each.name for each in level.map.layers]
    assert names == ["Sky", "Ground", "Things", "A", "B", "Rug", "Top", "Roof"]
    assert (picture(level), level.map.layers[5].gids[2, 2]) == ("#... .... ....", 1)


def test_a_layer_and_a_tileset_only_add_lines(tmp_path):
    for name in "gzip.tmx", "tiles.png":
        shutil.copy(CASES / name, tmp_path)
    path = export_with_tiled(tmp_path / "gzip.tmx", tmp_path / "map.tmx")
    before, editor = path.read_text().splitlines(), LevelEditor(path)
    editor.add_layer("More")
    editor.add_tileset(BUNDLED / "tilesets" / "trees.tsx")
    after = editor.save().read_text().splitlines()
    assert [each for each in before if each not in after] == [before[1]], "the map's nextlayerid"
    assert ' <tileset firstgid="5" source="tilesets/trees.tsx"/>' in after
    assert sum('compression="gzip"' in each for each in after) == len(editor.level.map.layers)
    assert all(file.is_relative_to(tmp_path) for file in load_level(path).files)


@FORMATS
def test_an_image_becomes_a_tileset(tmp_path, suffix):
    editor = LevelEditor(in_format(yard(tmp_path), suffix))
    Image.new("RGB", (100, 64)).save(tmp_path / "mine.png")
    tileset = editor.add_tileset(tmp_path / "mine.png")
    assert (tileset.name, tileset.columns, tileset.gids) == ("mine", 3, [5, 6, 7, 8, 9, 10])
    editor.stamp("Ground", editor.rectangle((1, 0), (3, 1)), [[5, 6], [8, 9]], origin=(1, 0))
    level = load_level(
        export_with_tiled(editor.save(tmp_path / f"sub/a{suffix}"), tmp_path / "b.tmx")
    )
    assert level.map.layers[1].gids[:2].tolist() == [[1, 5, 6, 5], [1, 8, 9, 8]]
    assert not level.map.tile(5).image.missing


def test_a_new_map_takes_bundled_tilesets_along_and_leaves_the_users_own(tmp_path):
    Image.new("RGB", (32, 32)).save(tmp_path / "mine.png")
    editor = LevelEditor.new(tmp_path / "game" / "new.tmx", 3, 3)
    editor.add_tileset(tmp_path / "mine.png")
    assert all(f.is_relative_to(tmp_path) and f.exists() for f in load_level(editor.save()).files)


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("gone.tsx", "no such file"),
        ("gone.png", "no such file"),
        pytest.param("x" * 300, "no such file", id="long"),
        ("map.tmx", "neither a tileset nor an image"),
        ("tiles.png", "already"),
        ("half.tsx", "not a whole Tiled tileset"),
    ],
)
def test_a_bad_tileset_changes_nothing(tmp_path, name, problem):
    editor = LevelEditor(yard(tmp_path))
    (tmp_path / "half.tsx").write_text("<tileset")
    with pytest.raises(LevelError, match=problem):
        editor.add_tileset(tmp_path / name)
    assert not (editor.dirty or editor.can_undo)


def test_an_edited_property_keeps_its_type_and_the_rest_keep_their_bytes(tmp_path):
    entries = """
    <property name="mood" propertytype="Mood" value="calm"/>
    <property name='odd'   value='1'/>
    <property name="song" type="file" value="a.ogg"/>
    <property name="spare" value="x"/>"""
    thing = (
        f'\n  <object id="7" x="0" y="0">\n   <properties>{entries}\n   </properties>\n  </object>'
    )
    path = write_map(tmp_path, objects("Things", thing))
    text, editor = path.read_text(), LevelEditor(path)
    editor.set_properties(7, {"mood": "wild", "song": "b.ogg", "spare": None, "to": FileName("c")})
    assert not editor.set_properties(7, {"odd": "1", "never": None})
    for old, new in (
        ('propertytype="Mood" value="calm"', 'type="string" propertytype="Mood" value="wild"'),
        ("a.ogg", "b.ogg"),
        ('"spare" value="x"', '"to" type="file" value="c"'),
    ):
        text = text.replace(old, new)
    assert editor.save().read_text() == text


def test_removing_a_property_uncovers_the_templates(tmp_path):
    template = tag("template", tag("object", props(coins=3), name="Chest"))
    (tmp_path / "chest.tx").write_text(template)
    path = write_map(
        tmp_path, objects("Things", tag("object", id=1, template="chest.tx", x=0, y=0))
    )
    editor = LevelEditor(path)
    for value, expected in (5, 5), (None, 3):
        editor.set_properties(1, {"coins": value})
        assert load_level(editor.save()).map.object(1).properties["coins"] == expected


@pytest.mark.parametrize("name", ["infinite.tmx", "isometric.tmx", "gzip.tmx", "spawns.tmx"])
def test_random_edits_of_json(tmp_path, name):
    for seed in range(3):
        assert_edits_survive(export_with_tiled(CASES / name, tmp_path / f"{seed}.json"), seed)


@FORMATS
def test_a_draft_has_every_kind_of_edit(tmp_path, suffix):
    editor = LevelEditor(in_format(yard(tmp_path), suffix))
    editor.paint("Ground", (0, 0), 2)
    editor.resize(6, 4, (1, 0))
    editor.add_tileset(BUNDLED / "tilesets" / "outdoors.tsx")
    editor.paint_terrain(editor.add_layer("River"), editor.rectangle((4, 0), (4, 3)), "Water")
    editor.set_properties(1, {"route": ObjectRef(editor.add_line([(0, 0), (2, 3)]).id)})
    editor.rename_object(1, "Switch")
    restored = RestoredEditor(capture(editor)())
    assert summary(restored.level) == summary(editor.level)
    saved = load_level(restored.save())
    assert summary(saved) == summary(editor.level)
    assert all(file.is_relative_to(tmp_path) for file in saved.files)


@FORMATS
@pytest.mark.parametrize("is_stated", [True, False])
def test_an_infinite_map_keeps_its_size_of_chunk(tmp_path, suffix, is_stated):
    settings = tag("editorsettings", tag("chunksize", width=32, height=8))
    chunk = tag("chunk", ",".join(["1"] * 256), x=-32, y=8, width=32, height=8)
    ground = tag("layer", tag("data", chunk, encoding="csv"), name="Ground", width=4, height=3)
    path = write_map(tmp_path, settings, ground, infinite=1)
    if suffix == ".json":
        root = json.loads((path := in_format(path, suffix)).read_text())
        assert root["layers"][0]["chunks"][0]["width"] == 32
        root.pop("editorsettings", None)
        size = {"editorsettings": {"chunksize": {"width": 32, "height": 8}}}
        path.write_text(json.dumps(root | size if is_stated else root))
    elif not is_stated:
        path.write_text(path.read_text().replace(settings, ""))
    editor = LevelEditor(path)
    editor.paint("Ground", (20, 3), 2)
    text = editor.save().read_text()
    if suffix == ".json":
        chunks = json.loads(text)["layers"][0]["chunks"]
        assert [(c["x"], c["y"], c["width"], c["height"]) for c in chunks] == [(-32, 8, 32, 8)]
    else:
        assert text.count("<chunk ") == text.count('x="-32" y="8" width="32" height="8"') == 1
    assert summary(load_level(path)) == summary(editor.level)


@pytest.mark.skipif(sys.platform == "win32", reason="links are POSIX's")
@pytest.mark.parametrize("name", ["a.tmx", "a.tmx/inside.tmx", "map.tmx"])
def test_saving_through_a_loop_of_links_is_an_error(tmp_path, name):
    editor = LevelEditor(yard(tmp_path))
    editor.set_blocked((0, 0), True)
    (tmp_path / "map.tmx").unlink()
    for link, target in ("a", "b"), ("b", "a"), ("map", "map"):
        (tmp_path / f"{link}.tmx").symlink_to(f"{target}.tmx")
    with pytest.raises(LevelError, match="can't be saved"):
        editor.save(tmp_path / name, overwrite=True)
    assert editor.dirty and not editor.changed_on_disk and (tmp_path / "a.tmx").is_symlink()
    assert picture(load_level(editor.save(editor.copy_path()))).startswith("#")


@FORMATS
def test_a_new_file_property_follows_the_map_to_another_folder(tmp_path, suffix):
    editor = LevelEditor(in_format(yard(tmp_path), suffix))
    editor.set_properties(1, {"song": FileName("a.ogg")})
    editor.add_object("Sign", (0, 0), properties={"songs": [FileName("b.ogg")]})
    first, _, added = load_level(editor.save(tmp_path / f"sub/map{suffix}")).map.objects
    assert (first.properties["song"], added.properties["songs"]) == ("../a.ogg", ["../b.ogg"])


def test_no_name_uncovers_the_templates(tmp_path):
    (tmp_path / "chest.tx").write_text(tag("template", tag("object", name="Chest")))
    chest = tag("object", id=1, name="Mine", template="chest.tx", x=0, y=0)
    editor = LevelEditor(write_map(tmp_path, objects("Things", chest)))
    editor.rename_object(1, "")
    for level in editor.level, load_level(editor.save()):
        assert level.map.object(1).name == "Chest"


def test_a_new_map_has_plain_ground_and_walls_unless_it_is_for_scenery(tmp_path):
    editor = LevelEditor.new(tmp_path / "new.tmx", 9, 9)
    assert [each.name for each in editor.level.map.layers] == ["Ground", "Walls"]
    assert len(editor.flood((0, 0), 0)) == 81
    editor.paint(1, (0, 0), 1)
    assert editor.level.grid.costs[0, 0] == 0
    assert len(LevelEditor.new(tmp_path / "new.tmx", scenery=True).level.map.layers) == 5


@pytest.mark.parametrize(
    ("ground", "more"),
    [("11133 11133 11133", {1}), ("13113 31131 13311", {1, 3}), ("21212 12121 21212", {1})],
    ids=["two areas", "two variants", "a maze"],
)
def test_new_cells_get_the_ground_and_its_variants(tmp_path, ground, more):
    tiles = tileset(tile(2, props(solid=True)))
    editor = LevelEditor(write_map(tmp_path, layer("Ground", ground), tiles=tiles, width=5))
    editor.resize(5, 9)
    assert set(editor.level.map.layers[0].gids[3:].flat) == more


@pytest.mark.parametrize("is_new", [True, False], ids=["a new map", "a bundled level"])
def test_a_draft_outlasts_a_move_of_tilewalk(tmp_path, monkeypatch, is_new):
    old_home = shutil.copytree(BUNDLED, tmp_path / "unpacked" / "once" / "bundled")
    Image.new("RGB", (32, 32)).save(tmp_path / "mine.png")
    with monkeypatch.context() as patch:
        patch.setattr("levels.editing.drafts.BUNDLED", old_home)
        like = old_home / "village.tmx"
        editor = LevelEditor.new(tmp_path / "a.tmx", like=like) if is_new else LevelEditor(like)
        editor.paint(0, (0, 0), editor.add_tileset(tmp_path / "mine.png").first_gid)
        draft = capture(editor)()
    shutil.rmtree(old_home)
    saved = load_level(RestoredEditor(draft).save(tmp_path / "a.tmx"))
    assert summary(saved) == summary(editor.level)
    assert all(file.is_relative_to(tmp_path) and file.exists() for file in saved.files)
