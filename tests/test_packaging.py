"""The build, tried on a library of two small kernels. `.ci/distributions` builds the real ones."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCES = {
    "__init__.py": "",
    "walks/__init__.py": "",
    "walks/short/__init__.py": "",
    "kernels/__init__.py": "",
    "kernels/plain.py": "",
    "kernels/grid/__init__.py": "",
    "kernels/grid/sums.py": "def scaled(a, b, c):\n    return a * b + c\n",
    "kernels/grid/sums.pxd": "cpdef double scaled(double a, double b, double c)\n",
    "kernels/search/__init__.py": "",
    "kernels/search/deep/__init__.py": "",
    "kernels/search/deep/user.py": (
        "from ...grid.sums import scaled\ndef residue(a):\n    return scaled(a, 10, -1)\n"
    ),
    "kernels/search/deep/user.pxd": (
        "from ...grid.sums cimport scaled\ncpdef double residue(double a)\n"
    ),
}
# A fused multiply-add would give 5.6e-17.
USE = (
    "from pathing.kernels.search.deep import user;"
    "print('plain' if user.__file__.endswith('.py') else 'compiled', user.residue(0.1))"
)
# The second makes setuptools look for MSVC on the PATH alone.
NO_COMPILER = {"CC": "no-such-compiler", "DISTUTILS_USE_SDK": "1"}


@pytest.fixture
def library(tmp_path):
    folder = tmp_path / "pathing"
    shutil.copytree(ROOT / "pathing/build_support", folder / "build_support")
    for name in "pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE":
        shutil.copy(ROOT / "pathing" / name, folder)
    for name, text in SOURCES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def compiler(library):
    """A developer may have no compiler of their own, but CI must."""
    if "CI" not in os.environ and "zig" in hook(library, "get_requires_for_build_wheel()"):
        pytest.skip("needs a C compiler")


def python(folder, *words, **variables):
    environment = os.environ | {"TILEWALK_KERNELS": "", "PYTHONPATH": ""} | variables
    return subprocess.run(
        [sys.executable, *words], cwd=folder, env=environment, capture_output=True, text=True
    )


def output(ran):
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout.splitlines()[-1]


def hook(library, call, before="", **variables):
    """Call the build backend as pip would, and give what it returns."""
    program = f"import sys; sys.path[0] = 'build_support'\n{before}\n"
    program += f"import kernel_backend; print(kernel_backend.{call})"
    return output(python(library, "-c", program, **variables))


def build_in_place(library, **variables):
    ran = python(library, "setup.py", "build_ext", "--inplace", **variables)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stderr


def use(library):
    return output(python(library.parent, "-c", USE))


def on_platform(tag):
    return f"import packaging.tags; packaging.tags.platform_tags = lambda: ['{tag}']"


def test_kernels_at_any_depth_are_compiled_and_never_hide_a_newer_source(library, compiler):
    build_in_place(library)
    assert use(library) == "compiled 0.0"

    unchanged = next((library / "build/kernels/out").rglob("user.*.*"))
    built_at = unchanged.stat().st_mtime_ns
    (library / "kernels/grid/sums.py").write_text("def scaled(a, b, c):\n    return a * b - c\n")
    build_in_place(library)
    assert use(library) == "compiled 2.0"
    assert unchanged.stat().st_mtime_ns == built_at

    build_in_place(library, TILEWALK_KERNELS="plain")
    assert use(library) == "plain 2.0"


def test_a_zig_that_fails_part_way_leaves_plain_python(library, tmp_path):
    (tmp_path / "ziglang.py").write_text(
        "import sys\nopen(sys.argv[-1], 'w').close()\nsys.exit('deep' in sys.argv[-1])\n"
    )
    stale = library / "kernels/grid/gone.so"
    stale.touch()
    warnings = build_in_place(library, PYTHONPATH=str(tmp_path), **NO_COMPILER)
    assert "user.c didn't compile" in warnings
    assert use(library) == "plain 0.0"
    assert not [*library.glob("kernels/**/*.so"), *library.glob("kernels/**/*.pyd")]


def test_zig_is_not_asked_for_if_a_compiler_works(library, compiler):
    assert "ziglang" not in hook(library, "get_requires_for_build_wheel()")


@pytest.mark.parametrize(
    ("kind", "platform", "switch", "asks"),
    [
        ("wheel", "win_amd64", "", True),
        ("editable", "win_amd64", "", True),
        ("sdist", "win_amd64", "", False),
        ("wheel", "win_amd64", "plain", False),
        ("wheel", "freebsd_14_0_amd64", "", False),
    ],
)
def test_with_no_compiler_zig_is_asked_for_where_it_can_help(library, kind, platform, switch, asks):
    call = f"get_requires_for_build_{kind}()"
    needs = hook(library, call, on_platform(platform), TILEWALK_KERNELS=switch, **NO_COMPILER)
    assert ("ziglang" in needs) == asks


def test_a_wheel_holds_every_package_and_nothing_from_an_earlier_build(library):
    def wheel():
        name = hook(library, "build_wheel('dist')", TILEWALK_KERNELS="plain")
        with zipfile.ZipFile(library / "dist" / name) as archive:
            return {file for file in archive.namelist() if ".dist-info/" not in file}

    (library / "moved.py").touch()
    assert "pathing/moved.py" in wheel()
    (library / "moved.py").unlink()
    assert wheel() == {f"pathing/{name}" for name in SOURCES}


def test_a_misspelt_switch_is_refused(library):
    ran = python(library, "setup.py", "build_ext", TILEWALK_KERNELS="chekced")
    assert ran.returncode != 0
    assert 'TILEWALK_KERNELS is "chekced"; it must be plain, checked or unset' in ran.stderr


@pytest.mark.parametrize("first", ["import sys; sys.modules['pygame'] = None", "pass"])
def test_importing_prints_nothing_with_or_without_pygame(first):
    ran = subprocess.run([sys.executable, "-c", f"{first}; import levels"], capture_output=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, b"", b"")
