"""What Tiled still reads: old tilesets, and images that are no plain picture."""

import os
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from levels import load_level
from tests.levels.maps import (
    ORIENTATIONS,
    box,
    layer,
    objects,
    picture,
    props,
    tag,
    tile,
    tileset,
    write_map,
)

WALL = layer("Walls", ".... .#.. ....")


def using(folder, source, name="outer.tmx"):
    """A map with one image layer."""
    image = tag("imagelayer", tag("image", source=source), name="Picture")
    path = folder / name
    path.write_text(
        tag("map", image, objects("Walls"), width=4, height=3, tilewidth=32, tileheight=32)
    )
    return path


def pixels(path):
    level = load_level(path)
    assert level.warnings == []
    return np.asarray(level.map.layers[0].image.read())


def test_properties_inside_a_tiles_objectgroup_are_the_tiles(load):
    old = objects("", props(collides=True, name="old"))
    level = load(layer("A", ".... .#.. ...."), tiles=tileset(tile(2, props(name="own"), old)))
    assert picture(level) == ".... .#.. ...."
    assert level.map.tile(2).properties == {"collides": True, "name": "own"}


def test_an_images_name_may_lack_its_extension(tmp_path):
    Image.new("RGB", (3, 2), "red").save(tmp_path / "sky.v2.png")
    assert (pixels(using(tmp_path, "sky.v2")) == (255, 0, 0, 255)).all()


def test_sixteen_bit_grey(tmp_path):
    grey = Image.fromarray(np.array([[0, 0x4040, 0x8080, 0xFFFF]], np.uint16))
    grey.save(tmp_path / "grey.png", transparency=0x4040)
    found = pixels(using(tmp_path, "grey.png"))[0]
    assert found[:, 0].tolist() == [0, 0x40, 0x80, 0xFF]
    assert found[:, 3].tolist() == [255, 0, 255, 255]


def test_a_map_can_be_an_image_and_is_watched(tmp_path):
    write_map(tmp_path, layer("A", "1234 .... ...."), layer("B", "4444 4444 4444", visible=0))
    path = using(tmp_path, "map.tmx")
    found = pixels(path)
    assert np.array_equal(found[:32], Image.open(tmp_path / "tiles.png").convert("RGBA"))
    assert found.shape == (96, 128, 4) and not found[32:].any()
    assert {tmp_path / "map.tmx", tmp_path / "tiles.png"} < set(load_level(path).files)


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled's command line")
@pytest.mark.parametrize("orientation", ["orthogonal", "isometric", "hexagonal-y-odd"])
def test_a_map_as_an_image_is_what_tiled_draws(tmp_path, orientation):
    write_map(
        tmp_path,
        layer("A", "1234 4321 1.2."),
        layer("B", ".3.. ...1 4...", flips=1 << 31, opacity=0.5, offsetx=-6, offsety=4),
        objects("C", box(40, 60, 32, 32, gid=2)),
        **ORIENTATIONS[orientation],
    )
    command = ["tmxrasterizer", "--no-smoothing", tmp_path / "map.tmx", tmp_path / "tiled.png"]
    subprocess.run(
        command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True, timeout=60
    )
    expected = np.asarray(Image.open(tmp_path / "tiled.png").convert("RGBA"), int)
    assert np.abs(pixels(using(tmp_path, "map.tmx")) - expected).max() <= 2


def test_maps_that_are_each_others_images_end_in_a_placeholder(tmp_path):
    using(tmp_path, "outer.tmx", "inner.tmx")
    assert not pixels(using(tmp_path, "inner.tmx")).any()
    assert "can't be read" in load_level(using(tmp_path, "outer.tmx")).warnings[0]


def test_only_what_would_be_drawn_gets_a_warning(load):
    lost = tag(
        "tileset",
        tag("image", source="gone.png", width=32, height=32),
        firstgid=5,
        tilewidth=32,
        tileheight=32,
    )
    hidden = layer("A", "59.. .... ....", visible=0)
    assert load(WALL, hidden, tiles=tileset() + lost).warnings == []
    assert len(load(WALL, layer("A", "59.. .... ...."), tiles=tileset() + lost).warnings) == 2
