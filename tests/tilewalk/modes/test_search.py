import math

import arcade
import numpy as np
import pytest
from arcade import MOUSE_BUTTON_RIGHT, key

from pathing import Grid, distance_field, find_path
from tests.entities.maps import Ref, thing, write_map
from tests.tilewalk.modes.hands import ORIENTATIONS, push, write_turned
from tilewalk.modes.search.comparison import Algorithm

ROOM = """
    ........
    ...#....
    ...#....
    ...#....
    ........
    ........
"""
PILLARS = """
    @........
    .#...#...
    ...#...#.
    .#...#...
    .........
"""


@pytest.fixture
def watch(play):
    def start(file, start=(1, 2), goal=(6, 2)):
        player = play(file)
        push(player, "Search", "Finish")
        player.click(start, MOUSE_BUTTON_RIGHT)
        player.click(goal)
        compared(player)
        return player, player.window.search.state

    return start


def compared(player):
    """The table's results, once they are those of the present query."""
    state = player.window.search.state
    player.update(0)
    for _ in state._background_work:
        pass
    player.draw()
    return state.comparison.results


def colour(player, cell):
    return arcade.get_pixel(*map(int, player.screen_point(cell)))[:3]


def hue(player, cell):
    red, green, blue = colour(player, cell)
    if min(red, green, blue) > 240:
        return "white"
    if max(red, green, blue) < 120:
        return "dark"
    if blue > red and blue > green:
        return "blue" if green > red else "violet"
    return "green" if green > red else "amber" if green > 100 else "red"


def text(player):
    return " ".join(player.window.search.sidebar.texts)


@pytest.mark.parametrize("orientation", ORIENTATIONS)
def test_each_cell_is_drawn_in_its_states_colour(watch, tmp_path, orientation):
    player, state = watch(write_turned(tmp_path, ROOM, orientation))
    search, grid = state.playback.search, player.world.grid
    classic = Grid(grid.costs * 10, diagonal_cost=1.4, layout=grid.layout)
    assert search.path.cost == pytest.approx(find_path(classic, (1, 2), (6, 2)).cost)
    assert state.sketch.cost_of(search.path) == pytest.approx(search.path.cost)
    expected = {(x, y): "dark" for x in range(8) for y in range(6)}
    expected |= dict.fromkeys(search.open, "amber") | dict.fromkeys(search.closed, "violet")
    expected |= dict.fromkeys(search.path, "white") | {(3, y): "red" for y in (1, 2, 3)}
    expected |= {(1, 2): "blue", (6, 2): "green"}
    assert {cell: hue(player, cell) for cell in expected} == expected


def test_step_play_pause_and_speed(watch, tmp_path):
    player, state = watch(write_map(tmp_path, ROOM))
    push(player, "Rewind", "Step", "Step")
    assert state.playback.search.expanded == 2
    push(player, "-", "Play")
    assert state.speed == 3
    player.wait(1.1)
    push(player, "Pause")
    player.wait(1)
    assert state.playback.search.expanded == 5
    push(player, "+", "+", "Play")
    player.wait(3)
    assert (state.is_playing, len(state.playback.trail)) == (False, 7)


def test_zoomed_in_cells_show_the_classic_scores(watch, tmp_path, monkeypatch):
    player, _ = watch(write_map(tmp_path, ROOM))
    push(player, "Rewind", "Step")
    player.press(key.Z)
    shown = []
    digits = player.window.search._drawing._digits
    add = digits.add
    monkeypatch.setattr(digits, "add", lambda *given: (shown.append(given), add(*given)))
    player.draw()
    to_cell = player.world.grid.to_cell
    f, g, h = (
        {to_cell(tuple(place)): number for place, number in zip(places, numbers, strict=True)}
        for places, numbers, *_ in shown
    )
    assert [(g[cell], h[cell], f[cell]) for cell in [(2, 2), (2, 1)]] == [
        (10, 40, 50),
        (14, 44, 58),
    ]
    x, y = map(int, player.screen_point((2, 2)))
    assert (np.asarray(arcade.get_image(x - 15, y + 12, 30, 18))[..., :3] > 240).all(axis=-1).any()


def test_the_wavefront_traces_back_through_falling_numbers(watch, tmp_path):
    player, state = watch(write_map(tmp_path, ROOM.replace("........", "mmmmmmmm")))
    push(player, "Wavefront", "Rewind")
    while not state.playback.search.done:
        player.press(key.N)
    rings = []
    while not state.playback.is_over:
        player.press(key.N)
        rings.append(state.playback.search.scores(tuple(state.playback.trail[0])).g)
    assert rings == [6, 5, 4, 3, 2, 1, 0]


def test_the_table_shows_that_manhattan_saves_work_and_can_miss(watch, tmp_path):
    player, state = watch(write_map(tmp_path, PILLARS), (0, 0), (8, 0))
    push(player, "Make Manhattan miss")
    while state.heuristic != "manhattan":
        assert not player.notices.texts
        player.update(0)
    results = compared(player)
    hasty, careful = results[Algorithm("astar", "manhattan")], results[Algorithm("astar", "octile")]
    start, (x, y) = state.query
    assert careful.cost == pytest.approx(distance_field(state.sketch.grid, [start])[y, x])
    assert (hasty.expanded < careful.expanded, hasty.cost > careful.cost) == (True, True)
    assert f"+{hasty.cost - careful.cost:g}" in player.window.search.sidebar.texts
    assert "misses the cheapest path" in text(player)

    push(player, "Never")
    compared(player)
    assert not any(map(state.comparison.excess, state.comparison.results))


def test_a_method_that_does_not_apply_says_why(watch, tmp_path):
    player, state = watch(write_map(tmp_path, ROOM.replace("#", "m")))
    push(player, "Jump points")
    assert state.playback is None
    assert "Jump points need equal costs" in text(player)
    push(player, "Ignore costs")
    assert state.playback.search.path.cost == 50

    player, state = watch(write_turned(tmp_path, ROOM, "hexagonal"))
    assert "don't measure hexagons" in text(player)
    push(player, "Always")
    assert "no diagonals" in player.notices.texts[-1]


def test_walls_are_a_sketch_that_leaves_the_level_alone(watch, tmp_path):
    player, state = watch(write_map(tmp_path, ROOM))
    level = player.window.session.level
    before = level.grid.costs.copy(), level.map
    player.drag((4, 0), (4, 5), shift=True)
    assert compared(player)[Algorithm("dijkstra")].cost == math.inf
    assert "No way joins" in text(player)
    push(player, "Walls")
    player.drag((3, 2), (4, 2))
    assert state.playback.search.path.cost == 50
    assert (level.grid.costs == before[0]).all() and level.map is before[1]
    push(player, "Reset walls")
    assert (state.sketch.grid.costs == before[0] * 10).all()


def test_markers_can_be_dragged_even_onto_a_wall(watch, tmp_path):
    player, state = watch(write_map(tmp_path, ROOM))
    player.drag((1, 2), (3, 2))
    compared(player)
    assert state.query == ((3, 2), (6, 2))
    assert "The start is blocked." in text(player)


def test_it_follows_the_editor_portals_and_reloads(watch, tmp_path):
    ends = thing(1, "Portal", (1, 3), target=Ref(2)), thing(2, "Portal", (6, 3))
    player, state = watch(write_map(tmp_path, ROOM, *ends))
    assert compared(player)[Algorithm("wavefront")].cost == state.playback.search.path.cost == 30
    push(player, "Edit")
    player.click((6, 3))
    push(player, "Save", "Search")
    assert state.playback.search.path.cost > 30
    write_map(tmp_path, "...\n...")
    player.wait(0.5)
    assert player.window.search.state.sketch.grid.width == 3


def test_a_map_with_no_open_cell(play, tmp_path):
    player = play(write_map(tmp_path, "##\n##"))
    push(player, "Search", "Make Manhattan miss", "Step", "Finish")
    compared(player)
    assert "The start is blocked." in text(player)
