"""A save changes only what was edited, and loses nothing when it fails."""

import difflib
import errno
import json
import os
import re
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

from levels import LevelEditor, LevelError, SaveConflictError, load_level
from tests.levels.maps import CASES, GOOD_CASES, export_with_tiled, picture, real_maps, summary

ODD_MAP = """<?xml version='1.0' encoding='UTF-8'?>
<!-- Made by Zoë -->
<map version="1.10" orientation="orthogonal" width="2" height="2"
     tilewidth="32" tileheight="32" nextobjectid="9" xmlns:my="urn:my">
 <editorsettings><export target="out/map.json" format="json"/></editorsettings>
 <properties><property name="music" type="file" value="song.ogg"/>
  <property name="a" value="b&#10;>"/></properties>
 <tileset firstgid="1" name="tiles" tilewidth="32" tileheight="32"><image source = 'tiles.png'/>
  <wangsets><wangset name="grass" type="corner" tile="-1"/></wangsets>
 </tileset>
 <my:note><![CDATA[<kept>]]></my:note>
 <layer name="Walls" width="2" height="2" locked="1">
  <data encoding="csv">
2,0,
0,0
</data>
 </layer>
 <objectgroup name="Things" color="#ff0000">
  <object id="8" name="spawn" x="16" y="48" my:own="1"/>
 </objectgroup>
</map>
"""


@pytest.fixture
def path(tmp_path):
    for name in "csv.tmx", "tiles.png":
        shutil.copy(CASES / name, tmp_path)
    return tmp_path / "csv.tmx"


@pytest.fixture
def edited(path):
    editor = LevelEditor(path)
    editor.set_blocked((0, 0), True)
    return editor


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\n"), ("iso-8859-1", "\n")],
)
def test_every_other_byte_survives(path, encoding, newline):
    text = ODD_MAP.replace("UTF-8", encoding.removesuffix("-sig"))
    path.write_text(text, encoding, newline=newline)
    editor = LevelEditor(path)
    editor.set_blocked((1, 0), True)
    editor.move_spawn((0, 1), (1, 1))
    editor.add_spawn((0, 1))
    added = (
        '  <object id="9" name="Spawn" x="16" y="48">\n   <point/>\n  </object>\n </objectgroup>'
    )
    for old, new in (
        ("2,0,", "2,2,"),
        ('x="16"', 'x="48"'),
        ('id="9"', 'id="10"'),
        (" </objectgroup>", added),
    ):
        text = text.replace(old, new)
    assert editor.save().read_bytes() == text.replace("\n", newline).encode(encoding)


def test_json_keeps_what_it_doesnt_know(tmp_path):
    source = json.loads((CASES / "json-map.tmj").read_text()) | {"mine": {"source": "é"}}
    (tmp_path / "map.tmj").write_text(json.dumps(source, indent=1))
    editor = LevelEditor(tmp_path / "map.tmj")
    editor.set_blocked((0, 0), True)
    source["layers"][0]["data"][0] = 2
    source["tilesets"][0]["image"] = "../tiles.png"
    assert json.loads(editor.save(tmp_path / "sub/map.tmj").read_bytes()) == source


@pytest.mark.parametrize("name", GOOD_CASES)
def test_another_folder_keeps_the_references_and_the_encoding(tmp_path, name):
    editor = LevelEditor(CASES / name)
    editor.set_blocked((0, 0), True)
    saved = editor.save(tmp_path / "deep" / name)
    assert load_level(saved).files[1:] == load_level(CASES / name).files[1:]
    assert re.findall(rb"<data[^>]*>", saved.read_bytes()) == re.findall(
        rb"<data[^>]*>", (CASES / name).read_bytes()
    )
    assert (editor.level.path, editor.dirty) == (saved, False)


def test_file_properties_follow_a_move(path):
    path.write_text(ODD_MAP, "utf-8")
    text = LevelEditor(path).save(path.parent / "sub/map.tmx").read_text("utf-8")
    assert all(f'"../{name}"' in text for name in ("song.ogg", "out/map.json", "tiles.png"))


def test_it_wont_overwrite_what_it_hasnt_seen(path, edited):
    edited.save()
    assert not edited.changed_on_disk
    theirs = path.read_bytes().replace(b"Ground", b"Groond")
    path.write_bytes(theirs)
    assert edited.changed_on_disk
    with pytest.raises(SaveConflictError, match="changed on disk"):
        edited.save()
    with pytest.raises(SaveConflictError, match="already"):
        edited.save(path.with_name("tiles.png"))
    assert edited.save(edited.copy_path()).name == "csv-copy.tmx"
    assert path.read_bytes() == theirs
    assert picture(load_level(edited.save(path, overwrite=True))).startswith("##")


@pytest.mark.parametrize("step", ["fsync", "replace", "open"])
def test_a_failed_write_loses_nothing(path, edited, monkeypatch, step):
    real_open = Path.open

    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    def refuse_writing(self, mode="r", **options):
        return real_open(self, mode, **options) if "r" in mode else fail()

    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    with monkeypatch.context() as patch:
        patch.setattr(
            os if step == "fsync" else Path, step, refuse_writing if step == "open" else fail
        )
        with pytest.raises(LevelError, match=r"csv\.tmx: can't be saved: No space"):
            edited.save()
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before
    assert edited.dirty
    assert picture(load_level(edited.save())).startswith("##")


def test_places_that_cant_hold_the_map(path, edited):
    for target, cause in (
        (path / "map.tmx", "can't be saved"),
        (path.parent, "isn't a file"),
        (path.with_suffix(".json"), "XML"),
    ):
        with pytest.raises(LevelError, match=cause):
            edited.save(target)
    assert (edited.dirty, edited.level.path) == (True, path)


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are POSIX's")
def test_a_link_and_a_files_mode_survive(path):
    path.chmod(0o640)
    path.with_name("link.tmx").symlink_to(path)
    editor = LevelEditor(path.with_name("link.tmx"))
    editor.set_blocked((0, 0), True)
    assert editor.save().is_symlink()
    assert (picture(load_level(path))[0], path.stat().st_mode & 0o777) == ("#", 0o640)


def test_a_bundled_level_is_saved_as_a_copy_with_its_tilesets(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    editor = LevelEditor("village")
    editor.set_cost(editor.level.spawns[0], 7)
    with pytest.raises(LevelError, match="bundled"):
        editor.save(editor.level.path, overwrite=True)
    assert editor.save() == editor.save() == Path.cwd() / "village-copy.tmx"
    tileset = next(file for file in editor.level.files if file.suffix == ".tsx")
    tileset.write_bytes(tileset.read_bytes() + b"<!-- the designer's now -->")
    copy = load_level(editor.save())
    assert summary(copy) == summary(editor.level)
    assert all(file.is_relative_to(Path.cwd()) and file.exists() for file in copy.files)
    second = load_level(LevelEditor("village").save())
    assert second.path.name == "village-copy-2.tmx"
    assert all(file.is_relative_to(Path.cwd() / "bundled-2") for file in second.files[1:])
    assert tileset.read_bytes().endswith(b"the designer's now -->")


def edit_and_check(path):
    """Block a cell, open one and add a spawn point: just that changes, and Tiled reads it."""
    original, editor = path.read_bytes(), LevelEditor(path)
    before, written = load_level(path), path.stat().st_mtime_ns
    assert (editor.save().read_bytes(), path.stat().st_mtime_ns) == (original, written)

    expected = before.grid.costs > 0
    spawn, wall = before.starting_cells(2)
    editor.set_blocked(wall, True)
    for y, x in np.argwhere(~expected)[:1].tolist():
        editor.set_blocked((x, y), False)
        expected[y, x] = True
    expected[wall[::-1]] = False
    editor.add_spawn(spawn)
    after = load_level(editor.save())
    assert ((after.grid.costs > 0) == expected).all(), path
    assert sorted(after.spawns) == sorted([*before.spawns, spawn])
    assert summary(after) == summary(editor.level)
    assert all(item in summary(after)["objects"] for item in summary(before)["objects"])
    if path.suffix == ".tmx":
        lines = difflib.unified_diff(
            original.decode().splitlines(), path.read_text("utf-8").splitlines(), n=0
        )
        assert sum(line.startswith("-") for line in lines) <= 4, path

    by_tiled = load_level(export_with_tiled(path, path.with_name("exported.tmx")))
    assert (picture(by_tiled), by_tiled.spawns) == (picture(after), after.spawns), path


def test_real_maps(shared, tmp_path):
    shutil.copytree(shared / "maps/real", tmp_path / "maps/real", copy_function=shutil.copyfile)
    for path in real_maps(tmp_path):
        edit_and_check(path)


@pytest.mark.parametrize("name", ["infinite.tmx", "hexagonal.tmx", "gzip.tmx"])
def test_json_as_tiled_writes_it(tmp_path, name):
    edit_and_check(export_with_tiled(CASES / name, tmp_path / "map.json"))


def test_a_save_says_when_the_new_folders_rules_replace_the_grid(path, edited):
    (folder := path.parent / "strict").mkdir()
    (folder / "tilewalk.toml").write_text('diagonal = "never"')
    edited.changed.connect((changes := []).append)
    edited.save(folder / path.name)
    assert [change.level for change in changes] == [edited.level]
    assert edited.level.grid.diagonal == "never"
