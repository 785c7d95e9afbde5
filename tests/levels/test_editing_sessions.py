"""Long random sittings at the editor, with saves, copies, outside changes and crashes."""

import json
import random
import shutil

import pytest

from levels import LevelEditor, SaveConflictError, load_level
from levels.editing.drafts import RestoredEditor, capture
from tests.levels.maps import (
    CASES,
    ORIENTATIONS,
    box,
    export_with_tiled,
    layer,
    line,
    objects,
    props,
    summary,
    tag,
    tile,
    tileset,
    write_map,
)
from tests.levels.random_edits import random_edit

RULES = """
[[rules]]
when = { layer = "Trees" }
set = { collides = true }

[[rules]]
when = { class = "Sign" }
set = { words = "from a rule" }
"""
# What an edit may change of the map and of a layer, in Tiled's JSON.
EDITED = {"width", "height", "nextlayerid", "nextobjectid", "layers", "tilesets", "staggerindex"}
EDITED |= {"id"}  # Tiled numbers an old map's layers afresh at each reading
EDITED |= {"data", "chunks", "objects", "startx", "starty", "parallaxoriginx", "parallaxoriginy"}


def write_game(folder, orientation, infinite, suffix):
    """A map with a bit of everything, in a folder with rules, a project and a template."""
    shutil.copy(CASES.with_name("conventions") / "project" / "game.tiled-project", folder)
    (folder / "tilewalk.toml").write_text(RULES)
    chest = tag("object", props(note="a template's"), name="Chest", width=32, height=32)
    (folder / "chest.tx").write_text(tag("template", chest))
    things = objects(
        "Things",
        line(3, 66, "0,0 90,5", id=1),
        box(70, 40, 30, 25, props(note="hi", to=3), id=2, rotation=20, type="Lava"),
        tag("object", id=3, template="chest.tx", x=32, y=32),
        box(64, 64, 32, 32, id=4, gid=3, type="Sign"),
        tag("object", tag("text", "Hello", wrap=1), id=5, x=8, y=8, width=40, height=12),
        offsetx=2,
    )
    inner = tag("group", layer("Trees", "..3.. ..... ..... 4....", opacity=0.5), things, name="In")
    path = write_map(
        folder,
        props(title="Yard"),
        tag("imagelayer", tag("image", source="tiles.png"), name="Sky", parallaxx=0.5),
        layer("Ground", "11111 11411 11111 11111"),
        tag("group", layer("Walls", "##... ..... ...#. ....."), inner, name="Out", offsety=1),
        tiles=tileset(tile(3, props(solid=True)), tile(4, props(move_cost=4))),
        width=5,
        height=4,
        infinite=infinite,
        nextobjectid=6,
        **ORIENTATIONS[orientation],
    )
    return export_with_tiled(path, folder / f"yard{suffix}")


def sit_and_edit(path, seed, steps=30):
    """Gives the editor's last save. Every save on the way must load as the editor shows it."""
    chance, editor, original = random.Random(seed), LevelEditor(path), path.read_bytes()
    for step in range(steps):
        random_edit(editor, chance)
        event = chance.choice(["save", "save as", "outside change", "crash", *[None] * 10])
        shown, copy = summary(editor.level), path.with_stem(f"{path.stem}-{seed}-{step}")
        if event == "save":
            assert summary(load_level(editor.save())) == shown
        elif event == "save as":
            there = load_level(editor.save(path.parent / "copies" / copy.name))
            assert there.grid.costs.tolist() == shown["costs"]
            assert summary(load_level(LevelEditor(there).save(copy))) == shown
        elif event == "outside change":
            (file := editor.level.path).write_bytes(theirs := file.read_bytes() + b"\n")
            with pytest.raises(SaveConflictError):
                editor.save()
            assert summary(load_level(editor.save(copy))) == shown
            assert file.read_bytes() == theirs
        elif event == "crash":
            restored = RestoredEditor(capture(editor)())
            assert summary(restored.level) == shown
            random_edit(restored, chance)
            assert summary(load_level(restored.save(copy))) == summary(restored.level)

    last, shown = editor.save(path.with_stem(f"{path.stem}-{seed}")), summary(editor.level)
    assert summary(load_level(last)) == shown
    edited, undone = last.read_bytes(), 0
    while editor.can_undo:
        editor.undo()
        undone += 1
    assert editor.save(path, overwrite=True).read_bytes() == original
    for _ in range(undone):
        editor.redo()
    assert editor.save(last).read_bytes() == edited
    return last


def as_tiled_reads(path):
    return export_with_tiled(path, path.with_name(f"{path.stem}-exported.json"))


def unedited_parts(part):
    """Of a map or a group in Tiled's JSON: its own, and then those of each layer in it."""
    may_move = {"offsetx", "offsety"} if part["type"] == "imagelayer" else set()
    own = {key: value for key, value in part.items() if key not in EDITED | may_move}
    return [own, *(each for inner in part.get("layers", ()) for each in unedited_parts(inner))]


def assert_tiled_agrees(original, saved):
    exported = as_tiled_reads(saved)
    ours, theirs = load_level(saved), load_level(exported)
    assert summary(theirs)["tiles"] == summary(ours)["tiles"]
    assert [(item.id, item.name, item.cell) for item in theirs.map.objects] == [
        (item.id, item.name, item.cell) for item in ours.map.objects
    ]
    before, after = (json.loads(file.read_bytes()) for file in (as_tiled_reads(original), exported))
    assert after["tilesets"][: len(before["tilesets"])] == before["tilesets"]
    kept = unedited_parts(after)
    assert [part for part in unedited_parts(before) if part not in kept] == []


@pytest.mark.parametrize("suffix", [".tmx", ".json"])
@pytest.mark.parametrize("infinite", [0, 1], ids=["finite", "infinite"])
@pytest.mark.parametrize(
    "orientation", ["orthogonal", "isometric", "staggered-y-odd", "hexagonal-x-even"]
)
def test_no_edit_is_lost_and_nothing_else_changes(tmp_path, orientation, infinite, suffix):
    path = write_game(tmp_path, orientation, infinite, suffix)
    assert_tiled_agrees(path, sit_and_edit(path, f"{orientation}{infinite}{suffix[1]}"))
