"""Shows a game through a camera, and keeps up as it goes from one map or world to the next."""

from collections.abc import Callable, Iterable, Sequence

import arcade
import numpy as np
from arcade.types import LBWH, Color

from entities import Entity, Game, Neighbour, Unit, World, WorldChange
from entities.travel.forecast import player_objects
from levels import Level
from pathing import Profile, Signal

from . import theme
from .camera import Camera
from .map import MapView, WallOverlay
from .pointer import Pointer
from .shapes import Shapes
from .widgets.notices import Notices

_START_REACH = 6  # how many cells from the first unit the camera may start


class Stage:
    def __init__(self, game: Game, window: arcade.Window) -> None:
        self.window, self.pointer = window, Pointer(window)
        self.camera, self.shapes = Camera(window), Shapes()
        self.notices = Notices(self.shapes)
        self.changed = Signal()
        """Emitted for each new world, with the game's reason for it, or "open" for a new game."""
        self._map_views: dict[Level, MapView] = {}
        self._player_ids: dict[Level, set[int]] = {}
        self._walls: WallOverlay | None = None
        self._errors: list[Exception] = []
        self._errors_shown = 0
        self.game = game
        self.open(game)

    @property
    def world(self) -> World:
        return self.game.world

    @property
    def map_view(self) -> MapView:
        return self._view_of(self.world.level, self.world.played_objects)

    @property
    def background(self) -> Color:
        return Color(*(self.world.level.map.background or theme.BACKDROP)[:3])

    def open(self, game: Game) -> None:
        self.game.world_changed.disconnect(self._on_world_changed)
        self.game = game
        game.world_changed.connect(self._on_world_changed)
        self.notices.clear()
        self._fit_to_map()
        self.look_at_start()
        self.changed.emit("open")

    def look_at_start(self) -> None:
        """Look at the first unit, and as far towards the rest as keeps it in view.

        If the player has only one, and it could walk out of view, the camera follows it.
        """
        units = self._players_units
        points = np.array([unit.position for unit in units] or [(0, 0)])
        reach = _START_REACH * self.world.cell_size
        x, y = (points[0] + np.clip(points.mean(axis=0) - points[0], -reach, reach)).tolist()
        self.camera.follow(units[0] if len(units) == 1 else None)
        self.camera.start_at((x, y))
        if self.camera.shows_all and not self.game.world_file:
            self.camera.follow(None)

    def update(self, dt: float) -> None:
        """Animate the tiles, and show what scripts have said and got wrong."""
        for view in self._map_views.values():
            view.update(0 if self.game.paused else dt)
        self.notices.update(dt)
        while self.world.messages:
            self.notices.say(self.world.messages.popleft())
        if self.world.errors is not self._errors:
            self._errors, self._errors_shown = self.world.errors, 0
        for error in self._errors[self._errors_shown :]:
            self.notices.error(str(error))
        self._errors_shown = len(self._errors)

    def draw(
        self,
        *,
        background: Color | None = None,
        units: bool = True,
        outlined: Sequence[Unit] = (),
        beneath: Callable[[], None] = lambda: None,
    ) -> None:
        """Clear the window, and draw the maps in view. `beneath` draws on the ground."""
        self.window.clear(background or self.background)
        self.camera.use()
        neighbours = sorted(self.game.neighbours(self.camera.visible), key=_top, reverse=True)
        # Tall things rise into the map to their north, so that is drawn first.
        for neighbour in neighbours:
            if _top(neighbour) > 0:
                self._draw_neighbour(neighbour)
        sprites = _sprites(self.world) if units else [self.world.props]
        self.map_view.draw(self.camera, sprites, outlined=outlined, beneath=beneath)
        for neighbour in neighbours:
            if _top(neighbour) <= 0:
                self._draw_neighbour(neighbour)

    def draw_walls(self, profile: Profile | None = None) -> None:
        self._walls = self._walls or WallOverlay(self.world.level)
        self._walls.draw(self.camera, profile)

    def draw_shapes(self) -> None:
        """Draw what has been added to `shapes`, in world units."""
        self.shapes.draw(self.camera.pixels())

    @property
    def _players_units(self) -> list[Unit]:
        return [unit for unit in self.world.units if unit.selectable]

    def _view_of(self, level: Level, hidden_objects: set[int]) -> MapView:
        if level not in self._map_views:
            self._map_views[level] = MapView(level)
        self._map_views[level].hidden_objects = hidden_objects
        return self._map_views[level]

    def _draw_neighbour(self, neighbour: Neighbour) -> None:
        level, world = neighbour.level, neighbour.world
        hidden = world.played_objects if world else self._players_in(level).union(neighbour.gone)
        sprites = _sprites(world) if world else []
        self._view_of(level, hidden).draw(self.camera, sprites, offset=neighbour.offset)

    def _players_in(self, level: Level) -> set[int]:
        """The objects that would look like doubles of the player, in a map that isn't running."""
        if level not in self._player_ids:
            objects = player_objects(level, self.world.classes)
            self._player_ids[level] = {item.id for item in objects}
        return self._player_ids[level]

    def _fit_to_map(self) -> None:
        level, neighbours = self.world.level, self.game.neighbours()
        near = [level, *(neighbour.level for neighbour in neighbours)]
        self._map_views = {key: view for key, view in self._map_views.items() if key in near}
        self._walls, self._player_ids = None, {}
        areas = (LBWH(*other.offset, *other.level.map.geometry.pixel_size) for other in neighbours)
        self.camera.limit_to(level.grid, areas)

    def _on_world_changed(self, change: WorldChange) -> None:
        camera, units, showed_all = self.camera, self._players_units, self.camera.shows_all
        if change.reason in ("reload", "restore", "restart"):
            self.notices.clear()
        if isinstance(old := camera.target, Entity):
            successor = change.successors.get(old) if isinstance(old, Unit) else None
            camera.follow(successor or next(iter(units), None))
        if change.offset:  # the same view, in the new map's coordinates
            camera.position += arcade.Vec2(*change.offset)
        self._fit_to_map()
        if change.reason not in ("reload", "crossing"):
            if (target := camera.target) is None:
                self.look_at_start()
            else:  # the zoom stays, unless it was picked to fit the last map
                look = camera.start_at if showed_all else camera.jump_to
                look((target.center_x, target.center_y))
        self.changed.emit(change.reason)


def _sprites(world: World) -> list[Iterable[Entity]]:
    return [world.props, world.units]


def _top(neighbour: Neighbour) -> float:
    return neighbour.offset[1] + neighbour.level.map.geometry.pixel_size[1]
