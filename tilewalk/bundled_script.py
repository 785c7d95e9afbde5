"""Finds the script that goes with a bundled level."""

from pathlib import Path

from levels.map_file import BUNDLED, is_bundled


def bundled_script(path: Path) -> list[Path]:
    """Only a bundled level brings one: NAME.py for NAME.tmx, NAME.world and the maps in NAME/.

    Links are followed first, so it is never a user's file.
    """
    if not is_bundled(path):
        return []
    name = path.resolve().with_suffix("")
    scripts = BUNDLED.resolve().glob("*.py")
    return [script for script in scripts if name.is_relative_to(script.with_suffix(""))]
