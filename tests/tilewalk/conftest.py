import pytest

from tests.tilewalk.player import Player
from tilewalk.session import Session
from tilewalk.window import GameWindow


@pytest.fixture
def play():
    """Opens a hidden game window on a map, and gives a Player for it."""
    windows = []

    def open_window(source, scripts=(), collision=None, **options):
        session = Session(source, collision, scripts, budget_ms=None)
        windows.append(GameWindow(session, (800, 600), visible=False, **options))
        return Player(windows[-1])

    yield open_window
    for window in windows:
        if not window.closed:
            window.close()
