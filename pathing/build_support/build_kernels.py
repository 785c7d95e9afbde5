"""The build step that compiles the kernels, for both distributions."""

import os
import shutil
from pathlib import Path

from Cython.Build import cythonize
from setuptools.command.build_ext import build_ext


class BuildKernels(build_ext):
    def build_extensions(self):
        # Cython looks for a `.pxd` under folders named as its package is, and the folder that the
        # library's sdist unpacks to isn't called `pathing`. So it gets copies in one that is.
        copies = Path(self.build_temp, "pathing", "kernels")
        copies.mkdir(parents=True, exist_ok=True)
        for package in copies, copies.parent:
            (package / "__init__.py").touch()
        for extension in self.extensions:
            source = Path(extension.sources[0])
            shutil.copy2(source.with_suffix(".pxd"), copies)
            extension.sources = [shutil.copy2(source, copies)]
            if self.compiler.compiler_type == "unix":
                # Some Pythons build with -O2, and debug information doubles the time to install.
                extension.extra_compile_args = ["-O3", "-g0"]
        # Cython isn't safe on threads, so it runs first and only the C compiler runs in parallel.
        for extension in self.extensions:
            extension.sources = cythonize([extension], quiet=True)[0].sources
        self.parallel = os.cpu_count()
        super().build_extensions()
        self._keep_all_or_none()

    def _keep_all_or_none(self):
        """A compiled kernel can't call one that isn't."""
        built = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        if not all(path.exists() for path in built):
            for path in built:
                path.unlink(missing_ok=True)
