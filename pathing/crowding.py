"""Following a route as one of a crowd, which decides each step (see `kernels/crowd.py`)."""

import math
from collections.abc import Iterator
from typing import cast

import numpy as np

from .coordinates import Point
from .follower import Follower, Listener
from .graph import Graph
from .kernels.agenda import News
from .kernels.buffers import floats, ints
from .kernels.crowd import Crowd
from .kernels.member import Member
from .layouts import Layout
from .places import by_walking_distance
from .route import Route
from .slicing import finish


class Crowding(Follower):
    exclusive = True

    def __init__(
        self, listener: Listener, graph: Graph, layout: Layout, size: int, crowd: Crowd
    ) -> None:
        super().__init__(listener, graph, layout, size, smooth=False)
        self._crowd = crowd
        self.member = Member(self.walker, graph.board, size, self.centre)
        self._barred = False
        self._is_new = True
        self._step: tuple[int, int] | None = None  # the one that it was on, on another grid

    @staticmethod
    def of(member: Member) -> "Crowding":
        return cast(Crowding, member.walker.owner)

    def succeed(self, old: Follower) -> None:
        """Keep the step that it was on. By position alone, two might be given the same cell."""
        super().succeed(old)
        assert isinstance(old, Crowding)
        self.member.pushable, self._is_new = old.member.pushable, False
        ends = old.member.source, old.member.cell
        cells = [old.graph.cell(index) for index in ends]
        source, index = map(self.graph.index, cells)
        if all(map(self.graph.contains, cells)) and (
            [self.centre(source), self.centre(index)] == [*map(old.centre, ends)]
        ):
            self._step = source, index

    def place(self, point: Point) -> None:
        """If somebody is there already, it goes to the nearest cell with room."""
        lattice, member, crowd = self.graph.board.lattice, self.member, self._crowd
        self.leave()
        self.walker.x, self.walker.y = point
        self.route = member.group = None
        step, self._step = self._step, None
        is_new, self._is_new = self._is_new, False
        if step or self.graph.contains(self.cell()):
            source, index = step or (self.graph.index(self.cell()),) * 2
            x, y = self.off_centre(index) if point != self.centre(index) else (0, 0)
            if crowd.enter(member, index, x, y, point):
                member.source = source
                return self._take_root()
        # A new agent can be refused. One that exists has to be somewhere, even in a wall.
        for index in self._cells_near(walls_too=not is_new):
            if crowd.enter(member, index, 0, 0, self.centre(index)):
                return self._take_root()
        raise ValueError(f"the {lattice.width} by {lattice.height} grid has no room for an agent")

    def leave(self) -> None:
        if self.member.cell >= 0:
            self._crowd.leave(self.member)

    def anchor(self) -> int | None:
        return None if self.member.is_walled_in() else self.member.cell

    def step_out(self, index: int) -> None:
        self.member.exit = index

    def recover(self) -> None:
        self._crowd.recover(self.member)

    def redirect(self) -> None:
        self.member.on_errand, self.member.group, self._barred = False, None, False

    def hold(self) -> None:
        if self._barred and self.member.on_errand and self.route is None:
            return  # it can't get on anyway, and so it keeps its rank
        self.route, self.member.rooted, self.member.group = None, False, None
        self.member.stay()
        self._crowd.agenda.set_off(self.member, False)

    def stop(self) -> None:
        """It finishes the step that it is on, since others have planned round that."""
        self._barred = False
        self.hold()
        self._take_root()

    def adopt(self, route: Route) -> bool:
        start = route.index(self.member.cell)
        if start is None or self.anchor() is None:
            return False
        self._show(route, start)
        self.member.set_way(ints(route.cells), floats(route.remaining), start)
        self.member.rooted = True
        self._crowd.agenda.set_off(self.member, True)
        return True

    def resume(self) -> None:
        self.member.group = self.listener.comrades()
        self._crowd.agenda.resume(self.member)

    def progress(self) -> int:
        return self.member.index

    def waypoint_index(self) -> int:
        return max(self.member.index - self.start, 0)

    def next_point(self) -> Point:
        member = self.member
        return self.centre(member.way(0 if member.stepping else min(member.steps_left(), 1)))

    def obstacles(self) -> list[int]:
        """Once a post has barred its way, the cells where it would touch any."""
        width, size = self.graph.width, self.size
        return [
            post.cell + y * width + x
            for post in (self._crowd.members if self._barred else ())
            if post is not self.member and post.is_post_to(self.member)
            for y in range(max(1 - size, -(post.cell // width)), post.size)
            for x in range(max(1 - size, -(post.cell % width)), post.size)
        ]

    def on_post_left(self) -> None:
        """If posts had shut it off from its goal, the way may be open now."""
        if self._barred and self.route is not None and not self.route.reaches:
            self.listener.on_astray()

    def retrace(self) -> None:
        """Make its route the way that it was handed in a trade."""
        member = self.member
        cells = np.array([member.way(steps) for steps in range(member.steps_left() + 1)], np.intc)
        route = finish(Route.along(self, self.graph.cell(member.goal()), cells, reaches=True))
        self._show(route, 0)
        member.set_way(ints(cells), floats(route.remaining), 0)
        self.listener.on_traded(route.goal, member.on_errand)

    def report(self, news: News, detail: object, route: Route | None) -> None:
        if route is not self.route or self.member.cell < 0:
            return
        if news is News.WAYPOINT:
            self.listener.on_waypoint(self.centre(cast(int, detail)))
        elif news is News.LINK:
            self.listener.on_link(*map(self.centre, cast(tuple[int, int], detail)))
        elif news is News.ARRIVED:
            self.listener.on_end()
        elif news is News.STRANDED:
            self.listener.on_stuck()
        elif self.listener.finished:  # it was only going back to its place
            self.stop()
            if self.anchor() is None:
                self.listener.on_astray()
        elif news is News.BARRED:
            self.route, self._barred = None, True
            self.listener.on_astray()
        elif not self.listener.is_redirected():
            self.stop()
            self.listener.on_stuck()

    def _take_root(self) -> None:
        """Make this the place that it comes back to, unless somebody else is bound for it."""
        self.member.rooted = self.listener.claim(self.member.cell)

    def _cells_near(self, walls_too: bool) -> Iterator[int]:
        """Those it could walk to, then the other open ones, then the walls."""
        graph, (x, y) = self.graph, self.cell()
        if (here := self.open_index((x, y))) is not None:
            yield from by_walking_distance(graph, here)
        height, width = graph.height - self.size + 1, graph.width - self.size + 1
        farthest = math.hypot(abs(x) + width, abs(y) + height)
        for is_open in (True, False) if walls_too else (True,):
            inner, outer = -1, 8
            while inner < farthest:  # in widening rings, so that a large grid costs no more
                rows, columns = np.meshgrid(
                    np.arange(max(y - outer, 0), min(y + outer + 1, height)),
                    np.arange(max(x - outer, 0), min(x + outer + 1, width)),
                )
                distances = np.hypot(columns - x, rows - y)
                wanted = (inner < distances) & (distances <= outer)
                wanted &= (graph.costs[rows, columns] > 0) == is_open
                cells = (rows * graph.width + columns)[wanted]
                yield from map(int, cells[np.argsort(distances[wanted], kind="stable")])
                inner, outer = outer, 4 * outer
