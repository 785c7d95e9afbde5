"""Runs the command itself, works it with xdotool, and judges only by what is on the screen."""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab

from tests.entities.maps import write_map
from tilewalk import theme

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="xdotool needs X11")

GAME = Path(__file__).parents[2] / "game.py"
MUD = (99, 70, 30)
FIELD = """
    ................
    ................
    ........#.......
    ........#.......
    ......@.#.m.....
    ........#.......
    ........#.......
    ................
    ................
    ................
"""


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=60).stdout


def screen():
    return np.asarray(ImageGrab.grab().convert("RGB"), int)


def box_round(mask):
    ys, xs = np.nonzero(mask)
    return (xs.min(), ys.min(), xs.max(), ys.max()) if len(xs) else None


def mud():
    return box_round((screen() == MUD).all(axis=-1))


def unit():
    """The middle of the ring round its feet, from the ring's two ends: its body hides the top."""
    ys, xs = np.nonzero((np.abs(screen() - theme.SELECTED.rgb) < 30).all(axis=-1))
    if not len(xs):
        return None
    return (xs.min() + xs.max()) / 2, ys[(xs == xs.min()) | (xs == xs.max())].mean()


def settled(look, unlike=None):
    """What `look` gives, once that is something new and has stopped changing."""
    deadline, last = time.monotonic() + 60, None
    while time.monotonic() < deadline:
        time.sleep(0.4)
        seen = look()
        if seen and seen == last and seen != unlike:
            return seen
        last = seen
    pytest.fail(f"{look.__name__} stayed at {last}")


@pytest.fixture
def window(tmp_path):
    game = subprocess.Popen([sys.executable, GAME, write_map(tmp_path, FIELD, name="clicked.tmx")])
    try:
        found = xdotool("search", "--sync", "--onlyvisible", "--name", "^clicked - Tilewalk$")
        yield found.split()[0]
        assert game.poll() is None
    finally:
        game.kill()
        game.wait()


def test_a_click_after_a_resize_a_zoom_and_a_pan_lands_on_its_tile(window):
    xdotool("windowmove", window, 0, 0)
    tile = settled(mud)
    xdotool("windowsize", window, 630, 470)
    tile = settled(mud, unlike=tile)
    xdotool("mousemove", 400, 200, "click", "--repeat", 2, 5)
    tile = settled(mud, unlike=tile)
    xdotool("mousedown", 3, "mousemove", 420, 230, "mousemove", 437, 261, "mouseup", 3)
    left, top, right, bottom = settled(mud, unlike=tile)

    start = settled(unit)
    # Near a corner, where a small error would pick another tile.
    xdotool("mousemove", right - 3, top + 3, "click", 1)
    centre = settled(unit, unlike=start)
    assert centre == pytest.approx(((left + right) / 2, (top + bottom) / 2), abs=(right - left) / 5)
