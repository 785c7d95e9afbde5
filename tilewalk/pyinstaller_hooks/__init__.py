"""PyInstaller finds this folder through the `pyinstaller40` entry point."""

from pathlib import Path


def folders() -> list[str]:
    return [str(Path(__file__).parent)]
