"""The way to run from something."""

from ..coordinates import Cell, Cells, as_amount
from ..grid import Grid, Profile
from .path import NO_PATH, Path, Status
from .rules import ExtraCosts, as_rules, overlay_for
from .spread import ROUNDING, spread_from


def find_escape(
    grid: Grid,
    start: Cell,
    threats: Cells,
    distance: float,
    partial: bool = False,
    size: int = 1,
    *,
    profile: Profile | None = None,
    blocked: Cells | None = None,
    extra_cost: ExtraCosts | None = None,
    stop_at: Cells | None = None,
    threat_profile: Profile | None = None,
) -> Path:
    """The cheapest path to a cell that costs every threat at least `distance` to reach.

    Threats are one cell in size, and have `threat_profile` or else the same `profile`. The other
    rules bind only the one that flees. With `partial`, one that can't get so far goes to the cell
    that costs the threats most.

    >>> list(find_escape(Grid.from_text("......"), (2, 0), [(1, 0)], 3))
    [(2, 0), (3, 0), (4, 0)]
    """
    graph, hunted_on = grid.graphs.get(size, profile), grid.graphs.get(1, threat_profile or profile)
    first, hunters = graph.checked_index(start, "start"), graph.checked_indexes(threats, "threat")
    enough = as_amount(distance, "distance") / ROUNDING
    rules = as_rules(graph, size, blocked, extra_cost, stop_at)
    with (
        graph.lock,
        overlay_for(graph, rules, [first]) as overlay,
        spread_from(hunted_on, hunters, None) as danger,
        spread_from(graph, [first], overlay) as flight,
    ):
        danger.run_to(enough)
        body = [y * graph.width + x for y in range(size) for x in range(size)]
        end, safest = -1, -1.0
        while safest < enough and not flight.run(1):
            safety = min(danger.cost_to(flight.last + part) for part in body)
            if safety > safest:
                end, safest = flight.last, safety
        if end < 0 or (safest < enough and not partial):
            return NO_PATH
        status = Status.PARTIAL if safest < enough else Status.FOUND
        return Path(status, flight.cost_to(end), flight.trace(end))
