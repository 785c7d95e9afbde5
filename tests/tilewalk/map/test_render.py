"""`render_level` against Tiled's own tmxrasterizer."""

import json
import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from levels import LevelError, bundled_levels, load_level
from tests.tilewalk.map.scenes import BLUE, RED, SHAPES, layer, make_level, plain_tiles, tileset
from tilewalk.map import render_level

pytestmark = pytest.mark.usefixtures("window")
needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled installed")
TOLERANCE = 8  # of 255: blending rounds differently


def run_tiled(folder, *command):
    private = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(folder)}
    subprocess.run(command, env=os.environ | private, check=True, capture_output=True)


def tiled_picture(level, folder):
    """Tiled's picture on black, without the shapes that only designers see."""
    path = folder / "pictures-only.tmx"
    # tmxrasterizer 1.8 draws an object from a template as an empty box, so Tiled detaches them.
    run_tiled(folder, "tiled", "--export-map", "--detach-templates", level.path, path)
    tree = ElementTree.parse(path)
    for group in tree.iter("objectgroup"):
        group[:] = group.findall("object[@gid]")
    tree.write(path)
    run_tiled(folder, "tmxrasterizer", path, folder / "tiled.png")
    picture = Image.open(folder / "tiled.png").convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "black"), picture).convert("RGB")


def count_pixels(channels):
    return np.count_nonzero(channels[..., 0] | channels[..., 1] | channels[..., 2])


def agreement(level, folder):
    """The share of pixels that match, among those that either program painted."""
    ours, theirs = np.asarray(render_level(level)), np.asarray(tiled_picture(level, folder))
    if level.map.infinite:  # Tiled pads the painted cells out to whole chunks
        assert level.origin == (0, 0)
        ours = np.pad(ours, [(0, extra) for extra in np.subtract(theirs.shape, ours.shape)])
    assert ours.shape == theirs.shape
    wrong = np.maximum(ours, theirs) - np.minimum(ours, theirs) > TOLERANCE
    return 1 - count_pixels(wrong) / count_pixels(ours | theirs)


@needs_tiled
def test_real_maps_look_as_in_tiled(shared, tmp_path):
    real = shared / "maps" / "real"
    # The forest uses parts of images as tiles, which Debian's Tiled predates.
    names = [
        name for name in json.loads((real / "answers.json").read_text()) if "forest" not in name
    ]
    shares = {name: agreement(load_level(real / name), tmp_path) for name in names}
    assert shares
    assert {name: share for name, share in shares.items() if not share >= 0.99} == {}


@needs_tiled
@pytest.mark.parametrize("name", bundled_levels())
def test_bundled_levels_look_as_in_tiled(name, tmp_path):
    assert agreement(load_level(name), tmp_path) > 0.999


def blotches(seed, size):
    """A lopsided picture, so that any wrong flip or shift shows."""
    pixels = np.random.default_rng(seed).integers(30, 256, (4, 4, 4), np.uint8)
    pixels[..., 3] = np.where(pixels[..., 3] > 90, 255, 0)
    return Image.fromarray(pixels).resize(size, Image.Resampling.NEAREST)


@needs_tiled
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("order", ["right-down", "left-up"])
def test_overlapping_flipped_tiles_and_objects_look_as_in_tiled(shape, order, tmp_path):
    random = np.random.default_rng(1)
    # The third flag turns a hexagon by 60 degrees, which blurs these pictures' many edges.
    flips = random.integers(0, 8, (14, 19)) & (6 if "hexagonal" in shape else 7)
    gids = random.integers(1, 4, (14, 19)) | flips << 29
    level = make_level(
        tmp_path,
        (19, 14),
        tileset(tmp_path, [blotches(n, (48, 72)) for n in range(3)], '<tileoffset x="-5" y="7"/>'),
        layer(gids),
        '<objectgroup opacity="0.8">'
        '<object id="1" gid="1" x="150" y="170" width="48" height="72"/>'
        f'<object id="2" gid="{2 | 1 << 31}" x="130" y="140" width="48" height="72" rotation="90"/>'
        '<object id="3" gid="3" x="60" y="200" width="48" height="72" visible="0"/></objectgroup>',
        '<group opacity="0.5" tintcolor="#80ff40">',
        layer(np.eye(14, 19), 'opacity="0.7"'),
        layer(np.ones((14, 19)), 'visible="0"'),
        "</group>",
        shape=shape,
        attributes=f'renderorder="{order}"',
    )
    assert agreement(level, tmp_path) > 0.995


def test_a_map_wider_than_the_largest_texture(window, tmp_path):
    columns = window.ctx.info.MAX_TEXTURE_SIZE // 32 + 40
    gids = np.arange(columns) % 2 * 2 + 1
    level = make_level(tmp_path, (columns, 1), plain_tiles(tmp_path), layer([gids]))
    expected = np.where(np.repeat(gids, 32)[:, None] == 1, RED, BLUE)
    assert (np.asarray(render_level(level)) == expected).all()


def test_a_picture_too_large_for_memory_is_refused(tmp_path):
    with pytest.raises(LevelError, match=r"scene\.tmx.*38400 by 38400"):
        render_level(make_level(tmp_path, (1200, 1200)))


def test_it_needs_no_window_of_the_callers():
    code = (
        "import levels, tilewalk.map\n"
        "print(tilewalk.map.render_level(levels.load_level('village')).size)"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout == "(1280, 800)\n", result.stderr
