"""The C compilers that can build the kernels.

Each takes extensions whose sources are C, and a folder. It puts the modules there, where
`module_path` says, and leaves alone those that are newer than their source.
"""

import contextlib
import os
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from packaging.tags import platform_tags
from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError, CompileError

# Python rounds after every operation, so the kernels must too: no fused multiply-add.
SAME_FLOATS = ["-ffp-contract=off"]
# Some Pythons build with -O2, and debug information doubles the time to install.
FAST = ["-O3", "-g0", *SAME_FLOATS]

# One release, because pip stops the whole install if it has no wheel for this platform.
ZIG_REQUIREMENT = "ziglang==0.16.0"
# Tags of that release's wheels, with the target to compile for. Left to itself, Zig would use
# every instruction of this processor, and look for Xcode.
ZIG_TARGETS = {
    "win_amd64": "x86_64-windows-gnu",
    "win_arm64": "aarch64-windows-gnu",
    "win32": "x86-windows-gnu",
    "macosx_12_0_arm64": "aarch64-macos.12.0",
    "macosx_12_0_x86_64": "x86_64-macos.12.0",
    "manylinux_2_17_aarch64": "aarch64-linux-gnu.2.17",
    "manylinux_2_17_x86_64": "x86_64-linux-gnu.2.17",
    "musllinux_1_1_aarch64": "aarch64-linux-musl",
    "musllinux_1_1_x86_64": "x86_64-linux-musl",
}

# On macOS, setuptools raises SystemError when it finds no compiler.
FAILURES = BaseError, CCompilerError, OSError, SystemError


def module_path(folder, extension):
    return Path(folder, extension.name.replace(".", "/") + sysconfig.get_config_var("EXT_SUFFIX"))


def system_compiler(extensions, folder):
    """The compiler that setuptools picks: MSVC on Windows, and elsewhere `CC` or Python's own."""
    command = _BuildWithFlags(Distribution({"ext_modules": extensions}))
    command.build_lib = str(folder)
    # Object files go beside their sources. Any deeper, their paths could be too long for Windows.
    command.build_temp = os.curdir
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()


class _BuildWithFlags(build_ext):
    def build_extension(self, extension):
        if self.compiler.compiler_type == "msvc":
            # Before Visual Studio 2022, /fp:precise alone allows fused multiply-add.
            header = Path(__file__).resolve().with_name("no_contraction.h")
            extension.extra_compile_args = ["/fp:precise", f"/FI{header}"]
        else:
            extension.extra_compile_args = FAST
        super().build_extension(extension)


def system_compiler_works():
    if _lacks_xcode_tools():
        return False
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("probe.c").write_text(
            "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return PyList_New(0); }\n"
        )
        try:
            system_compiler([Extension("probe", ["probe.c"])], "out")
        except FAILURES:
            return False
    return True


def _lacks_xcode_tools():
    """Without the tools, a Mac's compiler is a stub that opens a dialog about installing them."""
    if sys.platform != "darwin" or "CC" in os.environ:
        return False
    return subprocess.run(["/usr/bin/xcode-select", "-p"], capture_output=True).returncode != 0


def zig_target():
    """What Zig should compile for, or None if it can't build for this Python."""
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        return None
    return next((ZIG_TARGETS[tag] for tag in platform_tags() if tag in ZIG_TARGETS), None)


def zig_compiler(extensions, folder):
    """Zig's copy of Clang, which brings each system's C headers and libraries with it."""
    target = zig_target()
    if target is None:
        raise CompileError("there is no C compiler, and Zig can't build for this Python")
    # -P keeps the project's own modules from hiding the standard library's.
    command = [sys.executable, "-P", "-m", "ziglang", "cc", "-target", target]
    flags = [*FAST, "-fwrapv", "-DNDEBUG", "-s", *_platform_flags()]
    cache = str(Path(folder, "zig").resolve())
    environment = os.environ | {"ZIG_GLOBAL_CACHE_DIR": cache, "ZIG_LOCAL_CACHE_DIR": cache}
    _run_for_each(extensions, folder, command, flags, environment)


def sanitizing_compiler(extensions, folder):
    """Clang, making kernels that end the process at the first undefined behaviour.

    This leaves out Python's own CFLAGS, whose -fwrapv would hide signed overflow.
    """
    runtime = subprocess.check_output(["clang", "-print-runtime-dir"], text=True).strip()
    flags = [
        *("-O1", "-g1", *SAME_FLOATS),
        *("-fsanitize=undefined,float-cast-overflow", "-fno-sanitize-recover=all"),
        *("-shared-libsan", f"-Wl,-rpath,{runtime}"),  # Python itself doesn't load the sanitizer
        *_platform_flags(),
    ]
    _run_for_each(extensions, folder, ["clang"], flags, os.environ)


def _platform_flags():
    """What Clang needs to make a module for this Python."""
    flags = ["-shared", f"-I{sysconfig.get_path('include')}"]
    if sys.platform == "darwin":
        return [*flags, "-Wl,-undefined,dynamic_lookup"]
    if sys.platform != "win32":
        # Debian keeps the real pyconfig.h among the system's headers.
        return [*flags, "-fPIC", "-idirafter", sysconfig.get_config_var("INCLUDEDIR")]
    # On Windows, Python's headers leave these to MSVC and to setuptools.
    library = f"python{sys.version_info.major}{sys.version_info.minor}"
    if sys.maxsize > 2**32:
        flags.append("-DMS_WIN64")
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        flags.append("-DPy_GIL_DISABLED=1")
        library += "t"
    return [*flags, str(Path(sys.base_prefix, "libs", f"{library}.lib"))]


def _run_for_each(extensions, folder, command, flags, environment):
    def build(extension):
        source, module = Path(extension.sources[0]), module_path(folder, extension)
        if module.exists() and module.stat().st_mtime > source.stat().st_mtime:
            return
        module.parent.mkdir(parents=True, exist_ok=True)
        if subprocess.call([*command, source, *flags, "-o", module], env=environment):
            raise CompileError(f"{source} didn't compile")

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(build, extensions))
