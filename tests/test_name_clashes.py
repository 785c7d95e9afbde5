"""A game's own files may have the names of Tilewalk's packages."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def run(folder, code):
    (folder / "main.py").write_text(code)
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, folder / "main.py"]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("own", "imported"),
    [
        ("levels.py", "tilewalk"),
        ("entities.py", "tilewalk"),
        ("pathing.py", "tilewalk"),
        ("entities/__init__.py", "tilewalk"),
        ("levels.py", "entities"),
        ("pathing.py", "levels"),
    ],
)
def test_a_file_that_hides_a_package_is_named(tmp_path, own, imported):
    (tmp_path / own).parent.mkdir(exist_ok=True)
    (tmp_path / own).write_text("LEVELS = []")
    message = run(tmp_path, f"import {imported}").stderr.splitlines()[-1]
    assert message.startswith(f"ImportError: {tmp_path / Path(own).parts[0]} hides")
    assert "Rename it" in message


def test_names_that_hide_nothing_are_allowed(tmp_path):
    (tmp_path / "game.py").write_text("import tilewalk, entities\nNAME = 'mine'")
    (tmp_path / "levels").mkdir()  # a folder of maps
    assert run(tmp_path, "import game; print(game.NAME)").stdout == "mine\n"


def test_a_program_that_only_reads_levels_may_have_its_own_entities(tmp_path):
    (tmp_path / "entities.py").write_text("NAME = 'mine'")
    assert run(tmp_path, "import levels, entities; print(entities.NAME)").stdout == "mine\n"
