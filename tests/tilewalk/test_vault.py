"""The bundled game, played by clicks."""

import math
import shutil
import sys
from itertools import pairwise

import arcade
import pytest
from arcade import key

from entities import World, load_scripts
from levels import LevelEditor, bundled_levels, load_level
from levels.map_file import BUNDLED
from pathing import find_path
from tests.entities.maps import run
from tilewalk.session import Session

FRAME = 1 / 20
FRAMES_A_CELL = 4
# From one hiding place to the next. The fourth leg ends on the switch.
LEGS = [
    [(5, 11)],
    [(9, 4), (11, 1), (16, 2), (21, 1)],
    [(24, 4), (26, 7)],
    [(29, 10), (26, 17)],
    [(29, 10), (26, 7)],
    [(24, 4), (19, 2)],
    [(19, 9), (16, 18)],
]


class Lookout:
    """Knows the guards' rounds, from a second game in which the thief stays at home."""

    def __init__(self):
        scripts = load_scripts(BUNDLED / "vault.py")
        self.world, self.views = World(load_level("vault"), scripts, budget_ms=None), []
        self.world.find("door").open()

    def is_clear(self, cells, time):
        grid, frame = self.world.grid, time / FRAME
        steps = [cell for leg in pairwise(cells) for cell in find_path(grid, *leg)]
        for before, cell in zip([cells[0], *steps], steps, strict=False):
            frame += FRAMES_A_CELL * math.dist(before, cell)
            point = grid.to_world(cell)
            for view in (
                v for slip in range(-6, 7, 2) for v in self._views_at(round(frame) + slip)
            ):
                if view.contains(point) or math.dist(view.eye, point) < 40:
                    return False
        return True

    def _views_at(self, frame):
        while len(self.views) <= max(frame, 0):
            self.world.update(FRAME)
            self.views.append([unit.view for unit in self.world.units if unit.view_distance])
        return self.views[max(frame, 0)]


def play_until(player, condition, seconds=120):
    for _ in range(round(seconds / FRAME)):
        if condition() or player.world.ending:
            return player.wait(0)
        player.update(FRAME)
    pytest.fail("it never happened")


def test_a_careful_player_wins(play):
    player, lookout = play("vault"), Lookout()
    world, banner = player.world, player.window.play.banner
    thief, door = world.find("player"), world.find("door")
    player.wait(0)
    assert "switch" in banner.texts[0]
    assert find_path(world.grid, thief.cell, world.find("exit").cell).status == "unreachable"
    for leg in LEGS:
        play_until(player, lambda leg=leg: lookout.is_clear([thief.cell, *leg], world.time))
        for number, cell in enumerate(leg):
            player.click(cell, shift=number > 0)
        play_until(player, lambda leg=leg: thief.position == world.grid.to_world(leg[-1]))
        assert not (world.ending and not world.ending.won), f"caught at {thief.cell}"
        if thief.cell == world.find("switch").cell:
            assert door.is_open
            assert "stairs" in banner.texts[0]
    assert banner.texts[0] == "You got away!"
    assert banner.texts[1].startswith("1 of 6 coins")
    assert not world.errors


def test_a_rash_player_is_chased_and_caught_and_can_try_again(play):
    player = play("village")
    player.press(key.L, key.KEY_1 + bundled_levels().index("vault"))
    thief, guard = player.world.find("player"), player.world.find("Storeman")
    start = thief.cell
    player.click((4, 8))
    play_until(player, lambda: guard.chasing)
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
    thief.position = world.grid.to_world((16, 6))
    while not guard.chasing:
        assert world.time < 10
        world.update(FRAME)
    thief.position = world.grid.to_world((11, 14))  # locked in the vault
    run(world, 3.5)
    assert not guard.chasing
    assert guard.agent.target_position in guard.route


def test_what_a_guard_sees_is_lit(play):
    player = play("vault")

    def warmth(cell):
        red, _, blue, *_ = arcade.get_pixel(*map(int, player.screen_point(cell)))
        return red - blue

    play_until(player, lambda: player.world.find("Captain").cell == (13, 5))
    assert warmth((15, 5)) > 10
    assert warmth((11, 5)) < 0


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
