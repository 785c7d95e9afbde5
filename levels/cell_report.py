"""What `tilewalk check --why` and the game's overlay say of one cell."""

from pathing import Cell

from .causes import why_sided
from .errors import quoted
from .level import Level


def describe_cell(level: Level, cell: Cell) -> list[str]:
    """A heading, and then a line for each thing that blocks the cell or a step out of it."""
    (x, y), (left, top), terrain = cell, level.origin, level.terrain
    lines = [str(cause) for cause in level.why_blocked(cell)]
    ground, cost = terrain.name_at(x, y), level.grid.costs[y, x]
    if cost:
        state = f"is open, at cost {cost:g}" + (f", on {quoted(ground)}" if ground else "")
        lines = ["the game has opened it, as a Door does"] if lines else []
    elif terrain.is_closed_terrain(x, y):
        state = f"is closed terrain, {quoted(ground)}"
    else:
        state = "is blocked"
        lines = lines or ["the game has closed it, as a Door does"]
    if cost:
        lines += why_sided(level.stored_map, terrain, x, y)
        lines += _fences(level, cell)
    return [f"Cell {x + left},{y + top} {state}", *lines]


def _fences(level: Level, cell: Cell) -> list[str]:
    """The layers whose shapes lie between a cell and its neighbours."""
    geometry, cuts, (left, top) = level.map.geometry, level.terrain.cuts, level.origin
    found: dict[str, list[str]] = {}
    for direction, step in enumerate(geometry.layout.steps(cell)):
        if step and geometry.holds(*(other := (cell[0] + step[0], cell[1] + step[1]))):
            (x, y), bit = cell if direction < 4 else other, 1 << direction % 4
            for layer, effect in level.terrain.effects.items() if cuts[y, x] & bit else ():
                if effect.steps and effect.steps.bits_at(y * geometry.width + x) & bit:
                    found.setdefault(str(layer), []).append(f"{other[0] + left},{other[1] + top}")
    return [f"{layer}: a shape cuts the step to {' and '.join(to)}" for layer, to in found.items()]
