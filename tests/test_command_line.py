import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from game import main
from levels import locate
from tests.entities.maps import Ref, thing, write_map

ROOT = Path(__file__).parents[1]
TOWN = """
    @.#.
    .m#.
    ..#.
"""


@pytest.fixture(autouse=True)
def town(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_map(tmp_path, TOWN)


def tilewalk(*words, display=True, before="", after=""):
    """Run the command in a process of its own."""
    program = f"import sys, game\n{before}\nstatus = game.main()\n{after}\nsys.exit(status)"
    environment = {
        name: value for name, value in os.environ.items() if display or name != "DISPLAY"
    }
    return subprocess.run(
        [sys.executable, "-c", program, *map(str, words)],
        env={**environment, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        timeout=300,
    )


@pytest.mark.parametrize("name", ["levels", "game"])
def test_a_file_that_a_script_cannot_import_because_of_its_name_is_named(tmp_path, name):
    (tmp_path / "mine").mkdir()
    (tmp_path / f"mine/{name}.py").write_text("SPEED = 3")
    (tmp_path / "mine/story.py").write_text(f"from {name} import SPEED")
    result = tilewalk("types", "--scripts", "mine/story.py")
    assert result.returncode == 2
    assert f"hides {Path('mine', name)}.py. Rename it" in result.stderr


def test_check_reports_once_on_each_map_of_a_world_and_those_that_portals_lead_to(capsys):
    maps = sorted(locate("adventure").with_suffix("").glob("*.tmx"))
    for sources in ["adventure"], map(str, maps):
        assert main(["check", *sources, "--json"]) == 0
        assert len(json.loads(capsys.readouterr().out)) == len(maps) > 2


def test_new_makes_a_game_and_never_overwrites_one(tmp_path, capsys):
    assert main(["new", "My game"]) == 0
    (tmp_path / "My game/main.py").write_text("mine")
    assert main(["new", "My game"]) == 2
    assert "isn't empty" in capsys.readouterr().err
    assert (tmp_path / "My game/main.py").read_text() == "mine"


def test_path_prints_a_route(capsys):
    assert main(["path", "town.tmx", "0,0", "0,2"]) == 0
    assert capsys.readouterr().out == "found: 3 cells, cost 2\n0,0 0,1 0,2\n"


def test_path_takes_and_gives_tileds_cells(tmp_path, capsys):
    write_map(tmp_path, TOWN, origin=(-16, -2))
    assert main(["path", "town.tmx", "--json", "-16,-1", "-15,-1"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer == {"status": "found", "cost": 4, "cells": [[-16, -1], [-15, -1]]}


def test_no_path_is_status_1(capsys):
    assert main(["path", "town.tmx", "0,0", "3,0", "--json"]) == 1
    assert json.loads(capsys.readouterr().out) == {
        "status": "unreachable",
        "cost": None,
        "cells": [],
    }
    assert main(["path", "town.tmx", "0,0", "2,0"]) == 1
    assert "2,0 is blocked" in capsys.readouterr().out


@pytest.mark.parametrize("one_way", [False, True])
def test_path_and_check_go_through_portals(tmp_path, capsys, one_way):
    portal = thing(1, "Portal", (1, 0), target=Ref(2), one_way=one_way, cost=2.5)
    astray = thing(3, "Portal", (0, 0), target="another-map.tmx")
    write_map(tmp_path, "@.#.@", portal, thing(2, "", (3, 0)), astray)
    assert main(["path", "town.tmx", "0,0", "4,0"]) == 0
    assert capsys.readouterr().out == "found: 4 cells, cost 4.5\n0,0 1,0 3,0 4,0\n"
    assert main(["path", "town.tmx", "4,0", "0,0"]) == one_way
    assert main(["check", "town.tmx"]) == 0


def test_collision_names_the_layers_that_block():
    assert main(["path", "town.tmx", "0,0", "3,0", "--collision", "Things"]) == 0


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("nowhere.tmx", "nowhere.tmx"),
        ("vilage", "village"),
        ("tiles.png", "tiles.png"),
        ("town.tmx --scripts nowhere.py", "nowhere.py"),
        ("town.tmx --collision Nowhere", "Ground"),
        ("--bogus", "--bogus"),
        ("path town.tmx 0,0 4,0", "cell 4,0 is outside the map, which runs from 0,0 to 3,2"),
        ("path town.tmx -1,0 0,0", "cell -1,0 is outside"),
        ("path town.tmx 0,0 nan,1", "two whole numbers"),
        ("path town.tmx 0,0", "required"),
        ("render town.tmx town.tmx", "must end in .png"),
        ("tour --out nowhere/tour.gif", "no folder"),
        ("types --out town.tmx", "unchanged"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, command, message):
    assert main(command.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_check_gives_the_worst_status_of_its_maps(tmp_path, capsys):
    write_map(tmp_path, TOWN, thing(1, "spawn", (2, 0)), name="walled.tmx")
    assert main(["check", "town.tmx"]) == 0
    assert "Ground" in capsys.readouterr().out
    assert main(["check", "walled.tmx", "town.tmx"]) == 1
    capsys.readouterr()
    assert main(["check", "nowhere.tmx", "walled.tmx", "town.tmx", "--json"]) == 2
    assert [report["ok"] for report in json.loads(capsys.readouterr().out)] == [False, False, True]


@pytest.mark.parametrize("command", ["path town.tmx 0,0 1,2", "check town.tmx"])
def test_path_and_check_do_not_import_arcade(command):
    result = tilewalk(*command.split(), display=False, after="assert 'arcade' not in sys.modules")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("command", ["", "tour", "render town.tmx out.png"])
def test_no_display_is_explained(command):
    result = tilewalk(*command.split(), display=False)
    assert result.returncode == 2
    assert "no display" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    "fault",
    [
        "sys.modules['pyglet.gl'] = None",
        "import arcade\ndef fail(*_, **__): raise arcade.NoOpenGLException('too old')\n"
        "arcade.Window.__init__ = fail",
    ],
    ids=["no library", "too old"],
)
def test_missing_opengl_is_explained(fault):
    result = tilewalk("render", "town.tmx", "out.png", before=fault)
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
    assert "needs OpenGL 3.3" in result.stderr


def test_importing_the_package_needs_no_display_and_opens_no_window():
    before = "from tilewalk import *; import pyglet; assert not pyglet.app.windows"
    assert tilewalk("--help", display=False, before=before).returncode == 0


def test_render_draws_the_map_at_full_size():
    assert tilewalk("render", "town.tmx", "out.png").returncode == 0
    assert tilewalk("render", "town.tmx", "over.png", "--overlay").returncode == 0
    with Image.open("out.png") as plain, Image.open("over.png") as overlaid:
        assert plain.size == (128, 96)
        assert plain.getpixel((80, 16)) == (90, 90, 90) != overlaid.getpixel((80, 16))


def test_types_needs_no_display(tmp_path):
    (tmp_path / "mine.py").write_text("import entities\nclass Guard(entities.Unit): ...")
    assert tilewalk("types", "--scripts", "mine.py", display=False).returncode == 0
    types = json.loads((tmp_path / "propertytypes.json").read_text())
    assert "Guard" in [entry["name"] for entry in types]


def test_the_tour_records_and_says_once_that_searches_are_not_compiled():
    result = tilewalk("tour", "town.tmx", "--out", "a.gif", before="game.pathing.COMPILED = False")
    assert result.returncode == 0, result.stderr
    assert result.stderr.count("plain Python") == 1
    trips = re.findall(r"sent to (\S+), ended at (\S+)", result.stdout)
    assert any(goal == end for goal, end in trips)
    assert any(goal.startswith("3,") and end.startswith("1,") for goal, end in trips), "shut off"
    with Image.open("a.gif") as picture:
        assert picture.n_frames > 20


def test_the_tour_copes_with_a_map_that_is_all_wall(tmp_path):
    result = tilewalk("tour", write_map(tmp_path, "##\n##"))
    assert (result.returncode, "no unit" in result.stdout) == (0, True)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no broken-pipe error here")
def test_a_reader_that_stops_early_causes_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, ROOT / "game.py", "check", "town.tmx"]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, timeout=300)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")
