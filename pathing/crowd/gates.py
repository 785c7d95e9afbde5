"""Spreads a group over several gates, when queueing at the nearest would take longer.

A *gate* is the narrowest part of the group's way. Closing it and searching again gives the next
way, with a gate of its own. Each member then takes the way that gets it there soonest, counting
the queue of those who have chosen before it.
"""

import math
from dataclasses import dataclass
from typing import TypeVar

from ..kernels.crowd.narrows import narrowest
from ..slicing import Sliced
from .flow import Flow

MOST_WAYS = 4
WIDEST_GATE = 8  # cells
# Another search is worth its time only for a queue of this many steps, and this part of the trip.
SHORTEST_QUEUE, LEAST_DELAY = 12, 0.15

Member = TypeVar("Member")


@dataclass
class _Gate:
    cells: list[int]
    headway: float
    """The cost that each agent in its queue adds for the next."""
    last_arrival: float = 0.0


def share_gates(flow: Flow, starts: dict[Member, int]) -> Sliced[dict[Member, Flow]]:
    """The flow for each member, in the order of their arrival. Give them nearest first."""
    typical = list(starts.values())[len(starts) // 2]
    flows, gates = yield from _find_ways(flow, typical, len(starts))
    if len(flows) == 1:
        return dict.fromkeys(starts, flow)
    arrivals, chosen = dict.fromkeys(starts, math.inf), dict.fromkeys(starts, flow)
    for member, start in starts.items():
        most = (yield from flow.cost(start)) + len(starts) * gates[0].headway
        queues: list[_Gate] = []
        for way in flows:
            if (cost := (yield from way.cost(start, most))) < math.inf:
                cells = set(way.follow(start, 0))
                passed = [gate for gate in gates if not cells.isdisjoint(gate.cells)]
                arrival = max([cost, *(gate.last_arrival + gate.headway for gate in passed)])
                if arrival < arrivals[member]:
                    arrivals[member], chosen[member], queues = arrival, way, passed
        for gate in queues:
            gate.last_arrival = arrivals[member]
        yield
    return {member: chosen[member] for member in sorted(chosen, key=arrivals.__getitem__)}


def _find_ways(flow: Flow, start: int, count: int) -> Sliced[tuple[list[Flow], list[_Gate]]]:
    """The flows that `count` agents from this start might share, and the gates on them."""
    graph, flows = flow.graph, [flow]
    gates: list[_Gate] = []
    cheapest = yield from flow.cost(start)
    while cells := narrowest(graph.move_table, flow.follow(start, 0)[:-1], WIDEST_GATE):
        gates.append(_Gate(cells, graph.flat_costs[cells[0]] / len(cells)))
        closed = [cell for gate in gates for cell in gate.cells]
        delay = count * gates[0].headway
        is_slow = count >= SHORTEST_QUEUE * len(closed) and delay >= LEAST_DELAY * cheapest
        if not is_slow or len(flows) == MOST_WAYS:
            break
        flow = Flow(graph)
        yield from flow.begin(flows[0].centre, closed)
        if (yield from flow.cost(start, cheapest + delay)) == math.inf:
            break
        flows.append(flow)
    return flows, gates
