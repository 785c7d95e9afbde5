"""The handle through which a game directs one agent. The names are NavigationAgent2D's."""

import math

from .coordinates import Cell, Point, as_amount, as_point
from .crowding import Crowding
from .navigator import Navigator
from .path import NO_PATH, Path, Status
from .steering import Steering


class Agent:
    """Made by `PathService.add_agent`. Points are in world units, and are the body's centre."""

    # So that a misspelt name, such as `agent.target = point`, is an error.
    __slots__ = (
        "__weakref__",
        "_navigator",
        "link_reached",
        "navigation_finished",
        "path_changed",
        "target_reached",
        "waypoint_reached",
    )

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self.path_changed = navigator.path_changed
        self.waypoint_reached = navigator.waypoint_reached
        self.link_reached = navigator.link_reached
        self.target_reached = navigator.target_reached
        self.navigation_finished = navigator.navigation_finished

    @property
    def position(self) -> Point:
        """Assigning it teleports the agent or, if `speed` is None, says where the body is."""
        walker = self._navigator.follower.walker
        return walker.x, walker.y

    @position.setter
    def position(self, point: Point) -> None:
        navigator, point = self._active(), as_point(point, "position")
        if isinstance(navigator.follower, Steering):
            navigator.follower.place(point)
        else:
            navigator.follower.check_on_grid(point)
            navigator.teleport(point)

    @property
    def target_position(self) -> Point | None:
        """Where it was sent. Assigning it asks for a route, which `update` then plans."""
        return self._navigator.target

    @target_position.setter
    def target_position(self, point: Point) -> None:
        self._active().set_target(as_point(point, "target_position"))

    @property
    def velocity(self) -> Point:
        walker = self._navigator.follower.walker
        return walker.velocity_x, walker.velocity_y

    @property
    def speed(self) -> float | None:
        """World units a second, or None if the game moves the body."""
        follower = self._navigator.follower
        return None if isinstance(follower, Steering) else follower.walker.speed

    @speed.setter
    def speed(self, speed: float) -> None:
        if self.speed is None:
            raise ValueError("this agent was added with speed=None, so the game moves it")
        self._active().follower.walker.speed = as_amount(speed, "speed")
        if isinstance(self._navigator.follower, Crowding):
            self._navigator.follower.recover()  # at speed 0 it wasn't being woken

    @property
    def avoidance_enabled(self) -> bool:
        return isinstance(self._navigator.follower, Crowding)

    @property
    def pushable(self) -> bool:
        """With avoidance: whether it makes way for others while it is idle."""
        follower = self._navigator.follower
        return not isinstance(follower, Crowding) or follower.member.pushable

    @pushable.setter
    def pushable(self, pushable: bool) -> None:
        if isinstance(follower := self._navigator.follower, Crowding):
            follower.member.pushable = bool(pushable)

    @property
    def size(self) -> int:
        return self._navigator.follower.size

    @property
    def cell(self) -> Cell:
        """The cell that it stands in; for a large body, the top left one."""
        return self._navigator.follower.cell()

    @property
    def path(self) -> Path:
        """The route that it is following, from where it joined it. Empty if it has none."""
        follower = self._navigator.follower
        if (route := follower.route) is None:
            return NO_PATH
        status = Status.FOUND if route.reaches and self._navigator.counts else Status.PARTIAL
        return Path(status, follower.cost, follower.graph.pairs(route.cells[follower.start :]))

    @property
    def path_desired_distance(self) -> float:
        """With `speed=None`: how near a waypoint counts as reaching it."""
        return self._navigator.distances.path_desired

    @path_desired_distance.setter
    def path_desired_distance(self, distance: float) -> None:
        self._navigator.distances.path_desired = as_amount(distance, "path_desired_distance")

    @property
    def target_desired_distance(self) -> float:
        """With `speed=None`: how near the final position counts as arriving."""
        return self._navigator.distances.target_desired

    @target_desired_distance.setter
    def target_desired_distance(self, distance: float) -> None:
        self._navigator.distances.target_desired = as_amount(distance, "target_desired_distance")

    @property
    def path_max_distance(self) -> float:
        """With `speed=None`: how far the body may stray before it gets a new route."""
        return self._navigator.distances.path_max

    @path_max_distance.setter
    def path_max_distance(self, distance: float) -> None:
        self._navigator.distances.path_max = as_amount(distance, "path_max_distance")

    def stop(self) -> None:
        """Stand still and forget the target. No signal fires."""
        if not self._navigator.removed:
            self._navigator.stop()

    def get_next_path_position(self) -> Point:
        """The waypoint to head for, or its own position if it has nowhere to go just now."""
        return self._navigator.follower.next_point()

    def get_final_position(self) -> Point:
        """Where its route ends, or its own position if it has none."""
        follower = self._navigator.follower
        return follower.position if follower.route is None else follower.waypoint(-1)

    def get_current_navigation_path(self) -> list[Point]:
        """Every waypoint of its route, those already passed too."""
        follower = self._navigator.follower
        return [] if follower.route is None else [(x, y) for x, y in follower.points.tolist()]

    def get_current_navigation_path_index(self) -> int:
        """Which of those it is heading for."""
        follower = self._navigator.follower
        return 0 if follower.route is None else follower.waypoint_index()

    def distance_to_target(self) -> float:
        """In a straight line; 0 if it has no target."""
        return math.dist(self.position, self.target_position or self.position)

    def is_planning(self) -> bool:
        """Whether it still waits for a route to its newest target."""
        return self._navigator.planning

    def is_navigation_finished(self) -> bool:
        return self._navigator.finished

    def is_target_reached(self) -> bool:
        return self._navigator.reached

    def is_target_reachable(self) -> bool:
        """If that isn't known yet, this searches at once, outside the frame's budget."""
        return self._navigator.can_reach()

    def __repr__(self) -> str:
        return f"<Agent at {self.position}, target {self.target_position}>"

    def _active(self) -> Navigator:
        if self._navigator.removed:
            raise ValueError("this agent has been removed from its service")
        return self._navigator
