import pytest

from tests.tilewalk.player import Player
from tilewalk.session import Session
from tilewalk.window import GameWindow


@pytest.fixture(autouse=True)
def recovery(tmp_path, monkeypatch):
    """The folder for recovery files. No game that a test starts may use the real user's."""
    monkeypatch.setenv("TILEWALK_RECOVERY", str(tmp_path / "recovery"))
    return tmp_path / "recovery"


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
        window.autosave.discard()
        if not window.closed:
            window.close()
