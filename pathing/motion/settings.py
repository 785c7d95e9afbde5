"""What a game chooses for an agent. It outlasts a change of grid, as the agent's parts don't."""

from dataclasses import dataclass


@dataclass(slots=True, kw_only=True)
class Settings:
    """`Agent` says what these mean. After changing one, call `Driver.apply_settings`."""

    speed: float | None
    size: int
    smooth: bool
    slowed_by_terrain: bool
    avoidance_enabled: bool
    pushable: bool
    path_desired_distance: float
    target_desired_distance: float
    path_max_distance: float
    reports_waypoints: bool = False
