"""Plans for agents within a budget, moves them, and emits their signals, once a frame."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import cast

import numpy as np
from numpy.typing import NDArray

from .agent import Agent
from .coordinates import Point, as_amount, as_point
from .follower import Distances, Follower
from .grid import Grid
from .kernels.buffers import floats
from .kernels.walker import Walker, advance_all, write_positions
from .navigator import Navigator
from .request_queue import RequestQueue, Stats
from .signals import Signal
from .steering import Steering
from .walking import Walking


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
        # Find a size that this grid can't take before anything is changed.
        self._graphs = {agent.size: grid._graph(agent.size) for agent in self._agents}
        self._grid, self._version = grid, grid.version
        for agent, navigator in self._agents.items():
            old = navigator.follower
            new = self._follower(navigator, agent.speed, agent.size, old.smooth, old.walker.slowed)
            navigator.attach(new, old.position)
            old.stop()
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
        smooth: bool = False,
        slowed_by_terrain: bool = False,
    ) -> Agent:
        """With a `speed`, in world units a second, `update` moves it. With None, the game does.

        `smooth` walks straight lines across open ground. `slowed_by_terrain` divides its speed
        by the cost of the cell that it is stepping into.
        """
        point = as_point(point, "an agent's position")
        cell_size = self._grid.layout.size
        distances = Distances(min(cell_size) / 4, min(cell_size) / 4, max(cell_size))
        navigator = Navigator(self._queue, self._deferred.append, distances, self.signal_type)
        follower = self._follower(navigator, speed, size, smooth, slowed_by_terrain)
        follower.check_on_grid(point)
        navigator.attach(follower, point)
        agent = Agent(navigator, size)
        self._agents[agent] = navigator
        self._list(follower)
        return agent

    def remove_agent(self, agent: Agent) -> None:
        navigator = self._own(agent)
        navigator.removed = True
        navigator.stop()
        del self._agents[agent]
        follower = navigator.follower
        self._walkers.remove(follower.walker)
        if isinstance(follower, Steering):
            self._steered.remove(follower)
        else:
            self._moved.remove(follower.walker)

    def move_group(self, agents: Iterable[Agent], point: Point) -> None:
        point = as_point(point, "the group's target")
        for navigator in [self._own(agent) for agent in agents]:
            navigator.set_target(point)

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
            self._deferred.extend(partial(steering.report, dt) for steering in self._steered)
            self._run_deferred()
        finally:
            self._updating = False

    def _notice_edits(self) -> None:
        if self._version != self._grid.version:
            self._version = self._grid.version
            for navigator in self._agents.values():
                navigator.on_edit()

    def _run_deferred(self) -> None:
        while self._deferred:
            self._deferred.popleft()()

    def _own(self, agent: Agent) -> Navigator:
        if agent not in self._agents:
            raise ValueError(f"{agent!r} isn't one of this service's agents")
        return self._agents[agent]

    def _follower(
        self, navigator: Navigator, speed: float | None, size: int, smooth: bool, slowed: bool
    ) -> Follower:
        graph = self._graphs[size] = self._grid._graph(size)
        kind = Steering if speed is None else Walking
        follower = kind(navigator, graph, self._grid.layout, size, bool(smooth))
        follower.walker.speed = 0 if speed is None else as_amount(speed, "speed")
        follower.walker.slowed = bool(slowed)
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
        else:
            self._moved.append(follower.walker)
