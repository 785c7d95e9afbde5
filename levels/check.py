"""The report behind `tilewalk check`: what blocks and why, and what a designer should fix."""

import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from typing import Any

import numpy as np

from pathing import Cell

from .advice import misplaced_spawns
from .collision.terrain import effect_of, roles_on
from .errors import LevelError, counted, quoted
from .layers import Layer, TileLayer
from .level import Level, Names, load_level
from .map_file import locate
from .portals import find_entry, linked_grid, other_map
from .rules import FLAGGED, HAS_SHAPES, ON_COLLISION_LAYER, WALL_CLASS
from .world_file import check_is_map, is_world, load_world

_EXPLANATIONS = {
    ON_COLLISION_LAYER: "it is a collision layer",
    FLAGGED: "flagged by a property",
    WALL_CLASS: "their class is a wall word",
    HAS_SHAPES: "by collision shapes alone",
}
_MOST_LISTED = 8


@dataclass(frozen=True)
class Blocker:
    """The cells that one rule blocks on one layer, whatever other layers do to them."""

    layer: str
    rule: str
    cells: int
    fenced: bool
    """Whether it also lies between cells."""
    tiles: list[str]
    """The tiles that block by their shapes alone, which may be coins rather than walls."""


@dataclass(frozen=True)
class Spawn:
    name: str
    cell: Cell
    """In Tiled's coordinates."""
    region: int
    """0 in a wall or off the map."""


@dataclass(frozen=True)
class Report:
    map: str
    orientation: str
    width: int
    height: int
    origin: Cell
    blocked: int
    cuts: int
    blockers: list[Blocker]
    bridges: list[tuple[str, int]]
    """A layer's name, and how many cells it bridges."""
    costs: list[tuple[float, int]]
    """A cost, and how many open cells have it."""
    regions: list[int]
    """The size of each region, largest first."""
    spawns: list[Spawn]
    warnings: list[str]
    problems: list[str]

    @property
    def ok(self) -> bool:
        """Warnings don't fail a check."""
        return not self.problems

    def as_dict(self) -> dict[str, Any]:
        """For `json.dumps`."""
        return {"ok": self.ok, **asdict(self)}

    @property
    def text(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        yield f"{self.map}: {self.orientation}, {self.width} by {self.height} cells"
        yield f"  walls: {counted(self.blocked, 'cell')} blocked, {counted(self.cuts, 'step')} cut"
        for blocker in self.blockers:
            amount = counted(blocker.cells, "cell")
            if blocker.fenced:
                amount += " and steps between cells"
            reason = _EXPLANATIONS[blocker.rule]
            yield f"    layer {quoted(blocker.layer)} blocks {amount}: {reason}"
            if blocker.tiles:
                yield f"      {_listed(blocker.tiles)}"
                yield "      If one is a coin and not a wall, give it collides = false."
        for layer, cells in self.bridges:
            yield f"    layer {quoted(layer)} bridges {counted(cells, 'cell')}"
        costs = [f"{cost:g} in {counted(cells, 'cell')}" for cost, cells in self.costs]
        yield f"  costs: {_listed(costs) or 'none'}"
        sizes = (
            f", of {_listed([str(size) for size in self.regions])} cells" if self.regions else ""
        )
        yield f"  regions: {len(self.regions)}{sizes}"
        yield f"  spawn points: {len(self.spawns) or 'none; units start in the largest region'}"
        for spawn in self.spawns:
            yield f"    {_at(spawn)}" + (f", in region {spawn.region}" if spawn.region else "")
        yield from (f"  warning: {warning}" for warning in self.warnings)
        yield from (f"  problem: {problem}" for problem in self.problems)
        yield "  OK" if self.ok else f"  FAILED: {counted(len(self.problems), 'problem')}"


def check_level(level: Level | str | os.PathLike[str], collision: Names | None = None) -> Report:
    """Check a level, or the map at a path. One that doesn't load raises `LevelError`."""
    name = level.path.name if isinstance(level, Level) else os.fspath(level)
    if not isinstance(level, Level):
        level = load_level(level, collision)
    geometry, terrain, regions = level.map.geometry, level.terrain, linked_grid(level).regions()
    spawns, problems = [], misplaced_spawns(level.map, terrain)
    for item in level.map.objects:
        if item.is_spawn:
            x, y = item.cell
            region = int(regions[y, x]) if geometry.holds(x, y) else 0
            spawns.append(Spawn(str(item), (x + level.origin[0], y + level.origin[1]), region))
    apart = {spawn.region: spawn for spawn in reversed(spawns) if spawn.region}
    groups = [_at(apart[region]) for region in sorted(apart)]
    problems += [
        f"spawn point {other} can't reach {groups[0]}; open a way, or move one of them"
        for other in groups[1:]
    ]
    problems += _broken_portals(level, collision)
    costs, counts = np.unique(terrain.costs[terrain.costs > 0], return_counts=True)
    return Report(
        map=name,
        orientation=geometry.orientation,
        width=geometry.width,
        height=geometry.height,
        origin=level.origin,
        blocked=int(np.count_nonzero(terrain.costs == 0)),
        cuts=int(np.unpackbits(terrain.cuts[terrain.cuts > 0]).sum()),
        blockers=[blocker for layer in level.map.layers for blocker in _blockers(level, layer)],
        bridges=[
            (layer.name, int(effect.bridged.sum()))
            for layer, effect in terrain.effects.items()
            if effect.bridged is not None
        ],
        costs=list(zip(costs.tolist(), counts.tolist(), strict=True)),
        regions=np.bincount(regions.ravel())[1:].tolist(),
        spawns=spawns,
        warnings=[warning for warning in level.warnings if warning not in problems],
        problems=problems,
    )


def check_maps(
    source: str | os.PathLike[str], collision: Names | None = None, skip: set[str] | None = None
) -> list[Report]:
    """`check_level` for a map or each map of a `.world`, and then for all that portals lead to.

    Portals aren't followed to the real paths in `skip`, and those that are checked are added to it.
    """
    file, reports = locate(source), []
    listed = list(load_world(source).maps) if is_world(file) else [file]
    paths, seen = list(listed), set() if skip is None else skip
    seen.update(os.path.realpath(path) for path in listed)
    for path in paths:  # it grows as portals are found
        try:
            level = load_level(source if path == file else path, collision)
        except LevelError:
            if path in listed:
                raise
            continue  # the report on the portal's own map names this fault
        report = check_level(level, collision)
        reports.append(replace(report, map=os.fspath(source)) if path == file else report)
        for item in level.map.objects:
            other = other_map(level, item)
            if other and not is_world(other) and os.path.realpath(other) not in seen:
                seen.add(os.path.realpath(other))
                paths.append(other)
    return reports


def _broken_portals(level: Level, collision: Names | None) -> Iterator[str]:
    """The portals whose other map doesn't load, or lacks their entry."""
    load = cache(partial(load_level, collision=collision))
    for item in level.map.objects:
        if path := other_map(level, item):
            try:
                other = load(check_is_map(path))
                if entry := item.properties.get("entry"):
                    find_entry(other, str(entry))
            except LevelError as error:
                yield f"portal {item} leads nowhere: {error}"


def _blockers(level: Level, layer: Layer) -> Iterator[Blocker]:
    rules, tiled_map = level.terrain.rules, level.map
    roles = roles_on(tiled_map, layer, rules)
    for rule in _EXPLANATIONS:
        if things := [thing for thing, role in roles.items() if role.blocks == rule]:
            gids = set(things) if isinstance(layer, TileLayer) else {item.gid for item in things}
            effect = effect_of(tiled_map, layer, rules, rule)
            cells = 0 if effect.blocked is None else int(effect.blocked.sum())
            fenced = effect.steps is not None and bool((effect.steps & level.terrain.cuts).any())
            tiles = [str(tiled_map.tile(gid)) for gid in sorted(gids) if rule == HAS_SHAPES]
            yield Blocker(layer.name, rule, cells, fenced, list(dict.fromkeys(tiles)))


def _at(spawn: Spawn) -> str:
    return "{} at {},{}".format(spawn.name, *spawn.cell)


def _listed(items: list[str]) -> str:
    rest = len(items) - _MOST_LISTED
    return ", ".join(items[:_MOST_LISTED]) + (f" and {rest} more" if rest > 0 else "")
