"""Explains a clash between a game's own modules and Tilewalk's packages.

Python looks in a program's own folder first, so a `levels.py` there takes the place of the package
`levels`. This module stands outside the packages because any of them may be the one that is hidden.
"""

from importlib.util import find_spec
from pathlib import Path

_HOME = Path(__file__).resolve().parent


def require_packages(*names: str) -> None:
    """Raise ImportError if importing one of Tilewalk's packages would give something else."""
    for name in names:
        if (spec := find_spec(name)) is None:
            continue  # it isn't installed, which the import itself will say
        found = Path(next(iter(spec.submodule_search_locations or ()), spec.origin or name))
        if found.resolve() != (_HOME / name).resolve():
            raise ImportError(
                f"{found} hides Tilewalk's own package `{name}`. "
                f"Rename it, for example to my_{found.name}."
            )
