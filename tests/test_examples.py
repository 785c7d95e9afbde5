"""Plays each example through its own input handling."""

import ast
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[1] / "examples"
FRAME = 1 / 60


@pytest.mark.parametrize("file", sorted(EXAMPLES.glob("*.py")), ids=lambda file: file.name)
def test_an_example_takes_only_pathing_from_this_project(file):
    imported = set()
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            imported |= {alias.name.split(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add(node.module.split(".")[0])
    assert imported & {"game", "tilewalk", "entities", "levels", "pathing"} == {"pathing"}


def test_the_sheep_walks_round_the_mud_to_a_click(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    example = runpy.run_path(EXAMPLES / "pygame_farm.py")
    pygame, farm = example["pygame"], example["Farm"]()
    try:
        pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(530, 215)))
        for _ in range(300):
            assert farm.frame(FRAME)
            x, y = farm.sheep.cell
            assert farm.service.grid.costs[y, x] == 1
        assert farm.sheep.position == (528, 208)
        assert farm.screen.get_at((528, 208)) != farm.background.get_at((528, 208))
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        assert not farm.frame(FRAME)
    finally:
        pygame.quit()


def test_the_tank_drives_to_a_click_past_a_crate_dropped_in_its_way():
    example = runpy.run_path(EXAMPLES / "arcade_tank.py")
    arcade, yard = example["arcade"], example["Yard"]()

    def click(cell, button, frames):
        yard.on_mouse_press(*yard.grid.to_world(cell), button, 0)
        for _ in range(frames):
            yard.on_fixed_update(FRAME)
            assert yard.grid.is_walkable(yard.grid.to_cell(yard.tank.position))
        yard.on_draw()

    try:
        click((13, 7), arcade.MOUSE_BUTTON_LEFT, 30)
        assert (6, 4) in yard.agent.path
        click((6, 4), arcade.MOUSE_BUTTON_RIGHT, 900)
        assert (6, 4) not in yard.agent.path
        assert yard.agent.is_target_reached()
        assert yard.grid.to_cell(yard.tank.position) == (13, 7)
    finally:
        yard.close()


@pytest.mark.parametrize(
    ("typed", "refusals", "ending"),
    [
        ("f3 s1 what i4 L1 p3 s1", 2, "The gold is yours!"),
        ("b1 " * 9, 0, "The troll has you."),
        ("f3", 0, "(such as e3)?"),
    ],
)
def test_the_cave_is_won_lost_and_left(typed, refusals, ending):
    played = subprocess.run(
        [sys.executable, EXAMPLES / "terminal_cave.py"],
        input="\n".join(typed.split()) + "\n",
        capture_output=True,
        text=True,
        check=True,
    )
    assert played.stdout.strip().endswith(ending)
    assert played.stdout.count("can't get there") == refusals
