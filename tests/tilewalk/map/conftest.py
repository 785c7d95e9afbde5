import arcade
import pytest


@pytest.fixture(scope="module")
def window():
    window = arcade.Window(400, 300, visible=False, antialiasing=False)
    yield window
    window.close()
