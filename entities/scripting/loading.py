"""Loads a Python file of entity classes."""

import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from ..entity import Entity
from .errors import FAULTS, ScriptError


def load_scripts(*paths: str | Path) -> list[type[Entity]]:
    """Run the files afresh, and return the entity classes that they define or import."""
    return list(dict.fromkeys(script for path in paths for script in _load(Path(path))))


def _load(path: Path) -> Iterable[type[Entity]]:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise ScriptError(f"{path}: can't be read: {error.strerror}") from error
    # Not `import`: its cache goes by whole seconds, so it can miss a quick second save.
    module = ModuleType(f"tilewalk_script_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        exec(compile(source, path, "exec"), vars(module))
    except FAULTS as error:
        described = ScriptError.caused_by(error)
        raise (
            described if path.name in str(described) else ScriptError(f"{path.name}: {described}")
        ) from error
    return [
        value
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, Entity)
        and not value.__module__.startswith("entities.")
    ]
