"""A whole game at one moment, to and from its file."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from arcade.types import Color

from levels.errors import quoted
from levels.limits import MAX_TERRAINS
from levels.tiled.files import resolve
from pathing.grid.costs import MAX_COST, MIN_COST
from pathing.grid.ground import MOST_TERRAINS

from .base_world import Ending
from .entity import Entity
from .saving.errors import SaveError, within
from .saving.records import GameRecord, MapRecord
from .saving.save_file import describe_source, find_source, read_save, write_save
from .saving.values import Codec, relative
from .snapshot import codec_for
from .travel.maps import Maps


@dataclass
class SavedGame:
    """With its defaults, it is a new game."""

    maps: Maps
    start: Path | None
    present: Path
    visited: dict[Path, MapRecord] = field(default_factory=dict)
    time: float = 0.0
    state: dict[str, Any] = field(default_factory=dict)
    aim: str = ""
    status: str | None = None
    ending: Ending | None = None


def write_game(path: Path, game: SavedGame, codec: Codec) -> None:
    for key, value in game.state.items():  # one at a time, so that an error can name it
        with within(f"state[{key!r}]"):
            codec.encode(value, entities=False, depth=1)
    folder, ending = game.maps.folder, game.ending
    record = GameRecord(
        source=describe_source(game.maps.source, path),
        start=relative(game.start, folder) if game.start else None,
        present=relative(game.present, folder),
        time=game.time,
        state=codec.encode(game.state, entities=False),
        aim=game.aim,
        status=game.status,
        ending=(ending.headline, ending.detail, bool(ending.won)) if ending else None,
        maps={relative(each, folder): record for each, record in game.visited.items()},
    )
    write_save(path, record)


def read_game(
    path: Path,
    running: Path,
    read_maps: Callable[[Path], Maps],
    classes: Mapping[str, type[Entity]],
) -> SavedGame:
    """Everything that could refuse the file is tried here, for every map in it."""
    record = read_save(path)
    maps = read_maps(find_source(record.source, path, running))
    codec, paths = codec_for(maps.folder, classes), {}
    for name, visit in record.maps.items():
        if not maps.has(resolve(maps.folder, name)):
            raise SaveError(f"its map {quoted(name)} is gone from {maps.folder}")
        paths[name] = maps.find(name, maps.folder)
        with within(name):
            _check_values(visit, codec)
            _check_classes(visit, maps, classes)
    if type(state := codec.decode(record.state)) is not dict:
        raise SaveError("it is damaged: game.state must be an object")
    return SavedGame(
        maps,
        resolve(maps.folder, record.start) if record.start else None,
        paths[record.present],
        {paths[name]: visit for name, visit in record.maps.items()},
        record.time,
        state,
        record.aim,
        record.status,
        Ending(*record.ending) if record.ending else None,
    )


def _check_values(visit: MapRecord, codec: Codec) -> None:
    for saved in visit.entities:
        if state := saved.state:
            fields = {name: codec.decode(value) for name, value in state.fields.items()}
            codec.decode([state.internal, state.data])
            for name, kinds in ("visible", bool), ("color", Color), ("angle", int | float):
                if name in fields and not isinstance(fields[name], kinds):
                    raise SaveError(f"it is damaged: the {name} of a {quoted(saved.script)}")
    for _, cost, _ in visit.grid.costs:
        if cost and not MIN_COST <= cost <= MAX_COST:
            raise SaveError(f"it is damaged: a cell can't cost {cost:g}")
    terrains = {name for _, name in visit.grid.terrains}
    terrains |= {wall for _, wall, _ in visit.grid.walls if isinstance(wall, str)}
    if "" in terrains or len(terrains) > MOST_TERRAINS - MAX_TERRAINS:
        raise SaveError("it is damaged: a terrain has no name, or there are too many")


def _check_classes(visit: MapRecord, maps: Maps, classes: Mapping[str, type[Entity]]) -> None:
    for saved in visit.entities:
        if saved.script in classes:
            continue
        if saved.object_id is not None and not saved.is_players:
            item = maps.open(resolve(maps.folder, saved.home)).map.object(saved.object_id)
            if item is None or item.class_name != saved.script:
                continue  # the class has gone from the game, and so has its object
        raise SaveError(f"it has a {quoted(saved.script)}, which isn't among the game's scripts")
