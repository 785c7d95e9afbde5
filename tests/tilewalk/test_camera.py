import pytest
from arcade import MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT, key

from tests.entities.maps import write_map


@pytest.fixture
def player(play, tmp_path):
    return play(write_map(tmp_path, "\n".join(["." * 64] * 32)))


@pytest.mark.parametrize("pixel_ratio", [1, 1.5, 2])
def test_a_click_after_zooming_panning_and_resizing(player, monkeypatch, pixel_ratio):
    window, sent = player.window, []
    monkeypatch.setattr(window, "get_pixel_ratio", lambda: pixel_ratio)
    monkeypatch.setattr(
        window, "get_framebuffer_size", lambda: tuple(int(n * pixel_ratio) for n in window.size)
    )
    monkeypatch.setattr(window.play.selection, "send", lambda point, queued: sent.append(point))
    for size in (1000, 450), (800, 600):
        window.set_size(*size)
        player.send("on_resize", *size)
        player.camera.position, player.camera.zoom = (1000, 500), 2
        player.send("on_mouse_press", 600, 300, MOUSE_BUTTON_RIGHT, 0)
        player.send("on_mouse_release", 600, 300, MOUSE_BUTTON_RIGHT, 0)
        # What Arcade draws there is what was clicked.
        assert player.camera.project(sent[-1]) == pytest.approx((600, 300))
    assert sent == [(1050, 537.5), (1100, 500)]


def test_the_wheel_zooms_at_the_cursor(player):
    camera = player.camera
    point, zoom = camera.to_world(650, 200), camera.zoom
    player.send("on_mouse_scroll", 650, 200, 0, 3)
    assert camera.zoom > zoom
    assert camera.to_world(650, 200) == pytest.approx(point)


@pytest.mark.parametrize("button", [MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_MIDDLE])
def test_a_drag_carries_the_map_and_gives_no_order(player, button):
    goal = player.screen_point((26, 14))
    player.drag((30, 16), (26, 14), button)
    assert player.screen_point((30, 16)) == pytest.approx(goal)
    assert all(unit.agent.target_position is None for unit in player.world.units)


def test_the_map_cannot_be_lost(player):
    window = player.window
    for _ in range(100):
        player.send("on_mouse_scroll", 0, 0, 0, -50)
    player.send("on_key_press", key.LEFT, 0)
    player.wait(2)
    assert player.camera.position.x == 0
    assert player.camera.zoom * 64 * 32 == pytest.approx(window.width / 2)
    player.send("on_key_release", key.LEFT, 0)
    player.press(key.H, key.F)
    assert player.camera.to_screen((0, 512)) == pytest.approx((0, 300))
