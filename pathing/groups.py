"""Sends many agents to one point: a place for each, and one flood that leads them all there."""

import math
from collections.abc import Iterator
from itertools import count

import numpy as np

from .coordinates import Point
from .graph import Graph
from .kernels.buffers import floats, ints
from .kernels.flood import Flood
from .navigator import Navigator
from .path import Status
from .places import Places, by_walking_distance
from .planning import plan, plan_toward
from .request_queue import Stats
from .route import Route
from .slicing import SLICE, Sliced

# Fewer agents than this search sooner one by one than a flood could reach them.
FEWEST_TO_SHARE = 8


class Group:
    """One order. Its members wait for `plan` to hand each a route or send it off by itself."""

    def __init__(
        self, members: list[Navigator], point: Point, places: Places, stats: Stats
    ) -> None:
        self.members, self.point, self._places, self._stats = members, point, places, stats

    def plan(self) -> Sliced[None]:
        members = [member for member in self.members if member.group is self and member.awaiting]
        # Large bodies go first, while there is still room for them.
        for size in sorted({member.follower.size for member in members}, reverse=True):
            left = [member for member in members if member.follower.size == size]
            while len(left := [m for m in left if self._start(m) is not None]) >= FEWEST_TO_SHARE:
                left = yield from self._lead(left)
        for member in members:
            if member.group is self and member.awaiting:
                member.go_alone()

    def _lead(self, members: list[Navigator]) -> Sliced[list[Navigator]]:
        """Serve the first member, and all who can get where it can. Gives the others."""
        first, start = members[0].follower, self._start(members[0])
        graph, aim = first.graph, first.cell_at(self.point)
        version = graph.version
        assert start is not None
        path = yield from plan_toward(graph, start, aim, SLICE)
        if not path:
            return []
        flow = _Flow(graph)
        yield from flow.begin(graph.index(path[-1]))
        self._stats.searches += 1
        # Where it fell short, one from above a ledge might get nearer: those aren't its to lead.
        onward = None
        if path.status != Status.FOUND and graph.board.has_one_way:
            onward = _Flow(graph, inward=False)
            yield from onward.begin(start)
        costs = {}
        for member in members:
            if (start := self._start(member)) is not None:
                apart = onward is not None and (yield from onward.cost(start)) == math.inf
                costs[member] = math.inf if apart else (yield from flow.cost(start))
            yield
        led = sorted((m for m in costs if costs[m] < math.inf), key=costs.__getitem__)
        places = yield from self._gather(flow, len(led), first.size)
        try:
            reach = 0.0
            for place in places:
                cost = yield from flow.cost(place)
                reach = max(reach, cost if cost < math.inf else 0)
            if places and (start := self._start(led[len(led) // 2])) is not None:
                # The first to come go deepest, so that they bar nobody's way.
                gate = graph.cell(flow.follow(start, reach)[-1])
                distance = graph.board.lattice.squared_distance
                places.sort(key=lambda place: -distance(*graph.cell(place), *gate))
            for member, place in zip(led, places, strict=False):
                route = yield from self._route(member, flow, place, 2 * reach)
                self._places.release((self, place))
                if route is not None and self._start(member) is not None:
                    found, stale = path.status == Status.FOUND, version != graph.version
                    member.take_place(self, route, found, stale)
                yield
        finally:
            for place in places:
                self._places.release((self, place))
        return [member for member in members[1:] if costs.get(member) == math.inf]

    def _gather(self, flow: "_Flow", wanted: int, size: int) -> Sliced[list[int]]:
        places: list[int] = []
        for looked, index in zip(count(1), by_walking_distance(flow.graph, flow.centre)):
            if len(places) == wanted:
                break
            if self._places.claim(index, size, (self, index)):
                places.append(index)
            if looked % 8 == 0:
                yield
        return places

    def _route(
        self, member: Navigator, flow: "_Flow", place: int, reach: float
    ) -> Sliced[Route | None]:
        """The flow's way until it is near, then a short search of its own."""
        graph, start = flow.graph, self._start(member)
        if start is None or (yield from flow.cost(start)) == math.inf:
            return None
        shared = flow.follow(start, reach)
        rest = yield from plan(graph, shared[-1], [place], None, SLICE)
        if not rest:
            return None
        cells = np.concatenate([shared[:-1], np.asarray(rest) @ (1, graph.width)]).astype(np.intc)
        return (yield from Route.along(member.follower, graph.cell(place), cells, reaches=True))

    def _start(self, member: Navigator) -> int | None:
        """A member that has been given a newer order still gets this one's route meanwhile."""
        return member.follower.anchor() if member.awaiting else None


class _Flow:
    """A flood toward one cell, or out from it, that spreads only as far as it is asked about."""

    def __init__(self, graph: Graph, inward: bool = True) -> None:
        self.graph = graph
        self._costs = np.empty(graph.board.size)
        self._parents = ints(np.empty(graph.board.size, np.intc))
        self._flood = Flood(graph.board, floats(self._costs), self._parents, inward)
        self._over = False

    def begin(self, centre: int) -> Iterator[None]:
        for first in range(0, len(self._costs), 1 << 15):
            self._costs[first : first + (1 << 15)] = math.inf
            yield
        self.centre = centre
        self._flood.start_at(centre)

    def cost(self, index: int) -> Sliced[float]:
        while not self._over and self._costs[index] > self._flood.settled():
            self._over = self._flood.run(2 * SLICE)
            yield
        return float(self._costs[index])

    def follow(self, index: int, until: float) -> list[int]:
        """The cells from one to the first that costs no more than `until`."""
        cells, costs = [index], floats(self._costs)
        while until < costs[index] < math.inf:
            index = self._parents[index]
            cells.append(index)
        return cells
