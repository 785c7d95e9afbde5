import pytest

from levels import load_level
from tests.levels.maps import write_map


@pytest.fixture
def load(tmp_path):
    """Writes a map and loads it. `toml` is the text of a rules file to put beside it."""

    def load(*inside, collision=None, scripted=(), toml=None, **attributes):
        if toml is not None:
            (tmp_path / "tilewalk.toml").write_text(toml, "utf-8")
        return load_level(write_map(tmp_path, *inside, **attributes), collision, scripted)

    return load
