"""The menu of bundled levels."""

from collections.abc import Callable
from functools import cache, partial

from levels import Level, bundled_levels, load_level

from .menu import Choice, Menu


def title_of(level: Level) -> str:
    return " ".join(str(level.map.properties.get("title", "")).split()) or level.name


def level_menu(open_level: Callable[[str], None]) -> Menu:
    choices = []
    for name in bundled_levels():
        title, description = _describe(name)
        choices.append(Choice(title, partial(open_level, name), description))
    return Menu("Levels", choices, "Or drop any Tiled map on this window. Escape goes back.")


@cache
def _describe(name: str) -> tuple[str, str]:
    level = load_level(name)
    return title_of(level), str(level.map.properties.get("description", ""))
