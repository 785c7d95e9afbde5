"""The parts of a saved game. Their fields are the file's keys, so a change is a new format.

Cells are in Tiled's coordinates, and maps are paths from the folder of the game's first file.
"""

from dataclasses import dataclass, field
from typing import Any

from pathing import Cell

from ..provenance import Maker, Spawner

Spot = tuple[int, int, float, float]
"""A point, as a cell and the way from its centre. It stays put when the map is resized."""


@dataclass
class ScriptRecord:
    """What an entity's script has made of it. The values are encoded by `values`."""

    fields: dict[str, Any]
    """Its exports, `visible`, `color` and `angle`, where they have changed."""
    groups: list[str]
    internal: Any
    data: Any


@dataclass
class EntityRecord:
    key: str
    script: str
    name: str
    home: str
    maker: Maker
    object_id: int | None
    spawner: Spawner | None
    place: Spot | None
    """None if the player doesn't command it, and it is where its map object is."""
    facing: tuple[float, float] | None
    target: Spot | None
    uses: str | None
    """The key of the entity that it is walking up to."""
    is_players: bool
    state: ScriptRecord | None
    """None if its script is to start afresh."""


@dataclass
class GridRecord:
    costs: list[tuple[Cell, float, bool]] = field(default_factory=list)
    """A cell, its cost with no wall (0 for closed terrain), and whether the map blocked it."""
    walls: list[tuple[Cell, bool | str, bool]] = field(default_factory=list)
    """A cell, whether it has a wall (or its gate's name), and whether the map blocked it."""
    terrains: list[tuple[Cell, str | None]] = field(default_factory=list)
    opaque: list[tuple[Cell, bool | None]] = field(default_factory=list)
    cuts: list[tuple[Cell, Cell, bool]] = field(default_factory=list)
    """A step, and whether it is now cut."""
    links: list[tuple[Cell, Cell, float | None]] = field(default_factory=list)
    """A step, and its cost if it is now linked."""


@dataclass
class MapRecord:
    is_whole: bool = False
    """If not, it holds only some units, and all else starts afresh."""
    time: float = 0.0
    entities: list[EntityRecord] = field(default_factory=list)
    freed: list[int] = field(default_factory=list)
    """The ids of map objects."""
    departed: list[int] = field(default_factory=list)
    """The objects whose units are in other maps, or gave way to units from there."""
    waypoints: list[tuple[Spot, list[str]]] = field(default_factory=list)
    grid: GridRecord = field(default_factory=GridRecord)
    closed_doors: list[Cell] = field(default_factory=list)
    """For planning a way through the map while it isn't running."""


@dataclass
class SourceRecord:
    """The game's first file, from each place that it may move with."""

    bundled: str | None
    from_program: str | None
    from_save: str
    from_working_folder: str | None
    absolute: str


@dataclass
class GameRecord:
    source: SourceRecord
    start: str | None
    present: str
    time: float
    state: Any
    aim: str
    status: str | None
    ending: tuple[str, str, bool] | None
    maps: dict[str, MapRecord]
