"""What a game chooses for an agent. It outlasts a change of grid, as the agent's parts don't."""

from dataclasses import dataclass

from ..grid import Profile


@dataclass(slots=True, kw_only=True)
class Settings:
    """`Agent` says what these mean. After changing one, call `Driver.apply_settings`.

    But `profile`, `size`, `smooth` and `avoidance_enabled` choose the parts, which are made anew.
    """

    speed: float | None
    profile: Profile | None
    size: int
    smooth: bool
    slowed_by_terrain: bool
    avoidance_enabled: bool
    pushable: bool
    path_desired_distance: float
    target_desired_distance: float
    path_max_distance: float
    has_range: bool = False
    """Whether the game has assigned `target_desired_distance`."""
    reports_waypoints: bool = False

    def __post_init__(self) -> None:
        if self.avoidance_enabled and (self.smooth or self.speed is None):
            raise ValueError("avoidance_enabled needs a speed, and can't be combined with smooth")
