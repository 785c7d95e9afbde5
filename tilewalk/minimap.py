"""The whole level in a corner: its terrain, its units, and the part that is in view."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import arcade
import numpy as np
from arcade.types import LBWH, LRBT, Color, Rect
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from entities import Unit
from levels import TiledMap
from pathing import Point

from . import theme
from .theme import MARGIN

if TYPE_CHECKING:
    from .window import GameWindow

_LONGEST_SIDE = 200
_FRAME = 5
_TERRAIN_SIDE = 2 * _LONGEST_SIDE  # enough for a dense screen
_MOST_WALLS = 200_000
OWN, OTHER = Color(70, 150, 255), theme.ERROR


class Minimap:
    def __init__(self, window: "GameWindow") -> None:
        self._window = window
        self.is_shown = False
        self._terrain: tuple[TiledMap, arcade.Texture] | None = None

    @property
    def rect(self) -> Rect:
        """Where the terrain is on the screen."""
        window, (width, height) = self._window, np.multiply(self._map_size, self._scale).tolist()
        inset = MARGIN + _FRAME
        return LBWH(window.width - inset - width, window.height - inset - height, width, height)

    @property
    def card(self) -> Rect:
        return self.rect.resize(self.rect.width + 2 * _FRAME, self.rect.height + 2 * _FRAME)

    def toggle(self) -> None:
        self.is_shown = not self.is_shown

    def show_if_needed(self) -> None:
        """It is needed if the map is larger than the view."""
        window = self._window
        shown_size = np.multiply(self._map_size, window.camera.zoom)
        self.is_shown = bool((shown_size > np.add(window.size, 1)).any())

    def covers(self, screen_point: Point) -> bool:
        return self.is_shown and self.card.point_in_rect(screen_point)

    def to_world(self, screen_point: Point) -> Point:
        """A point beyond its edge gives the nearest on the map."""
        point = np.subtract(screen_point, self.rect.bottom_left) / self._scale
        x, y = np.clip(point, 0.5, np.subtract(self._map_size, 0.5)).tolist()
        return x, y

    def to_screen(self, points: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(np.multiply(points, self._scale) + self.rect.bottom_left)

    def draw(self, selection: Sequence[Unit]) -> None:
        if not self.is_shown:
            return
        window, shapes = self._window, self._window.shapes
        terrain = self._terrain_texture()
        shapes.box(self.card, theme.CARD)
        shapes.draw()
        arcade.draw_texture_rect(terrain, self.rect)

        units = [unit for unit in window.session.world.units if unit.visible]
        chosen = set(selection)
        kinds = np.array([unit.selectable + (unit in chosen) for unit in units])
        dots = self.to_screen(np.reshape([unit.position for unit in units], (-1, 2)))
        radius = min(max(window.session.world.cell_size * self._scale / 2, 1.3), 3)
        shapes.circles(dots, radius + 0.9, theme.CARD)
        for kind, color in enumerate((OTHER, OWN, theme.SELECTED)):
            shapes.circles(dots[kinds == kind], radius, color)

        corners = [window.camera.to_world(0, 0), window.camera.to_world(*window.size)]
        (left, bottom), (right, top) = self.to_screen(np.clip(corners, 0, self._map_size)).tolist()
        shapes.box(LRBT(left, right, bottom, top), theme.ROUTE, radius=1, outline=1.5)
        shapes.draw()

    @property
    def _map_size(self) -> tuple[int, int]:
        return self._window.session.level.map.geometry.pixel_size

    @property
    def _scale(self) -> float:
        return min(_LONGEST_SIDE, min(self._window.size) / 3) / max(self._map_size)

    def _terrain_texture(self) -> arcade.Texture:
        """The game's own drawing of the map, made again only when the map has changed."""
        window, tiled_map = self._window, self._window.session.level.map
        if self._terrain is None or self._terrain[0] is not tiled_map:
            (width, height), zoom = self._map_size, _TERRAIN_SIDE / max(self._map_size)
            size = max(round(width * zoom), 1), max(round(height * zoom), 1)
            target = window.ctx.framebuffer(color_attachments=[window.ctx.texture(size)])
            camera = arcade.Camera2D(
                LBWH(0, 0, *size), (width / 2, height / 2), zoom=zoom, render_target=target
            )
            with camera.activate():
                target.clear(color=window.background_color)
                window.map_view.draw(camera, parallax=False)
                self._darken_walls(1 / zoom)
            image = Image.frombytes("RGB", size, target.read(components=4), "raw", "RGBX", 0, -1)
            box = arcade.hitbox.algo_bounding_box
            self._terrain = tiled_map, arcade.Texture(image.convert("RGBA"), hit_box_algorithm=box)
        return self._terrain[1]

    def _darken_walls(self, pixel: float) -> None:
        """At this size, a wall's own colour is lost among the ground's."""
        session, shapes = self._window.session, self._window.shapes
        walls = np.argwhere(session.level.terrain.costs == 0)[:, ::-1]
        centres = session.level.grid.layout.centres(walls[:: len(walls) // _MOST_WALLS + 1])
        shapes.circles(centres, 0.65 * session.world.cell_size, theme.SHADOW)
        shapes.draw(pixel)
