"""Plans for agents within a budget, moves them, and emits their signals, once a frame."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from ..coordinates import Point, as_amount, as_point
from ..crowd.groups import FEWEST_TO_SHARE, Group
from ..grid import Grid, Profile
from ..grid.graphs import as_size
from ..grid.profile import as_profile
from ..kernels.buffers import floats
from ..kernels.motion.walker import Walker, write_positions
from ..motion.driver import Report
from ..motion.settings import Settings
from ..search.stats import Stats
from ..signals import Signal
from .agent import Agent
from .movers import Movers
from .navigator import Navigator
from .request_queue import Request, RequestQueue

# A crowd goes through a long frame in parts of half a second. Any time beyond this many is dropped.
_MOST_PARTS = 2000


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
        self._walkers: dict[Agent, Walker] = {}  # so that `positions` is one compiled loop
        self._reports: deque[Report] = deque()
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
        return self._movers.grid

    @grid.setter
    def grid(self, grid: Grid) -> None:
        if not isinstance(grid, Grid):
            raise TypeError(f"a PathService needs a Grid, not {type(grid).__name__}")
        if sum(a.size**2 for a in self._agents if a.avoidance_enabled) > grid.costs.size:
            raise ValueError(f"the {grid.width} by {grid.height} grid has no room for the agents")
        # Everybody is placed before anybody is moved over, so that an error changes nothing.
        movers, placed = Movers(grid, self._reports.append), []
        for agent, navigator in self._agents.items():
            motion, driver = movers.add(navigator.settings, navigator)
            driver.take_over(navigator.body.position, navigator.driver.reserved_step())
            placed.append((agent, navigator, motion, driver))
        self._movers, self._version = movers, grid.version
        self._queue.clear()
        for agent, navigator, motion, driver in placed:
            navigator.driver.stop()  # or it might still report on its old route
            navigator.order.drop_itinerary()  # its cells were the old grid's
            navigator.attach(motion, driver, movers.near_side)
            self._walkers[agent] = motion.walker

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
        profile: Profile | None = None,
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
        cell_size = self.grid.layout.size
        settings = Settings(
            speed=None if speed is None else as_amount(speed, "speed"),
            profile=as_profile(profile),
            size=as_size(size),
            smooth=bool(smooth),
            slowed_by_terrain=bool(slowed_by_terrain),
            avoidance_enabled=bool(avoidance_enabled),
            pushable=bool(pushable),
            path_desired_distance=min(cell_size) / 4,
            target_desired_distance=min(cell_size) / 4,
            path_max_distance=max(cell_size),
        )
        navigator = Navigator(settings, self._queue, self._reports.append, self.signal_type)
        motion, driver = self._movers.add(settings, navigator)
        try:
            motion.body.check_on_grid(point)
            driver.place(point)
        except ValueError:
            self._movers.remove(motion.body)
            raise
        navigator.attach(motion, driver, self._movers.near_side)
        agent = Agent(navigator, self._refit)
        self._agents[agent], self._walkers[agent] = navigator, motion.walker
        return agent

    def remove_agent(self, agent: Agent) -> None:
        navigator = self._own(agent)
        navigator.remove()
        self._movers.remove(navigator.body)
        del self._agents[agent], self._walkers[agent]

    def move_group(self, agents: Iterable[Agent], point: Point) -> None:
        """Send each agent to a cell of its own, near the point by walking distance."""
        point = as_point(point, "the group's target")
        members = [self._own(agent) for agent in dict.fromkeys(agents)]
        if len(members) == 1:
            members[0].set_target(point)
        elif members and _have_order(members, point):
            # They keep their places. If all have finished, they signal again.
            if all(member.order.is_over for member in members):
                for member in members:
                    member.set_target(member.order.target or point)
        elif members:
            group = Group(members, point, self._movers.places, self.stats)
            for member in members:
                member.join(group)
                if len(members) < FEWEST_TO_SHARE:
                    member.go_alone()
            self._queue.add(group.plan)

    def update(self, dt: float) -> None:
        """Plan within the budget, move the agents on by `dt` seconds, and emit their signals."""
        dt = as_amount(dt, "dt")
        if self._updating:
            raise RuntimeError("update() can't be called from a signal's callback")
        self._updating = True
        try:
            self._deliver()  # what was left when a callback raised
            self._plan(self._budget_ms)
            time_left = self._movers.advance(dt)
            self._deliver()
            for _ in range(_MOST_PARTS):
                if not time_left:
                    break
                self._plan(None if self._budget_ms is None else 0)
                time_left = self._movers.crowd.advance(time_left)
                self._deliver()
        finally:
            self._updating = False

    def _refit(self, agent: Agent, settings: Settings) -> None:
        """Give an agent new parts, as another kind of mover. If that fails, it stays as it was."""
        navigator, movers = self._agents[agent], self._movers
        movers.grid.graphs.get(settings.size, settings.profile)  # raises if the layout has none
        point, ends = navigator.body.position, navigator.driver.reserved_step()
        navigator.driver.stop()  # or it might still report on its old route
        movers.crowd.halt(navigator.body.walker)
        movers.remove(navigator.body)
        for tried in settings, navigator.settings:
            motion, driver = movers.add(tried, navigator)
            with suppress(ValueError):
                driver.take_over(point, ends)
                break
            movers.remove(motion.body)
        navigator.settings, self._walkers[agent] = tried, motion.walker
        navigator.attach(motion, driver, movers.near_side, is_same_grid=True)
        if tried is not settings:
            raise ValueError(f"the crowd has no room for an agent of size {settings.size}")

    def _plan(self, budget_ms: float | None) -> None:
        """Bring routes up to date with the grid, before anybody moves."""
        self._notice_edits()
        if self._movers.crowd.has_knots():
            self._queue.run_beside(self._movers.crowd.untie_knots)
        self._queue.run(budget_ms, self._movers.graphs)
        self._deliver()
        self._notice_edits()  # a callback may have made some

    def _deliver(self) -> None:
        """Run the reports that wait, and so the game's callbacks."""
        while self._reports:
            self._reports.popleft()()

    def _notice_edits(self) -> None:
        if self._version != self.grid.version:
            self._version = self.grid.version
            self._movers.warn_of_edit()
            self._queue.sweep(self._rechecks())

    def _rechecks(self) -> Iterator[Request]:
        for navigator in list(self._agents.values()):
            if request := navigator.recheck():
                yield request

    def _own(self, agent: Agent) -> Navigator:
        if agent not in self._agents:
            raise ValueError(f"{agent!r} isn't one of this service's agents")
        return self._agents[agent]


def _have_order(members: list[Navigator], point: Point) -> bool:
    """Whether all are in one group already, that was sent to the same cell."""
    group, cell_at = members[0].order.group, members[0].body.cell_at
    return (
        group is not None
        and cell_at(group.point) == cell_at(point)
        and all(member.order.group is group for member in members)
    )
