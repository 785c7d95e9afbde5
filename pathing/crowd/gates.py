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
class _Way:
    flow: Flow
    gate: set[int]
    headway: float
    """The cost that each agent in its queue adds for the next."""
    last_arrival: float = 0.0


def share_gates(flow: Flow, starts: dict[Member, int]) -> Sliced[dict[Member, Flow]]:
    """The flow for each member, in the order of their arrival. Give them nearest first."""
    typical = list(starts.values())[len(starts) // 2]
    ways, most_delay = yield from _find_ways(flow, typical, len(starts))
    if len(ways) == 1:
        return dict.fromkeys(starts, flow)
    arrivals, chosen = {}, {}
    for member, start in starts.items():
        most = (yield from flow.cost(start)) + most_delay
        best, queues, arrivals[member] = ways[0], False, math.inf
        for way in ways:
            arrival = yield from way.flow.cost(start, most)
            passes_gate = arrival < math.inf and not way.gate.isdisjoint(way.flow.follow(start, 0))
            if passes_gate:
                arrival = max(arrival, way.last_arrival + way.headway)
            if arrival < arrivals[member]:
                best, queues, arrivals[member] = way, passes_gate, arrival
        if queues:
            best.last_arrival = arrivals[member]
        chosen[member] = best.flow
        yield
    return {member: chosen[member] for member in sorted(chosen, key=arrivals.__getitem__)}


def _find_ways(flow: Flow, start: int, count: int) -> Sliced[tuple[list[_Way], float]]:
    """The ways from a start that `count` agents might share, and the longest wait at the first."""
    graph, ways, width = flow.graph, [], 0
    cheapest, most_delay = (yield from flow.cost(start)), 0.0
    while (yield from flow.cost(start, cheapest + most_delay)) < math.inf:
        gate = narrowest(graph.move_table, flow.follow(start, 0)[:-1], WIDEST_GATE)
        headway = graph.flat_costs[gate[0]] / len(gate) if gate else 0.0
        ways.append(_Way(flow, set(gate), headway))
        most_delay, width = count * ways[0].headway, width + len(gate)
        is_slow = gate and count / width >= SHORTEST_QUEUE and most_delay >= LEAST_DELAY * cheapest
        if not is_slow or len(ways) == MOST_WAYS:
            break
        centre, closed, flow = flow.centre, flow.closed + gate, Flow(graph)
        yield from flow.begin(centre, closed)
    return ways or [_Way(flow, set(), 0)], most_delay
