"""The bundled levels play as their descriptions say, and come from `scripts/art`."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from levels import bundled_levels, load_level
from levels.check import check_level
from pathing import find_path

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("name", bundled_levels())
def test_it_is_clean_and_ready_for_the_menu(name):
    level = load_level(name)
    assert not level.warnings
    assert check_level(level).ok
    assert level.map.properties["title"]
    assert 0 < len(level.map.properties["description"]) <= 70


def test_the_script_makes_the_bundled_files(tmp_path):
    subprocess.run([sys.executable, "-m", "scripts.art", "--out", tmp_path], cwd=ROOT, check=True)
    made = [path.relative_to(tmp_path) for path in tmp_path.rglob("*.*")]
    levels = {path.stem for path in tmp_path.iterdir() if path.is_file()}
    assert levels == set(bundled_levels())
    for path in made:
        fresh, kept = tmp_path / path, ROOT / "levels" / "bundled" / path
        # Bytes would differ with the versions of zlib and Pillow.
        if path.suffix == ".png":
            pixels = [np.asarray(Image.open(file), dtype=int) for file in (fresh, kept)]
            assert np.abs(pixels[0] - pixels[1]).mean() < 1, path
        elif path.suffix == ".wav":
            samples = [np.fromfile(file, "<i2").astype(int) for file in (fresh, kept)]
            assert np.abs(samples[0] - samples[1]).max() <= 1, path
        elif "zlib" in kept.read_text():
            assert (load_level(fresh).grid.costs == load_level(kept).grid.costs).all(), path
        else:
            assert fresh.read_text() == kept.read_text(), path


def test_villagers_go_round_the_mud_by_road():
    grid = load_level("village").grid
    assert grid.costs[16, 18] == 3
    costs = [grid.costs[y, x] for x, y in find_path(grid, (12, 16), (28, 16))]
    assert max(costs) <= 1
    assert np.mean(np.less(costs, 1)) > 0.75


@pytest.mark.parametrize(
    ("name", "cell"), [("village", (35, 21)), ("village", (36, 13)), ("islands", (15, 17))]
)
def test_a_sealed_spot(name, cell):
    level = load_level(name)
    assert level.grid.is_walkable(cell)
    assert find_path(level.grid, level.spawns[0], cell).status == "unreachable"


@pytest.mark.parametrize(
    ("name", "start", "goal", "chokepoints"),
    [
        ("village", (10, 12), (30, 11), [(24, 11, 1, 2), (23, 20, 1, 1)]),
        ("keep", (20, 20), (11, 11), [(10, 17, 1, 1), (17, 10, 1, 1)]),
        ("islands", (4, 8), (20, 6), [(11, 4, 1, 2), (17, 11, 1, 1)]),
        ("battlefield", (152, 118), (208, 128), [(204, 128, 1, 1)]),
        (
            "battlefield",
            (100, 118),
            (72, 128),
            [
                (76, 126, 1, 2),
                (76, 168, 1, 1),
                (98, 88, 2, 1),
                (112, 191, 1, 1),
                (120, 96, 20, 1),
                (120, 127, 20, 3),
                (130, 164, 20, 2),
            ],
        ),
    ],
)
def test_there_is_no_way_round_the_chokepoints(name, start, goal, chokepoints):
    grid = load_level(name).grid
    assert find_path(grid, start, goal).status == "found"
    for box in chokepoints:
        grid.fill(*box, 0)
    assert find_path(grid, start, goal).status == "unreachable"


def test_the_maze_has_one_cost_and_one_region():
    grid = load_level("maze").grid
    assert set(np.unique(grid.costs)) == {0, 1}
    assert grid.regions().max() == 1


def test_the_battlefield_holds_armies():
    level = load_level("battlefield")
    assert (level.grid.width, level.grid.height) == (256, 256)
    assert len(set(level.spawns)) == 300


def test_uncompiled_searches_get_more_of_each_frame():
    program = "import pathing; pathing.COMPILED = False; from tilewalk.session import Session; "
    program += "print(Session('maze').world.service.budget_ms)"
    assert float(subprocess.check_output([sys.executable, "-c", program])) == 12
