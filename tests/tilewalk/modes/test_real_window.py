"""Works both modes in the command's own window with xdotool, by what is on the screen."""

import sys

import pytest

from levels import load_level
from tests.tilewalk.test_real_window import box_round, mud, screen, settled, window, xdotool
from tilewalk.modes.search.drawing import GOAL

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="xdotool needs X11")

__all__ = ["window"]  # the fixture

TABS = {"Search": (102, 57), "Edit": (155, 57)}


def goal():
    return box_round((screen()[:, :952] == GOAL[:3]).all(axis=-1))  # not the legend


def middle(box):
    return (box[0] + box[2]) // 2, (box[1] + box[3]) // 2


def test_search_then_edit_and_save_under_a_typed_name(window, tmp_path):
    xdotool("windowmove", window, 0, 0, "windowfocus", window)
    tile = settled(mud)
    xdotool("mousemove", *TABS["Edit"], "click", 1, "key", "w")  # W hides the costs
    tile = settled(mud, unlike=tile)
    (x, y), pitch = middle(tile), tile[2] - tile[0] + 3  # the mud is at (10, 4)

    xdotool("mousemove", *TABS["Search"], "click", 1)
    first = settled(goal)
    xdotool("mousemove", x - 8 * pitch, y + pitch, "click", 1)
    placed = middle(settled(goal, unlike=first))
    assert placed == pytest.approx((x - 8 * pitch, y + pitch), abs=pitch / 2)

    xdotool("key", "Tab", "mousemove", x + pitch, y - pitch, "mousedown", 1)
    xdotool("mousemove", x + pitch, y + pitch, "mouseup", 1)
    xdotool("search", "--sync", "--name", r"^\*clicked - Tilewalk$")
    xdotool("key", "ctrl+shift+s")
    settled(lambda: not mud())  # the prompt dims the map
    xdotool("type", "walledd")
    xdotool("key", "BackSpace", "Return")
    xdotool("search", "--sync", "--name", "^walled - Tilewalk$")
    before, after = (load_level(tmp_path / name).grid for name in ("clicked.tmx", "walled.tmx"))
    rows, columns = (before.costs != after.costs).nonzero()
    assert (columns.tolist(), rows.tolist()) == ([11, 11, 11], [3, 4, 5])
