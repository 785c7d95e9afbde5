"""Maps with their right answers: the small cases, other people's maps, and Arcade's."""

import importlib.util
import json
from pathlib import Path

import numpy as np
import pytest

from levels import LevelError, TileLayer, bundled_levels, check_level, load_level
from tests.levels.maps import ANSWERS, CASES, export_with_tiled, picture, real_maps, summary

CONVENTIONS = CASES.with_name("conventions")
CONVENTION_ANSWERS = json.loads((CONVENTIONS / "answers.json").read_text())


def assert_answer(path, answer):
    if "error" in answer:
        with pytest.raises(LevelError) as caught:
            load_level(path)
        assert path.name in str(caught.value)
        assert answer["error"] in str(caught.value)
        return
    level = load_level(path)
    grid = level.grid
    if "grid" in answer:
        pairs = zip(picture(level), " ".join(answer["grid"]), strict=True)
        assert (
            "".join("?" if right == "?" else found for found, right in pairs).split()
            == answer["grid"]
        ), path
    for a, b in answer.get("cut", []):
        assert tuple(b) not in grid.neighbors(tuple(a))
        assert tuple(a) not in grid.neighbors(tuple(b))
    for a, b in answer.get("joined", []):
        assert tuple(b) in grid.neighbors(tuple(a))
    for a, b in answer.get("one_way", []):
        assert tuple(b) in grid.neighbors(tuple(a))
        assert tuple(a) not in grid.neighbors(tuple(b))
    for cell, name in answer.get("terrain", []):
        assert grid.terrain_at(tuple(cell)) == name
    for cell, neighbors in answer.get("neighbors", []):
        assert set(grid.neighbors(tuple(cell))) == set(map(tuple, neighbors))
    for cell, centre in answer.get("centres", []):
        assert grid.to_world(tuple(cell)) == tuple(centre)
    if "origin" in answer:
        assert level.origin == tuple(answer["origin"])
    if "spawns" in answer:
        assert level.spawns == list(map(tuple, answer["spawns"]))
    if "warning" in answer:
        assert any(answer["warning"] in warning for warning in level.warnings)


@pytest.mark.parametrize("name", ANSWERS)
def test_case(name):
    assert_answer(CASES / name, ANSWERS[name])


@pytest.mark.parametrize("name", CONVENTION_ANSWERS)
def test_convention(name):
    assert_answer(CONVENTIONS / name, CONVENTION_ANSWERS[name])


def test_real_maps(shared):
    for path, answer in real_maps(shared).items():
        assert_answer(path, answer)


def test_real_maps_read_the_same_once_tiled_has_made_them_json(shared, tmp_path):
    for path in real_maps(shared):
        exported = export_with_tiled(path, tmp_path / f"{path.stem}.json")
        original, again = summary(load_level(path)), summary(load_level(exported))
        for part in "costs", "cuts", "origin", "spawns":
            assert again[part] == original[part], (path, part)
        for a, b in zip(original["objects"], again["objects"], strict=True):
            assert a[1:3] == b[1:3], path
            assert path.stem == "forest" or np.allclose(a[-1], b[-1], atol=0.01), path


def test_the_json_maps_that_come_with_arcade():
    arcade = Path(importlib.util.find_spec("arcade").origin).parent
    files = {
        path: json.loads(path.read_text())
        for path in arcade.glob("resources/assets/tiled_maps/*.json")
    }
    maps = {path: source for path, source in files.items() if source["type"] == "map"}
    assert len(maps) > 10
    for path, source in maps.items():
        level = load_level(path)
        assert (level.grid.width, level.grid.height) == (source["width"], source["height"])
        layers = {layer.name: layer for layer in level.map.layers if isinstance(layer, TileLayer)}
        for layer in source["layers"]:
            if isinstance(layer.get("data"), list):
                assert layers[layer["name"]].gids.ravel().tolist() == layer["data"]


@pytest.mark.parametrize("name", bundled_levels())
def test_bundled_levels_load_by_name_with_nothing_to_mend(name):
    level = load_level(name)
    assert level.is_bundled
    assert level.warnings == []
    assert check_level(level).text.endswith("  OK")
