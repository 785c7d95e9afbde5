"""Where an entity came from and how it began, so that a snapshot need hold only what changed."""

import secrets
from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any, Literal

Maker = Literal["map", "script", "game", "default"]
"""What made an entity. "default" is for the units of a map that has no spawn points."""
Spawner = tuple[str, int | None]
"""The key of the entity that spawned one. If that was still starting, also how many of the class
it had spawned before."""


class Stage(Enum):
    CREATED = auto()
    ENTERED = auto()
    READYING = auto()
    RUNNING = auto()


@dataclass(eq=False)
class Provenance:
    home: Path
    """The map in which it was made. A unit may have travelled since."""
    maker: Maker = "map"
    key: str = field(default_factory=lambda: secrets.token_hex(6))
    """Names it in snapshots, and stays the same through saving and loading."""
    spawner: Spawner | None = None
    stage: Stage = Stage.CREATED
    spawned: Counter[str] = field(default_factory=Counter)
    """How many of each class it spawned as it started."""
    changed: set[str] = field(default_factory=set)
    """The exports that `spawn` or a saved game set before it entered."""
    start: dict[str, Any] = field(default_factory=dict)
    """The values that its class or its map object gave it, and would give it again."""

    def count_spawn(self, class_name: str) -> Spawner:
        if self.stage is Stage.RUNNING:
            return self.key, None
        self.spawned[class_name] += 1
        return self.key, self.spawned[class_name] - 1
