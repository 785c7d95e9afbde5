"""Finds and reads the `tilewalk.toml` and the `.tiled-project` that apply to a map."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from .conventions import Conventions
from .errors import within
from .map_file import BUNDLED
from .object_types import parse_object_types
from .project import PROJECT_SUFFIX, Project, parse_project, read_types
from .rules_file import RULES_NAME, RulesFile, parse_rules
from .tiled.files import read_bytes, rebase, resolve


def nearest_files(folder: Path) -> tuple[Path | None, Path | None]:
    """The rules file and the project that are nearest to a map in this folder, in it or above."""
    if folder.is_relative_to(BUNDLED):  # which may be installed inside somebody's game
        return None, None
    listings = [(each, _names_in(each)) for each in (folder, *folder.parents)]

    def nearest(is_wanted: Callable[[str], bool]) -> Path | None:
        for each, names in listings:
            for name in sorted(filter(is_wanted, names)):
                if (each / name).is_file():
                    return each / name
        return None

    return nearest(lambda name: name.lower() == RULES_NAME), nearest(_is_project)


def read_conventions(folder: Path, named_rules: Path | None, seen: dict[Path, None]) -> Conventions:
    """Those of a map in this folder. Each file that is asked for is added to `seen`."""
    rules_path, project_path = nearest_files(folder)
    rules_file, project = RulesFile(), Project()
    if rules_path := named_rules or rules_path:
        seen[rules_path] = None
        with within(rules_path):
            rules_file = parse_rules(rules_path, read_bytes(rules_path))
    if project_path and rules_file.uses_project:
        project = _read_project(project_path, folder, seen)
    return Conventions(rules_file, project)


def _read_project(path: Path, folder: Path, seen: dict[Path, None]) -> Project:
    seen[path] = None
    with within(path):
        document = parse_project(read_bytes(path))
        project = read_types(document, partial(rebase, path.parent, folder), Project(path))
    if not (isinstance(name := document.get("objectTypesFile"), str) and name):
        return project
    older = resolve(path.parent, name)
    project, seen[older] = replace(project, object_types=older), None
    if not os.path.isfile(older):  # noqa: PTH113 (Path's raises for a name that is too long)
        return project  # Tiled makes it only when it has a type to save
    with within(older):
        types = {"propertyTypes": parse_object_types(read_bytes(older))}
        return read_types(types, partial(rebase, older.parent, folder), project)


def _names_in(folder: Path) -> list[str]:
    try:
        names = os.listdir(folder)  # noqa: PTH208 (a Path for each name is many times slower)
    except OSError:
        return []
    return [name for name in names if name.lower().endswith((RULES_NAME, PROJECT_SUFFIX))]


def _is_project(name: str) -> bool:
    # Copies from a Mac have a hidden `._game.tiled-project` beside the real one.
    return name.lower().endswith(PROJECT_SUFFIX) and not name.startswith("._")
