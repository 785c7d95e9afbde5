"""Runs a Python file of scripts."""

import sys
from pathlib import Path
from types import ModuleType

from .errors import FAULTS, ScriptError


def run_file(path: Path) -> ModuleType:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise ScriptError(f"{path}: can't be read: {error.strerror}") from error
    # Not `import`: its cache goes by whole seconds, so it can miss a second save soon after one.
    module = ModuleType(f"tilewalk_script_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        exec(compile(source, path, "exec"), vars(module))
    except FAULTS as error:
        text = str(ScriptError.caused_by(error))
        raise ScriptError(text if path.name in text else f"{path.name}: {text}") from error
    return module
