import arcade
import pytest

from tests.tilewalk.player import Player
from tilewalk import LevelView
from tilewalk.session import Session
from tilewalk.window import GameWindow


@pytest.fixture
def window():
    """A plain Arcade window, such as a user would make."""
    window = arcade.Window(800, 600, "My game", visible=False, resizable=True)
    yield window
    window.close()


@pytest.fixture
def show(window):
    """Shows a LevelView in that window, and gives a Player for it."""

    def show_view(source, scripts=(), kind=LevelView, **options):
        window.show_view(view := kind(source, scripts, **options))
        return Player(window, view)

    return show_view


@pytest.fixture
def play():
    """Opens a hidden game window on a map, and gives a Player for it."""
    windows = []

    def open_window(source, scripts=(), collision=None, size=(800, 600), **options):
        session = Session(source, collision, scripts, budget_ms=None)
        windows.append(GameWindow(session, size, visible=False, **options))
        return Player(windows[-1])

    yield open_window
    for window in windows:
        window.autosave.discard()
        if not window.closed:
            window.close()
