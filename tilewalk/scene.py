"""Draws a session's map and entities through a camera, in any Arcade window."""

import arcade
import numpy as np
from arcade.types import Color

from . import theme
from .camera import Camera
from .map import MapView, WallOverlay
from .session import Session
from .shapes import Shapes

_START_REACH = 6  # how many cells from the first unit the camera may start


class Scene:
    def __init__(self, session: Session, window: arcade.Window) -> None:
        self.session, self.window = session, window
        self.camera, self.shapes = Camera(window), Shapes()
        self.map_view, self._walls = MapView(session.level), WallOverlay(session.level)
        self._on_new_world(reloaded=True)
        session.changed.connect(self._on_new_world)

    def look_at_start(self) -> None:
        """Look at the first unit, and as far towards the rest as keeps it in view."""
        world = self.session.world
        points = np.array([unit.position for unit in world.units if unit.selectable] or [(0, 0)])
        reach = _START_REACH * world.cell_size
        x, y = (points[0] + np.clip(points.mean(axis=0) - points[0], -reach, reach)).tolist()
        self.camera.start_at((x, y))

    def draw_map(self, *, walls: bool = False) -> None:
        """Clear the window, switch to the camera, and draw everything but the units."""
        self.window.clear(self.background)
        self.camera.use()
        self.map_view.draw(self.camera)
        if walls:
            self._walls.draw(self.camera)
        self.session.world.props.draw(pixelated=True)

    def draw_units(self) -> None:
        self.session.world.units.draw(pixelated=self._units_are_tiles)

    def draw_shapes(self) -> None:
        """Draw what has been added to `shapes`, in world units."""
        self.shapes.draw(self.camera.pixels())

    def _on_new_world(self, reloaded: bool) -> None:
        level, world = self.session.level, self.session.world
        if self.map_view.level is not level:
            self.map_view, self._walls = MapView(level), WallOverlay(level)
        self.map_view.hidden_objects = world.played_objects
        self.background = Color(*(level.map.background or theme.BACKDROP)[:3])
        # Tiles are pixel art, but the default pictures of units aren't.
        self._units_are_tiles = any(u.map_object and u.map_object.tile for u in world.units)
        self.camera.limit_to(level.grid)
        if not reloaded:
            self.look_at_start()
