"""Finds the kernels and compiles them, for both distributions. See docs/installing.md."""

import os
import shutil
import sys
import sysconfig
import zlib
from pathlib import Path

import Cython
import kernel_compilers as compilers
import setuptools
from Cython.Build import cythonize
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import OptionError

SUPPORT = Path(__file__).resolve().parent
PATHING = SUPPORT.parent
# Kept between builds, so that only the kernels that have changed are compiled again.
WORK = Path("build", "kernels")
# Cython's code for memoryviews is most of a kernel's C, so it is compiled once, as this module.
SHARED_MODULE = "pathing.kernels._cython_shared"

# `freethreading_compatible` is left off: the kernels rely on the GIL to hand out scratch space.
DIRECTIVES = {
    "annotation_typing": False,
    "infer_types": True,
    "cdivision": True,
    "cpow": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
}
CHECKED_DIRECTIVES = DIRECTIVES | {
    "boundscheck": True,
    "initializedcheck": True,
    "show_performance_hints": False,
}
COMPILER_VARIABLES = "CC", "CFLAGS", "CPPFLAGS", "LDFLAGS", "LDSHARED", "ARCHFLAGS"


def setup(**options):
    """`setuptools.setup`, with the kernels."""
    commands = {"build_ext": BuildKernels, "build_py": BuildWithoutSetupScript}
    setuptools.setup(ext_modules=find_kernels(), cmdclass=commands, **options)


def library_packages():
    return ["pathing", *(f"pathing.{name}" for name in setuptools.find_packages(PATHING))]


def find_kernels():
    """A kernel is a module with a `.pxd` beside it, at any depth under `pathing/kernels`."""
    modules = [types.with_suffix("") for types in sorted(PATHING.glob("kernels/**/*.pxd"))]
    names = [".".join(["pathing", *module.relative_to(PATHING).parts]) for module in modules]
    # Optional, because the same files run as Python. `translate` gives them their sources.
    return [setuptools.Extension(name, [], optional=True) for name in [*names, SHARED_MODULE]]


def choose_compiler():
    """A function from `kernel_compilers`, or None for plain Python."""
    match os.environ.get("TILEWALK_KERNELS", ""):
        case "plain":
            return None
        case "checked":
            return compilers.sanitizing_compiler
        case "" if compilers.system_compiler_works():
            return compilers.system_compiler
        case "":
            return compilers.zig_compiler if compilers.zig_target() else None
        case other:
            raise OptionError(f'TILEWALK_KERNELS is "{other}"; it must be plain, checked or unset')


class BuildKernels(build_ext):
    def run(self):
        compiler = choose_compiler()
        # A compiled module hides its source, so none may outlive a build that fails or moves it.
        remove_compiled(Path(self.build_lib, "pathing", "kernels"))
        if self.inplace:
            remove_compiled(PATHING / "kernels")
        if compiler is None:
            self.warn("the kernels aren't being compiled, so they will run as plain Python")
            return
        checked = compiler is compilers.sanitizing_compiler
        copy_sources(compiler)
        extensions = translate(self.extensions, checked)
        try:
            compiler(extensions, WORK / "out")
        except compilers.FAILURES as error:
            if checked:
                raise
            # A compiled kernel can't call one that isn't, so none is installed.
            self.warn(f"the kernels didn't compile, so they will run as plain Python: {error}")
            return
        for extension in extensions:
            module = Path(self.build_lib, self.get_ext_filename(extension.name))
            module.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(compilers.module_path(WORK / "out", extension), module)
        if self.inplace:
            self.copy_extensions_to_source()


class BuildWithoutSetupScript(build_py):
    """The library's `setup.py` lies in the package's folder, but isn't one of its modules."""

    def find_package_modules(self, package, package_dir):
        modules = super().find_package_modules(package, package_dir)
        return [module for module in modules if module[:2] != ("pathing", "setup")]


def remove_compiled(folder):
    for module in [*folder.rglob("*.so"), *folder.rglob("*.pyd")]:
        module.unlink()


def copy_sources(compiler):
    """Bring the copy of the kernels in WORK up to date.

    Cython looks for a `.pxd` under folders named as its package is, and the folder that the
    library's sdist unpacks to isn't called `pathing`. So it gets copies in one that is.
    A change of settings, or of which files there are, starts the work again from nothing.
    """
    sources = sorted([*PATHING.glob("kernels/**/*.py"), *PATHING.glob("kernels/**/*.pxd")])
    settings = [
        *(compiler.__name__, Cython.__version__, sys.version, sysconfig.get_platform()),
        *(os.environ.get(name) for name in COMPILER_VARIABLES),
        *(zlib.crc32(file.read_bytes()) for file in sorted(SUPPORT.glob("*.*"))),
        *sources,
    ]
    stamp, wanted = WORK / "settings", "\n".join(map(str, settings)).encode()
    if stamp.exists() and stamp.read_bytes() != wanted:
        shutil.rmtree(WORK)
    write_if_changed(stamp, wanted)
    write_if_changed(WORK / "pathing" / "__init__.py", b"")
    for source in sources:
        write_if_changed(WORK / "pathing" / source.relative_to(PATHING), source.read_bytes())


def write_if_changed(file, content):
    """Later steps go by the time of a file, so it must change only with the content."""
    if not file.exists() or file.read_bytes() != content:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)


def translate(kernels, checked):
    """Run Cython on the copies, and give extensions whose sources are C."""
    extensions = []
    for kernel in kernels:
        suffix = ".c" if kernel.name == SHARED_MODULE else ".py"
        source = WORK.joinpath(*kernel.name.split(".")).with_suffix(suffix)
        extensions.append(setuptools.Extension(kernel.name, [str(source)]))
    return cythonize(
        extensions,
        compiler_directives=CHECKED_DIRECTIVES if checked else DIRECTIVES,
        shared_utility_qualified_name=SHARED_MODULE,
        emit_linenums=checked,  # so that the sanitizer gives the line of Python
        quiet=True,
    )
