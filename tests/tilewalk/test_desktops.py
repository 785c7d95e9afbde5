"""Input as pyglet reports it on other keyboards, displays and pointing devices."""

import subprocess
import sys
from types import SimpleNamespace

import arcade
import pyglet
import pytest
from arcade import key
from PIL import Image
from pyglet.window.key import user_key

from levels import bundled_levels, load_level
from tests.entities.maps import write_map
from tests.tilewalk.modes.hands import ctrl, push
from tests.tilewalk.modes.test_edit import YARD, walls
from tests.tilewalk.test_real_window import mud, settled, window, xdotool
from tilewalk.keys import Binding, press

__all__ = ["window"]  # the fixture


@pytest.fixture
def player(play, tmp_path):
    return play(write_map(tmp_path, YARD))


def palette(player):
    player.draw()
    buttons = player.window.edit.palette.buttons
    return {button.text: rect for rect, button in buttons if button.text.startswith("Tile ")}


def top_row(player):
    """Of the village's first sheet, which is 24 tiles wide."""
    return (int(next(iter(palette(player))).split()[1]) - 1) // 24


@pytest.fixture
def sheet(play):
    player = play("village")
    push(player, "Edit", "Tiles")
    assert top_row(player) == 0
    return player, next(iter(palette(player).values())).center


def test_the_wheel_zooms_at_the_cursor_when_windows_leaves_its_position_unscaled(player):
    point, zoom = player.camera.to_world(400, 200), player.camera.zoom
    player.send("on_mouse_motion", 400, 200, 0, 0)
    player.send("on_mouse_scroll", 600, 300, 0, 1)
    assert player.camera.zoom > zoom
    assert player.camera.to_world(400, 200) == pytest.approx(point)


def test_an_unscaled_wheel_finds_the_palette_too(sheet):
    player, (x, y) = sheet
    player.send("on_mouse_motion", x, y, 0, 0)
    player.send("on_mouse_scroll", 1.5 * x, 1.5 * y, 0, -1)
    assert top_row(player) == 1


def test_the_wheel_over_an_inactive_window_uses_its_own_position(player):
    point = player.camera.to_world(600, 300)
    player.send("on_mouse_motion", 400, 200, 0, 0)
    player.send("on_deactivate")
    player.send("on_mouse_scroll", 600, 300, 0, 1)
    assert player.camera.to_world(600, 300) == pytest.approx(point)


def test_ten_tenths_of_a_notch_scroll_one_row(sheet):
    player, point = sheet
    player.send("on_mouse_motion", *point, 0, 0)
    shown = []
    for notches in [-0.1] * 10 + [0] + [0.1] * 10:
        player.send("on_mouse_scroll", *point, 0, notches)
        shown.append(top_row(player))
    assert shown == [0] * 9 + [1] * 2 + [0] * 10


def test_a_tile_wider_than_any_texture_gets_a_small_picture(play, tmp_path):
    file = write_map(tmp_path, YARD)
    width = play(file).window.ctx.info.MAX_TEXTURE_SIZE + 1
    Image.new("RGB", (width, width // 8), "magenta").save(tmp_path / "wide.png")
    wide = f"""<tileset firstgid="9" name="wide" tilewidth="{width}" tileheight="{width // 8}">
        <tile id="0"><image source="wide.png"/></tile></tileset><layer"""
    file.write_text(file.read_text().replace("<layer", wide))
    player = play(file)
    push(player, "Edit", "Tiles", ">")
    assert arcade.get_pixel(*map(int, palette(player)["Tile 9"].center))[:3] == (255, 0, 255)


@pytest.mark.parametrize(
    ("platform", "symbol", "meant"),
    [
        ("linux", user_key(39), key.S),  # Russian
        ("linux", user_key(52), key.Z),
        ("linux", user_key(58), key.M),
        ("linux", user_key(35), key.BRACKETRIGHT),
        ("linux", key.AMPERSAND, key.KEY_1),  # French
        ("linux", user_key(11), key.KEY_2),
        ("linux", key.A, key.A),  # where a US keyboard has Q
        ("linux", key.MINUS, key.MINUS),  # it is also the French 6, but has a binding of its own
        ("linux", user_key(47), None),
        ("win32", user_key(0xDB), key.BRACKETLEFT),
        ("win32", user_key(39), None),
        ("darwin", key.DOUBLEQUOTE, key.KEY_3),
    ],
)
def test_a_key_with_no_binding_acts_as_the_us_key_in_its_place(
    monkeypatch, platform, symbol, meant
):
    monkeypatch.setattr(pyglet, "compat_platform", platform)
    ran = []
    bound = map(ord, "123456abcdefghijklmnopqrstuvwxyz[] -")
    press([Binding(each, lambda each=each: ran.append(each)) for each in bound], symbol, 0)
    assert ran == ([meant] if meant else [])


def test_on_macos_a_key_with_no_symbol_is_found_by_its_code(player, monkeypatch):
    def press_code(code, modifiers=0):
        event = SimpleNamespace(keyCode=lambda: code)
        application = SimpleNamespace(currentEvent=lambda: event)
        with monkeypatch.context() as patch:
            patch.setattr(pyglet, "compat_platform", "darwin")
            patch.setattr(pyglet.app.platform_event_loop, "NSApp", application, raising=False)
            player.press(None, modifiers=modifiers)

    push(player, "Edit")
    player.click((1, 1))
    press_code(0x01, key.MOD_COMMAND)  # S
    assert (1, 1) in walls(load_level(player.window.session.level.path).grid)
    press_code(0x25)  # L
    press_code(0x66)  # a Japanese keyboard's own
    press_code(0x13)  # 2
    assert player.window.session.level.name == bundled_levels()[1]


def test_a_key_with_no_symbol_and_no_code_does_nothing_anywhere(player, monkeypatch):
    monkeypatch.setattr(pyglet.app.platform_event_loop, "NSApp", None, raising=False)
    push(player, "Edit")
    for open_dialog in (lambda: None), player.files.choose_level, player.files.save_as:
        open_dialog()
        view = player.window.current_view
        player.press(None)
        assert player.window.current_view is view


def test_the_prompt_takes_neither_the_key_that_opened_it_nor_enters_line_break(player, tmp_path):
    push(player, "Edit")
    ctrl(player, key.S, shift=True)
    player.send("on_text", "S")
    player.wait(0.05)
    player.send("on_text", "\r")  # macOS sends the text before the key
    player.press(key.ENTER)
    assert player.window.session.level.path == tmp_path / "town-copy.tmx"


@pytest.fixture
def own_display(monkeypatch):
    """An X server for this test alone, so that changing its keyboard disturbs nobody's desktop."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        yield
        server.terminate()


@pytest.mark.skipif(sys.platform != "linux", reason="xdotool needs X11")
@pytest.mark.parametrize("layout", ["ru", "fr"])
def test_the_editors_keys_work_on_a_real_layout(own_display, window, tmp_path, layout):
    tab, two, s, control = 23, 11, 39, 37  # X11's key codes: places on the keyboard, not letters
    xdotool("windowmove", window, 0, 0, "windowfocus", window, "key", "Shift_L")
    subprocess.run(["setxkbmap", layout], check=True)
    left, top, *_ = settled(mud)
    xdotool("key", tab, tab, two, "mousemove", left - 200, top + 100, "click", 1)
    xdotool("search", "--sync", "--name", r"^\*clicked - Tilewalk$")
    xdotool("keydown", control, "key", s, "keyup", control)
    xdotool("search", "--sync", "--name", "^clicked - Tilewalk$")
    assert (load_level(tmp_path / "clicked.tmx").grid.costs == 3).sum() == 1
