"""Finds classes and properties in a map that were probably meant for a script."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches

from levels import Level
from levels.errors import quoted

from .entity import Entity


def misspellings(level: Level, classes: Mapping[str, type[Entity]]) -> list[str]:
    """Each slip is told once, at the first object that has it."""
    found: dict[tuple[str, str], str] = {}
    seen = set()
    for item in level.map.objects:
        names: list[tuple[str, str, Collection[str]]] = []
        if script := classes.get(item.class_name):
            names = [("property", name, script._exports) for name in item.properties]
        elif not item.is_spawn:
            names = [("class", item.class_name, classes)]
        for kind, name, known in names:
            if (key := (item.class_name, name)) not in seen and (meant := _meant(name, known)):
                advice = f"{kind} {quoted(name)} does nothing; did you mean {meant}?"
                found[key] = f"{level.path.name}: {item}: {advice}"
            seen.add(key)
    return list(found.values())


def _meant(name: str, known: Collection[str]) -> str | None:
    if name in known:
        return None
    by_lower = {other.lower(): other for other in known}
    return next(
        (by_lower[close] for close in get_close_matches(name.lower(), by_lower, 1, 0.8)), None
    )
