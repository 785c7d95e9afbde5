import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("folder", [ROOT, ROOT / "pathing"])
def test_a_distribution_compiles_every_kernel(folder):
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))
    modules = project["tool"]["setuptools"]["ext-modules"]
    assert {module["name"]: folder / module["sources"][0] for module in modules} == {
        f"pathing.kernels.{types.stem}": types.with_suffix(".py")
        for types in (ROOT / "pathing/kernels").glob("*.pxd")
    }


@pytest.mark.parametrize("first", ["import sys; sys.modules['pygame'] = None", "pass"])
def test_importing_prints_nothing_with_or_without_pygame(first):
    ran = subprocess.run([sys.executable, "-c", f"{first}; import levels"], capture_output=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, b"", b"")
