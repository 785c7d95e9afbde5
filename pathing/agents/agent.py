"""The handle through which a game directs one agent. The names are NavigationAgent2D's."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from ..coordinates import Cell, Point, as_amount, as_point
from ..grid import Profile
from ..grid.graphs import as_size
from ..grid.profile import as_profile
from ..motion.settings import Settings
from ..search.path import NO_PATH, Path, Status
from .navigator import Navigator
from .order import GoalKind, State


class Agent:
    """Made by `PathService.add_agent`. Points are in world units, and are the body's centre."""

    # So that a misspelt name, such as `agent.target = point`, is an error.
    __slots__ = (
        "__weakref__",
        "_navigator",
        "_refit",
        "link_reached",
        "navigation_finished",
        "path_changed",
        "target_reached",
        "user_data",
        "waypoint_reached",
    )

    def __init__(self, navigator: Navigator, refit: Callable[["Agent", Settings], None]) -> None:
        self._navigator, self._refit = navigator, refit
        self.user_data: Any = None
        """For the game's own use, such as the sprite that it moves."""
        self.path_changed = navigator.path_changed
        self.waypoint_reached = navigator.waypoint_reached
        self.link_reached = navigator.link_reached
        self.target_reached = navigator.target_reached
        self.navigation_finished = navigator.navigation_finished

    @property
    def position(self) -> Point:
        """Assigning it teleports the agent or, if `speed` is None, says where the body is."""
        walker = self._navigator.body.walker
        return walker.x, walker.y

    @position.setter
    def position(self, point: Point) -> None:
        navigator, point = self._active(), as_point(point, "position")
        if self.speed is None:
            navigator.driver.place(point)
        else:
            navigator.body.check_on_grid(point)
            navigator.teleport(point)

    @property
    def target_position(self) -> Point | None:
        """Where it was sent. Assigning it asks for a route, which `update` then plans."""
        return self._navigator.order.target

    @target_position.setter
    def target_position(self, point: Point) -> None:
        self._active().set_target(as_point(point, "target_position"))

    @property
    def velocity(self) -> Point:
        walker = self._navigator.body.walker
        return walker.velocity_x, walker.velocity_y

    @property
    def speed(self) -> float | None:
        """World units a second, or None if the game moves the body."""
        return self._navigator.settings.speed

    @speed.setter
    def speed(self, speed: float) -> None:
        if self.speed is None:
            raise ValueError("this agent was added with speed=None, so the game moves it")
        self._active().settings.speed = as_amount(speed, "speed")
        self._navigator.driver.apply_settings()

    @property
    def avoidance_enabled(self) -> bool:
        return self._navigator.settings.avoidance_enabled

    @avoidance_enabled.setter
    def avoidance_enabled(self, enabled: bool) -> None:
        self._become(avoidance_enabled=bool(enabled))

    @property
    def smooth(self) -> bool:
        return self._navigator.settings.smooth

    @smooth.setter
    def smooth(self, smooth: bool) -> None:
        self._become(smooth=bool(smooth))

    @property
    def profile(self) -> Profile | None:
        """Given another, it re-plans; and leaves its cell, if it can no longer stand there."""
        return self._navigator.settings.profile

    @profile.setter
    def profile(self, profile: Profile | None) -> None:
        self._become(profile=as_profile(profile))

    @property
    def pushable(self) -> bool:
        """With avoidance: whether it makes way for others while it is idle."""
        return self._navigator.settings.pushable

    @pushable.setter
    def pushable(self, pushable: bool) -> None:
        self._navigator.settings.pushable = bool(pushable)
        self._navigator.driver.apply_settings()

    @property
    def size(self) -> int:
        return self._navigator.settings.size

    @size.setter
    def size(self, size: int) -> None:
        self._become(size=as_size(size))

    @property
    def cell(self) -> Cell:
        """The cell that it stands in; for a large body, the top left one."""
        return self._navigator.driver.cell()

    @property
    def path(self) -> Path:
        """The route that it is following, from where it joined it. Empty if it has none."""
        motion = self._navigator.motion
        if (route := motion.route) is None:
            return NO_PATH
        found = route.reaches and self._navigator.order.goal_kind is GoalKind.TARGET
        cells = motion.graph.pairs(route.cells[motion.start :])
        cost = route.cost_from(motion.graph, motion.start)
        return Path(Status.FOUND if found else Status.PARTIAL, cost, cells)

    @property
    def path_desired_distance(self) -> float:
        """With `speed=None`: how near a waypoint counts as reaching it."""
        return self._navigator.settings.path_desired_distance

    @path_desired_distance.setter
    def path_desired_distance(self, distance: float) -> None:
        self._navigator.settings.path_desired_distance = as_amount(
            distance, "path_desired_distance"
        )

    @property
    def target_desired_distance(self) -> float:
        """Once this is assigned, it has arrived when it is this near its target."""
        return self._navigator.settings.target_desired_distance

    @target_desired_distance.setter
    def target_desired_distance(self, distance: float) -> None:
        self._navigator.set_range(as_amount(distance, "target_desired_distance"))

    @property
    def path_max_distance(self) -> float:
        """With `speed=None`: how far the body may stray before it gets a new route."""
        return self._navigator.settings.path_max_distance

    @path_max_distance.setter
    def path_max_distance(self, distance: float) -> None:
        self._navigator.settings.path_max_distance = as_amount(distance, "path_max_distance")

    def follow(self, path: Iterable[Cell]) -> None:
        """Walk exactly these cells, from where they pass its own. It looks for no better way."""
        self._active().follow(path)

    def stop(self) -> None:
        """Stand still and forget the target. No signal fires."""
        if self._navigator.order.state is not State.REMOVED:
            self._navigator.stop()

    def get_next_path_position(self) -> Point:
        """The waypoint to head for, or its own position if it has nowhere to go just now."""
        return self._navigator.driver.next_point()

    def get_final_position(self) -> Point:
        """Where its route ends, or its own position if it has none."""
        motion = self._navigator.motion
        return self.position if motion.route is None else motion.waypoint(-1)

    def get_current_navigation_path(self) -> list[Point]:
        """Every waypoint of its route, those already passed too."""
        motion = self._navigator.motion
        return [] if motion.route is None else [(x, y) for x, y in motion.waypoints.tolist()]

    def get_current_navigation_path_index(self) -> int:
        """Which of those it is heading for."""
        motion = self._navigator.motion
        return 0 if motion.route is None else motion.walker.index

    def get_path_length(self) -> float:
        """The length of its whole route, in world units, from waypoint to waypoint."""
        return math.fsum(math.dist(*line) for line in pairwise(self.get_current_navigation_path()))

    def distance_to_target(self) -> float:
        """In a straight line; 0 if it has no target."""
        return math.dist(self.position, self.target_position or self.position)

    def is_planning(self) -> bool:
        """Whether it still waits for a route to its newest target."""
        return self._navigator.order.is_planning

    def is_navigation_finished(self) -> bool:
        return self._navigator.order.is_over

    def is_target_reached(self) -> bool:
        return self._navigator.order.state is State.ARRIVED

    def is_target_reachable(self) -> bool:
        """If that isn't known yet, this searches at once, outside the frame's budget."""
        return self._navigator.can_reach_target()

    def __repr__(self) -> str:
        return f"<Agent at {self.position}, target {self.target_position}>"

    def _become(self, **changes: Any) -> None:
        settings = self._active().settings
        if (changed := replace(settings, **changes)) != settings:
            self._refit(self, changed)

    def _active(self) -> Navigator:
        if self._navigator.order.state is State.REMOVED:
            raise ValueError("this agent has been removed from its service")
        return self._navigator
