"""The bundled game, played by clicks."""

import shutil
import sys

import arcade
import pytest
from arcade import key

from entities import Game, load_scripts
from levels import LevelEditor, bundled_levels
from levels.map_file import BUNDLED
from pathing import find_path
from tests.entities.maps import run
from tilewalk.session import Session

FRAME = 1 / 20
# What a player would do: wait until a guard leaves a cell, and click on the next hiding place.
LEGS = [
    ("Storeman", (6, 7), (9, 3)),
    ("Captain", (18, 2), (23, 3)),
    ("Sergeant", (30, 7), (25, 11)),
    ("Sentry", (27, 15), (26, 17)),  # the switch
    ("Sentry", (27, 15), (25, 11)),
    ("Sergeant", (30, 7), (23, 8)),
    ("Captain", (14, 9), (16, 12)),
    ("Treasurer", (15, 16), (16, 18)),  # the stairs
]


def play_until(player, condition, seconds=120):
    for _ in range(round(seconds / FRAME)):
        if condition() or player.world.ending:
            return player.wait(0)
        player.update(FRAME)
    pytest.fail("it never happened")


@pytest.mark.parametrize(("dawdling", "lateness"), [(0, 0.3), (7, 1), (13, 2), (20, 3)])
def test_a_player_with_sloppy_timing_wins_unseen(play, dawdling, lateness):
    """The player starts after `dawdling` seconds, and makes every click `lateness` seconds late."""
    player = play("vault")
    world, banner = player.world, player.window.play.banner
    thief, door, alarms = world.find("player"), world.find("door"), []
    for name, *_ in LEGS:
        world.find(name).spotted.connect(lambda _, name=name: alarms.append((name, thief.cell)))
    assert find_path(world.grid, thief.cell, world.find("exit").cell).status == "unreachable"
    player.click((3, 11))
    player.wait(dawdling)
    assert "switch" in banner.texts[0]
    for name, post, cell in LEGS:
        guard = world.find(name)
        play_until(player, lambda guard=guard, post=post: guard.cell == post)
        play_until(player, lambda guard=guard, post=post: guard.cell != post)
        player.wait(lateness)
        player.click(cell)
        play_until(player, lambda cell=cell: thief.position == world.grid.to_world(cell))
        assert alarms == []
        if thief.cell == world.find("switch").cell:
            assert door.is_open
            assert "stairs" in banner.texts[0]
    assert banner.texts[0] == "You got away!"
    assert banner.texts[1].startswith(f"{world.inventory.count('coin')} of 6 coins")
    assert not world.errors


def test_a_thief_who_is_seen_can_run_away(play):
    player = play("vault")
    guard = player.world.find("Storeman")
    player.click((3, 11))
    player.wait(1.5)
    player.click((4, 8))
    play_until(player, lambda: guard.is_chasing)
    player.wait(0.6)  # the time that it takes to notice
    player.click((7, 18))
    play_until(player, lambda: not guard.is_chasing)
    assert not player.world.ending


def test_a_saved_game_keeps_the_vault_open_and_the_coins_taken(tmp_path):
    scripts = load_scripts(BUNDLED / "vault.py")
    game = Game("vault", scripts, budget_ms=None)

    def step_on(cell):
        game.world.find("player").position = game.world.grid.to_world(cell)
        run(game.world, 0.2)

    step_on((16, 2))
    step_on((26, 17))
    game.save(tmp_path / "save.json")
    game = Game.load(tmp_path / "save.json", scripts)
    assert "stairs" in game.world.aim
    run(game.world, 0.1)  # an Exit takes no notice of who is on it in the first frame
    step_on((16, 18))
    assert game.world.ending.detail.startswith("1 of 6 coins")


def test_a_rash_player_is_chased_and_caught_and_can_try_again(play):
    player = play("village")
    player.press(key.L, key.KEY_1 + bundled_levels().index("vault"))
    thief, guard = player.world.find("player"), player.world.find("Storeman")
    start = thief.cell
    player.click((4, 8))
    play_until(player, lambda: guard.is_chasing)
    assert guard.distance_to(thief) > 64
    assert not player.world.ending
    play_until(player, lambda: False, seconds=5)
    assert player.window.play.banner.texts[0] == "Caught!"

    caught_at = thief.position
    player.click(start)
    player.wait(1)
    assert thief.position == caught_at
    player.press(key.R)
    player.wait(0)
    assert player.world.find("player").cell == start
    assert "switch" in player.window.play.banner.texts[0]


def test_a_guard_who_loses_the_thief_goes_back_to_his_round():
    world = Session("vault", budget_ms=None).world
    thief, guard = world.find("player"), world.find("Captain")
    thief.position = world.grid.to_world((18, 5))
    while not guard.is_chasing:
        assert world.time < 20
        world.update(FRAME)
    thief.position = world.grid.to_world((11, 14))  # locked in the vault
    run(world, 3.5)
    assert not guard.is_chasing
    assert guard.agent.target_position in guard.route


def test_what_a_guard_sees_is_lit(play):
    player = play("vault")

    def warmth(cell):
        red, _, blue, *_ = arcade.get_pixel(*map(int, player.screen_point(cell)))
        return red - blue

    play_until(player, lambda: player.world.find("Captain").cell == (18, 4))
    assert warmth((18, 6)) > 10
    assert warmth((18, 1)) < 0


@pytest.mark.parametrize("linked", [False, True] if sys.platform != "win32" else [False])
@pytest.mark.parametrize("name", ["vault", "vault.tmx"])
def test_a_users_map_brings_no_script(tmp_path, monkeypatch, name, linked):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(BUNDLED / "tilesets", "tilesets")
    if linked:
        (tmp_path / name).symlink_to(BUNDLED / "vault.tmx")
    else:
        shutil.copy(BUNDLED / "vault.tmx", name)
    (tmp_path / "vault.py").write_text("open('ran', 'w').close()")
    session = Session(name)
    session.reload()
    assert not (tmp_path / "ran").exists()
    assert ("Guard" in session.world.classes) == linked, "a link is the bundled level itself"


def test_the_script_stays_with_a_saved_copy_but_not_with_the_next_level(tmp_path):
    session = Session("vault")
    LevelEditor(session.level).save(tmp_path / "mine.tmx")
    session.open(session.level.path)
    assert session.level.name == "mine"
    assert session.world.find("Captain")
    session.open("maze")
    assert "Guard" not in session.world.classes
