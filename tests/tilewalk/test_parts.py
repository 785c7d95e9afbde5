"""The camera and click-to-move by themselves, and the page that shows how to use them."""

from types import SimpleNamespace

import arcade
import pytest

from tests.entities.maps import make_world, run, write_map
from tests.test_docs import ROOT, program, read
from tests.tilewalk.player import Player
from tilewalk import Camera, ClickToMove, MapView, load_level

PLAIN = "\n".join(["." * 64] * 40)


@pytest.fixture
def camera(window, tmp_path):
    camera = Camera()
    camera.limit_to(load_level(write_map(tmp_path, PLAIN)).grid)
    return camera


def settle(camera, frames=180):
    for _ in range(frames):
        camera.update(1 / 60)
    return tuple(round(number) for number in camera.position)


def test_the_camera_glides_after_any_sprite_and_stops_at_the_maps_edge(camera):
    sprite = arcade.Sprite(center_x=1000, center_y=700)
    camera.follow(sprite)
    assert 400 < settle(camera, frames=5)[0] < 900
    assert settle(camera) == (1000, 700)
    sprite.position = 10, 10
    assert settle(camera) == (400, 300)
    camera.zoom = 0.25
    assert settle(camera) == (1024, 640), "a map smaller than the view is centred"


def test_a_pan_looks_away_until_the_sprite_sets_off(camera):
    camera.follow(sprite := arcade.Sprite(center_x=1000, center_y=700))
    settle(camera)
    camera.pan(300, 0)
    assert settle(camera) == (1300, 700)
    sprite.center_x += 5
    assert settle(camera) == (1005, 700)
    sprite.center_x += 5
    camera.update(1 / 60)
    camera.zoom_at(0, 0, 2)
    assert (settle(camera), camera.zoom) == ((1010, 700), 2), "zooming doesn't lose a walker"


def test_a_camera_with_its_own_viewport_keeps_it(window, camera):
    camera.viewport = half = arcade.LBWH(0, 0, 400, 600)
    Player(window, SimpleNamespace(camera=camera)).send("on_resize", 900, 700)
    assert camera.viewport == half


def test_following_goes_over_to_the_next_selected_unit_but_not_from_another_target(show, tmp_path):
    player = show(write_map(tmp_path, "@.@.@"))
    first, second, third = player.world.units
    assert player.camera.target is None
    player.camera.follow(first)
    player.click((2, 0))
    player.wait(0.1)
    assert player.camera.target is second
    player.camera.follow(third)
    player.click((0, 0))
    player.wait(0.1)
    assert player.camera.target is third


def test_click_to_move_works_with_a_lone_world_and_arcades_own_camera(window, tmp_path):
    world = make_world(tmp_path, "@.....\n......\n@.....")
    camera = arcade.Camera2D(position=(100, 50), zoom=2)
    window.push_handlers(mouse := ClickToMove(world, camera))
    camera.to_screen = camera.project
    player = Player(window, SimpleNamespace(camera=camera, game=SimpleNamespace(world=world)))
    player.click((0, 2))
    player.click((5, 1))
    run(world, 0.2)
    mouse.update(0.2)
    window.clear()
    mouse.draw_ground()
    mouse.draw()
    assert arcade.get_pixel(*map(int, player.screen_point((5, 1))))[:3] != (0, 0, 0)
    run(world, 2)
    assert [unit.cell for unit in world.units] == [(0, 0), (5, 1)]


def test_a_camera_on_half_of_the_window_sees_and_takes_clicks_only_there(window, tmp_path):
    world, camera = make_world(tmp_path, "@....."), Camera()
    camera.update_values(arcade.LBWH(400, 0, 400, 600))
    camera.position = 0, 0
    assert camera.visible == (-200, -300, 200, 300)
    window.push_handlers(mouse := ClickToMove(world, camera))
    sent = []
    mouse.selection.sent.connect(lambda point, units: sent.append(round(point[0])))
    for x in 100, 700:
        Player(window, SimpleNamespace(camera=camera)).click_at((x, 310))
    assert sent == [100]


def test_a_map_view_takes_a_maps_file(window, tmp_path):
    MapView(write_map(tmp_path, "m")).draw(arcade.Camera2D())
    assert arcade.get_pixel(16, 16)[:3] == (99, 70, 30)


def test_each_view_in_the_docs_answers_a_click(monkeypatch):
    moved = []

    def play():
        window = arcade.get_window()
        player = Player(window, window.current_view)
        player.wait(0.5)
        unit = player.world.units[0]
        taken = {other.cell for other in player.world.units}
        goal = max(set(player.world.grid.neighbors(unit.cell)) - taken)
        player.click(goal, arcade.MOUSE_BUTTON_RIGHT)
        player.wait(1)
        moved.append(unit.cell == goal)

    monkeypatch.setattr(arcade, "run", play)
    try:
        exec(program(read(ROOT / "docs/your-window.md")), {})
    finally:
        arcade.get_window().close()
    assert moved == [True] * 3
