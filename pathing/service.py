"""Plans for agents within a budget, moves them, and emits their signals, once a frame."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import cast

import numpy as np
from numpy.typing import NDArray

from .agent import Agent
from .coordinates import Point, as_amount, as_point
from .crowding import Crowding
from .follower import Distances, Follower
from .grid import Grid
from .groups import FEWEST_TO_SHARE, Group
from .kernels.agenda import News
from .kernels.buffers import floats
from .kernels.crowd import Crowd
from .kernels.walker import Walker, advance_all, endangered, write_positions
from .navigator import Navigator
from .places import Places
from .request_queue import Request, RequestQueue, Stats
from .signals import Signal
from .steering import Steering
from .walking import Walking

# In seconds. One who arrives bars the way until its signals are out, so long frames are split.
_LONGEST_CROWD_FRAME = 0.5


class PathService:
    """`budget_ms` is the most that one `update` spends on planning; None plans everything.

    >>> service = PathService(Grid.from_text("...."))
    >>> agent = service.add_agent((0.5, 0.5), speed=2)
    >>> agent.target_position = (3.2, 0.9)
    >>> service.update(1.0)
    >>> agent.position
    (2.5, 0.5)
    """

    signal_type: type[Signal] = Signal
    """What new agents' signals are made of. A scripting layer can watch connections through it."""

    def __init__(self, grid: Grid, budget_ms: float | None = 2.0) -> None:
        self._queue = RequestQueue()
        self._agents: dict[Agent, Navigator] = {}
        self._deferred: deque[Callable[[], None]] = deque()
        self._updating = False
        self.budget_ms = budget_ms
        self.grid = grid

    @property
    def budget_ms(self) -> float | None:
        return self._budget_ms

    @budget_ms.setter
    def budget_ms(self, budget: float | None) -> None:
        self._budget_ms = None if budget is None else as_amount(budget, "budget_ms")

    @property
    def grid(self) -> Grid:
        """Given another, agents keep their positions and targets in the world, and re-plan."""
        return self._grid

    @grid.setter
    def grid(self, grid: Grid) -> None:
        if not isinstance(grid, Grid):
            raise TypeError(f"a PathService needs a Grid, not {type(grid).__name__}")
        # Find what this grid can't take before anything is changed.
        graphs = {agent.size: grid._graph(agent.size) for agent in self._agents}
        if sum(a.size**2 for a in self._agents if a.avoidance_enabled) > grid.costs.size:
            raise ValueError(f"the {grid.width} by {grid.height} grid has no room for the agents")
        self._graphs = graphs
        self._grid, self._version = grid, grid.version
        self._crowd, self._places = Crowd(grid._lattice), Places(grid.width)
        self._queue.clear()
        for agent, navigator in self._agents.items():
            old = navigator.follower
            new = self._follower(
                navigator, agent.speed, agent.size, agent.avoidance_enabled, old.smooth
            )
            new.succeed(old)
            navigator.attach(new, self._places, old.position)
        self._list_followers()

    @property
    def agents(self) -> list[Agent]:
        """In the order in which they were added."""
        return list(self._agents)

    @property
    def positions(self) -> NDArray[np.float64]:
        """A new (n, 2) array of every agent's position, in the order of `agents`."""
        positions = np.empty((len(self._walkers), 2))
        write_positions(self._walkers, floats(positions))
        return positions

    @property
    def stats(self) -> Stats:
        return self._queue.stats

    def add_agent(
        self,
        point: Point,
        speed: float | None = None,
        *,
        size: int = 1,
        avoidance_enabled: bool = False,
        pushable: bool = True,
        smooth: bool = False,
        slowed_by_terrain: bool = False,
    ) -> Agent:
        """With a `speed`, in world units a second, `update` moves it. With None, the game does.

        Agents with `avoidance_enabled` keep clear of one another, and while idle make way if
        `pushable`. `smooth` walks straight lines across open ground. `slowed_by_terrain` divides
        its speed by the cost of the cell that it is stepping into.
        """
        point = as_point(point, "an agent's position")
        cell_size = self._grid.layout.size
        distances = Distances(min(cell_size) / 4, min(cell_size) / 4, max(cell_size))
        navigator = Navigator(self._queue, self._deferred.append, distances, self.signal_type)
        follower = self._follower(navigator, speed, size, avoidance_enabled, smooth)
        follower.walker.slowed = bool(slowed_by_terrain)
        follower.check_on_grid(point)
        navigator.attach(follower, self._places, point)
        agent = Agent(navigator)
        agent.pushable = pushable
        self._agents[agent] = navigator
        self._list(follower)
        return agent

    def remove_agent(self, agent: Agent) -> None:
        navigator = self._own(agent)
        navigator.remove()
        del self._agents[agent]
        follower = navigator.follower
        self._walkers.remove(follower.walker)
        if isinstance(follower, Steering):
            self._steered.remove(follower)
        elif isinstance(follower, Walking):
            self._moved.remove(follower.walker)

    def move_group(self, agents: Iterable[Agent], point: Point) -> None:
        """Send each agent to a cell of its own, near the point by walking distance."""
        point = as_point(point, "the group's target")
        members = [self._own(agent) for agent in dict.fromkeys(agents)]
        if len(members) == 1:
            members[0].set_target(point)
        elif members and self._have_order(members, point):
            if all(member.finished for member in members):
                for member in members:
                    member.set_target(member.target or point)
        elif members:
            group = Group(members, point, self._places, self.stats)
            for member in members:
                member.join(group, point, shared=len(members) >= FEWEST_TO_SHARE)
            self._queue.add(group.plan)

    def update(self, dt: float) -> None:
        """Plan within the budget, move the agents on by `dt` seconds, and emit their signals."""
        dt = as_amount(dt, "dt")
        if self._updating:
            raise RuntimeError("update() can't be called from a signal's callback")
        self._updating = True
        try:
            self._run_deferred()  # what was left when a callback raised
            self._notice_edits()
            self._queue.run(self._budget_ms, self._graphs.values())
            self._run_deferred()
            self._notice_edits()
            for walker, halt in advance_all(self._moved, dt):
                walking = cast(Walking, walker.owner)
                self._deferred.append(partial(walking.report, halt, walking.route))
            left = self._advance_crowd(dt)
            self._deferred.extend(partial(steering.report, dt) for steering in self._steered)
            self._run_deferred()
            while left:
                self._notice_edits()
                left = self._advance_crowd(left)
                self._run_deferred()
        finally:
            self._updating = False

    def _advance_crowd(self, dt: float) -> float:
        """Gives the time that is left over."""
        part = min(dt, _LONGEST_CROWD_FRAME) if self._crowd.agenda.is_busy() else dt
        news = self._crowd.advance(part)
        # Trades come first: until they are booked, routes and targets are those of the wrong agent.
        traders = dict.fromkeys(Crowding.of(who) for kind, who, _ in news if kind is News.TRADED)
        for follower in traders:
            self._places.release(follower.listener)
        for follower in traders:
            follower.retrace()
        for kind, member, detail in news:
            if kind is not News.TRADED:
                follower = Crowding.of(member)
                self._deferred.append(partial(follower.report, kind, detail, follower.route))
        if self._crowd.post_left:
            self._crowd.post_left = False
            for member in self._crowd.members:
                Crowding.of(member).on_post_left()
        return dt - part

    def _have_order(self, members: list[Navigator], point: Point) -> bool:
        """Giving the same order again mustn't deal out the places afresh."""
        group, cell_at = members[0].group, members[0].follower.cell_at
        return (
            isinstance(group, Group)
            and cell_at(group.point) == cell_at(point)
            and all(member.group is group for member in members)
        )

    def _notice_edits(self) -> None:
        if self._version != self._grid.version:
            self._version = self._grid.version
            walkers = endangered(self._moved) + self._crowd.recover_all()
            for follower in [cast(Follower, walker.owner) for walker in walkers] + self._steered:
                cast(Navigator, follower.listener).on_edit()
            self._queue.sweep(self._rechecks())

    def _rechecks(self) -> Iterator[Request]:
        for navigator in list(self._agents.values()):
            if request := navigator.recheck():
                yield request

    def _run_deferred(self) -> None:
        while self._deferred:
            self._deferred.popleft()()

    def _own(self, agent: Agent) -> Navigator:
        if agent not in self._agents:
            raise ValueError(f"{agent!r} isn't one of this service's agents")
        return self._agents[agent]

    def _follower(
        self, navigator: Navigator, speed: float | None, size: int, avoiding: bool, smooth: bool
    ) -> Follower:
        graph = self._graphs[size] = self._grid._graph(size)
        follower: Follower
        if not avoiding:
            kind = Steering if speed is None else Walking
            follower = kind(navigator, graph, self._grid.layout, size, bool(smooth))
        elif smooth or speed is None:
            raise ValueError("avoidance_enabled needs a speed, and can't be combined with smooth")
        else:
            follower = Crowding(navigator, graph, self._grid.layout, size, self._crowd)
        follower.walker.speed = 0 if speed is None else as_amount(speed, "speed")
        return follower

    def _list_followers(self) -> None:
        self._walkers: list[Walker] = []
        self._moved: list[Walker] = []
        self._steered: list[Steering] = []
        for navigator in self._agents.values():
            self._list(navigator.follower)

    def _list(self, follower: Follower) -> None:
        self._walkers.append(follower.walker)
        if isinstance(follower, Steering):
            self._steered.append(follower)
        elif isinstance(follower, Walking):
            self._moved.append(follower.walker)
