"""Unsaved edits outlive the game that made them."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from arcade import key

from levels import LevelEditor, LevelError, load_level
from levels.editing.drafts import RestoredEditor, capture
from levels.map_file import BUNDLED
from tests.entities.maps import MUD, write_map
from tests.tilewalk.modes.hands import answer, ctrl, push, type_in
from tests.tilewalk.modes.test_edit import YARD, walls
from tilewalk import autosave
from tilewalk.autosave import read_draft

ROOT = Path(__file__).parents[2]
CASES = sorted((ROOT / "tests/levels/cases").glob("*.tm[xj]"))
EDITED = {(1, 1), (2, 2), (6, 4)}

# Plays the command itself. It paints two walls, and then ends as ENDING says.
DOOMED_GAME = """
import os, sys, arcade, game
from tests.tilewalk.player import Player

def paint(dt):
    player = Player(arcade.get_window())
    player.press(arcade.key.TAB, arcade.key.TAB)
    player.click((1, 1))
    player.update(0)
    player.click((2, 2))  # too soon after the first for an ordinary backup
    ENDING

arcade.schedule_once(paint, 0)
sys.exit(game.main())
"""


@pytest.fixture
def town(tmp_path):
    return write_map(tmp_path, YARD)


@pytest.fixture
def start(play, town, recovery):
    return lambda source=town, **options: play(source, recovery_folder=recovery, **options)


def paint(player):
    push(player, "Edit")
    player.click((1, 1))
    player.click((2, 2))
    return player


def abandon(player, recovery):
    """Leave behind what a killed game would: its file, with no lock on it."""
    before = set(recovery.glob("left-*"))
    assert player.window.autosave.flush()
    (file,) = set(recovery.glob("*.edits")) - before
    left = Path(shutil.copy(file, recovery / f"left-{len(before)}.edits"))
    os.utime(left, (len(before), len(before)))
    player.window.autosave.discard()
    player.window.close()
    return left


def drafts(recovery):
    return sorted(recovery.glob("*.edits"))


def state(level):
    tiles = [layer.gids.tolist() for layer in level.map.layers if hasattr(layer, "gids")]
    objects = [(item.name, item.class_name, item.position) for item in level.map.objects]
    return tiles, objects, level.grid.costs.tolist(), sorted(level.grid.cuts), level.collision


def doomed_game(town, ending):
    command = [sys.executable, "-c", DOOMED_GAME.replace("ENDING", ending), town]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, cwd=ROOT, **pipes)


@pytest.mark.parametrize(
    "ending",
    [
        "player.press(arcade.key.LCOMMAND); os._exit(0)",  # Cocoa's `terminate:` runs no Python
        "player.send('on_deactivate'); os._exit(0)",
        "1 / 0",
        "raise KeyboardInterrupt",
    ],
    ids=["Cmd+Q", "log out", "crash", "Ctrl+C"],
)
def test_the_very_last_stroke_survives(start, town, recovery, ending):
    before = town.read_bytes()
    doomed_game(town, ending).communicate(timeout=120)
    player = start("maze")
    answer(player, "Restore town.tmx")
    assert walls(player.world.grid) == EDITED
    assert (player.window.current_view, town.read_bytes()) == (player.window.edit, before)
    push(player, "Save")
    assert (player.dialog, walls(load_level(town).grid)) == (None, EDITED)
    player.window.autosave.flush()
    assert drafts(recovery) == []


def test_edits_are_offered_once_their_game_is_killed_and_not_before(start, town, recovery):
    report = "arcade.schedule(lambda dt: [*player.window.autosave._stored.values()] == ["
    report += "player.world.level.map] and print('stored', flush=True), 0.1)"
    with doomed_game(town, report) as game:
        try:
            assert game.stdout.readline() == "stored\n"
            assert len(drafts(recovery)) == 1
            other = start()
            assert (other.dialog, other.notices.texts) == (None, [])
        finally:
            game.kill()
    player = start()
    answer(player, "Restore town.tmx")
    assert walls(player.world.grid) == EDITED
    player.window.autosave.discard()
    assert list(recovery.iterdir()) == []


def test_a_kill_in_the_middle_of_a_write_leaves_the_draft_before_it(start, town):
    # A tiny cache makes SQLite spill the unfinished write into the file itself.
    ending = """player.window.autosave.flush()
    def half_write():
        (database,) = (draft._database for draft in player.window.autosave._drafts.values())
        database.execute("PRAGMA cache_size = 1")
        database.execute("UPDATE parts SET data = zeroblob(5000000)")
        os._exit(9)
    player.window.autosave._thread.submit(half_write).result()"""
    game = doomed_game(town, ending)
    game.communicate(timeout=120)
    assert game.returncode == 9
    player = start()
    answer(player, "Restore town.tmx")
    assert walls(player.world.grid) == EDITED


@pytest.mark.parametrize("source", [*CASES, "keep", "islands"], ids=lambda case: Path(case).stem)
def test_a_draft_holds_every_kind_of_edit_in_every_format(source, tmp_path):
    if Path(source).name.startswith("broken"):
        with pytest.raises(LevelError):
            RestoredEditor({"header": header(source), "map": source.read_bytes()})
        return
    editor = LevelEditor(source)
    editor.set_blocked((0, 0), not editor.level.grid.is_walkable((0, 0)))
    editor.set_cost((1, 0), 3)
    editor.add_spawn((1, 1))
    editor.delete_object(editor.level.map.objects[0])
    for index, layer in enumerate(editor.level.map.layers):
        if hasattr(layer, "gids") and layer.gids.any():
            editor.paint(index, (1, 1), int(layer.gids.max()) | 1 << 31)
    restored = RestoredEditor(capture(editor)())
    assert (state(restored.level), restored.dirty) == (state(editor.level), True)
    saved = restored.save(tmp_path / editor.level.path.name)
    assert state(load_level(saved)) == state(editor.level)


def header(source):
    fields = {"path": str(source), "source": str(source), "collision": None, "digest": None}
    return json.dumps(fields).encode()


def test_a_file_from_the_first_version_of_the_format_restores(start, recovery):
    """Written out in full, so that a change to the format can't pass unnoticed."""
    tmx = b"""<map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32">
        <tileset firstgid="1" source="tilesets/outdoors.tsx"/>
        <layer id="1" name="Walls" width="2" height="1"><data encoding="csv">0,0</data></layer>
        </map>"""
    parts = {"header": header("village.tmx"), "map": tmx, "tiles 0": b"\0\0\0\0\1\0\0\0"}
    recovery.mkdir()
    with closing(sqlite3.connect(recovery / "old.edits")) as database, database:
        database.executescript("PRAGMA user_version = 1; CREATE TABLE parts (name, data)")
        rows = [(name, zlib.compress(data)) for name, data in parts.items()]
        database.executemany("INSERT INTO parts VALUES (?, ?)", rows)
    player = start()
    answer(player, "Restore village.tmx")
    assert player.world.grid.costs.tolist() == [[1, 0]]


def test_restored_edits_survive_a_second_crash(start, town, recovery):
    abandon(paint(start(collision=["Things"])), recovery)
    player = start()
    player.press(key.ENTER)
    push(player, "Tiles", f"Tile {MUD}")
    player.click((3, 3))
    expected = state(player.window.session.level)
    abandon(player, recovery)
    player = start()
    player.press(key.ENTER)
    assert state(player.window.session.level) == expected
    assert player.window.session.level.collision == ("Things",)
    ctrl(player, key.S)
    assert state(load_level(town, ["Things"])) == expected


def test_a_bundled_level_comes_back_with_its_script_and_saves_as_a_copy(
    start, recovery, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    before, player = (BUNDLED / "vault.tmx").read_bytes(), start("vault")
    player.window.session.editor.set_cost((4, 8), 5)
    abandon(player, recovery)
    player = start()
    answer(player, "Restore vault.tmx")
    assert "Guard" in player.world.classes
    push(player, "Save")
    assert load_level(tmp_path / "vault-copy.tmx").grid.costs[8, 4] == 5
    assert (BUNDLED / "vault.tmx").read_bytes() == before


def test_a_new_map_comes_back_and_still_asks_for_its_name(start, recovery, tmp_path):
    player = start()
    push(player, "Edit", "New")
    answer(player, "Small")
    player.click((10, 3))
    abandon(player, recovery)
    player = start()
    answer(player, "Restore untitled.tmx")
    push(player, "Save")
    type_in(player, "field")
    grid = load_level(tmp_path / "field.tmx").grid
    assert (grid.width, walls(grid)) == (20, {(10, 3)})


def test_edits_made_after_save_as_go_back_to_the_new_file(start, town, recovery, tmp_path):
    before, player = town.read_bytes(), paint(start())
    push(player, "Save as")
    type_in(player, "elsewhere/yard")
    player.click((3, 3))
    abandon(player, recovery)
    player = start()
    answer(player, "Restore yard.tmx")
    push(player, "Save")
    assert walls(load_level(tmp_path / "elsewhere/yard.tmx").grid) == {*EDITED, (3, 3)}
    assert town.read_bytes() == before


@pytest.mark.parametrize("when", ["before the crash", "after the crash", "after restoring"])
def test_a_map_that_changed_on_disk_loses_neither_version(start, town, recovery, tmp_path, when):
    def change(now):
        if now == when:
            write_map(tmp_path, "...")

    player = paint(start())
    change("before the crash")
    player.click((1, 1), shift=True)
    abandon(player, recovery)
    change("after the crash")
    player = start()
    assert ("has changed" in player.dialog.choices[0].detail) == (when != "after restoring")
    answer(player, "Restore town.tmx")
    change("after restoring")
    ctrl(player, key.S)
    answer(player, "Save a copy")
    assert load_level(town).grid.width == 3
    assert walls(load_level(tmp_path / "town-copy.tmx").grid) == EDITED - {(1, 1)}


def test_a_map_that_was_deleted_comes_back(start, town, recovery):
    abandon(paint(start()), recovery)
    town.unlink()
    player = start("maze")
    answer(player, "Restore town.tmx")
    push(player, "Save")
    player.press(key.ENTER)
    assert walls(load_level(town).grid) == EDITED


@pytest.mark.parametrize("reply", ["Not now", "Escape", "click outside", "quit"])
def test_only_discarding_deletes_the_edits(start, recovery, reply):
    left = abandon(paint(start()), recovery)
    player = start()
    player.draw()
    if reply == "Not now":
        answer(player, reply)
    elif reply == "Escape":
        player.press(key.ESCAPE)
    elif reply == "click outside":
        player.click_at((790, 10))
    assert walls(player.world.grid) == {(6, 4)}
    player.window.on_close()
    assert (player.window.closed, drafts(recovery)) == (True, [left])
    answer(start(), "Discard the edits")
    assert drafts(recovery) == []


def test_the_edits_of_two_games_are_kept_apart_and_offered_newest_first(start, recovery, tmp_path):
    older = abandon(paint(start()), recovery)
    second = start(write_map(tmp_path, YARD, name="other.tmx"))
    second.press(key.ESCAPE)
    newer = abandon(paint(second), recovery)
    player = start()
    assert player.dialog.choices[0].name == "Restore other.tmx"
    answer(player, "Not now")
    answer(player, "Restore town.tmx")
    assert (older.exists(), newer.exists(), player.dialog) == (False, True, None)


@pytest.mark.parametrize("ending", ["save", "undo", "quit", "open"])
def test_nothing_is_left_once_edits_are_saved_or_given_up(start, recovery, ending):
    player = paint(start())
    player.window.autosave.flush()
    assert len(drafts(recovery)) == 1
    if ending in ("save", "undo"):
        push(player, *{"save": ["Save"], "undo": ["Undo", "Undo"]}[ending])
    else:
        player.window.on_close() if ending == "quit" else player.files.open("maze")
        answer(player, "Discard my edits")
    player.window.autosave.flush()
    assert list(recovery.iterdir()) == []


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("garbage", "damaged"),
        ("cut short", "damaged"),
        ("UPDATE parts SET data = substr(data, 1, 9)", "damaged"),
        ("UPDATE parts SET data = 7", "damaged"),
        ("DELETE FROM parts WHERE name = 'header'", "damaged"),
        ("PRAGMA user_version = 2", "newer version"),
        ("no tileset", "tiles.tsx"),
    ],
)
def test_a_file_that_cannot_be_restored_is_explained_and_kept(
    start, recovery, tmp_path, damage, message
):
    left = abandon(paint(start()), recovery)
    if damage in ("garbage", "cut short"):
        left.write_bytes(b"import os" * 99 if damage == "garbage" else left.read_bytes()[:4500])
    elif damage == "no tileset":
        (tmp_path / "tiles.tsx").unlink()
    else:
        with closing(sqlite3.connect(left)) as database:
            database.executescript(damage)
    before, player = left.read_bytes(), start("maze")
    (notice,) = player.notices.texts
    assert message in notice and str(left) in notice
    assert (player.dialog, left.read_bytes()) == (None, before)


def test_a_folder_that_cannot_be_written_is_reported_and_tried_again(start, recovery):
    recovery.write_text("a file is in the way, which stops even an administrator")
    player = paint(start())
    assert not player.window.autosave.flush()
    player.wait(20)
    (notice,) = player.notices.texts
    assert "can't be backed up" in notice
    recovery.unlink()
    assert RestoredEditor(read_draft(abandon(player, recovery))).level.grid.costs[2, 2] == 0


def test_restoring_keeps_the_old_file_until_a_new_one_is_written(start, recovery, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    left = abandon(paint(start()), recovery)
    player = start()
    monkeypatch.setattr(zlib, "compress", full)
    answer(player, "Restore town.tmx")
    assert (walls(player.world.grid), drafts(recovery)) == (EDITED, [left])


def test_a_slow_write_holds_up_no_stroke_and_the_strokes_share_the_next(start, monkeypatch):
    writing, may_finish, writes = threading.Event(), threading.Event(), []

    def slow_write(self, parts):
        writes.append(parts)
        writing.set()
        assert may_finish.wait(60)

    monkeypatch.setattr(autosave._DraftFile, "write", slow_write)
    player = start()
    push(player, "Edit")
    for x in range(1, 8):
        player.click((x, 0))
        player.update(0.05)
        assert writing.wait(60)
    assert len(writes) == 1
    may_finish.set()
    while len(writes) < 2:
        player.update(0)
        time.sleep(0.01)
    assert walls(RestoredEditor(writes[1]).level.grid) == walls(player.world.grid)
