"""Where an entity came from and how it began, so that a snapshot need hold only what changed."""

import secrets
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

Maker = Literal["map", "script", "game", "default"]
"""What made an entity. "default" is for the units of a map that has no spawn points."""


@dataclass(eq=False)
class Provenance:
    home: Path
    """The map in which it was made. A unit may have travelled since."""
    maker: Maker = "map"
    key: str = field(default_factory=lambda: secrets.token_hex(6))
    """Names it in snapshots, and stays the same through saving and loading."""
    spawner: tuple[str, int] | None = None
    """The key of the entity that spawned it, and how many of its class that one had spawned."""
    spawned: Counter[str] = field(default_factory=Counter)
    """How many of each class it has spawned."""
    changed: set[str] = field(default_factory=set)
    """The exports that `spawn` or a saved game set before it entered."""
    start: dict[str, Any] = field(default_factory=dict)
    """The values that its class or its map object gave it, and would give it again."""
