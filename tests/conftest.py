from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--shared",
        type=Path,
        help="a folder of other people's maps and benchmarks (see docs/development.md)",
    )


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """The folder for quick saves. No game that a test starts may use the real user's."""
    monkeypatch.setenv("TILEWALK_SAVES", str(tmp_path / "saves"))
    return tmp_path / "saves"


@pytest.fixture(autouse=True)
def recovery(tmp_path, monkeypatch):
    """The same for recovery files."""
    monkeypatch.setenv("TILEWALK_RECOVERY", str(tmp_path / "recovery"))
    return tmp_path / "recovery"


@pytest.fixture(scope="session")
def shared(request):
    """The folder given with --shared. Its data can't be redistributed, so it is optional."""
    folder = request.config.getoption("--shared")
    if folder is None:
        pytest.skip("needs other people's data: pass --shared=FOLDER")
    return folder.resolve()
