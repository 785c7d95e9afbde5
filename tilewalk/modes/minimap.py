"""The whole level in a corner: its terrain, its units, and the part that is in view."""

from collections.abc import Sequence, Set

import arcade
import numpy as np
from arcade.types import LBWH, LRBT, Color, Rect
from numpy.typing import ArrayLike, NDArray

from entities import Unit
from levels import TiledMap
from pathing import Point

from .. import theme
from ..map import Offscreen
from ..stage import Stage
from ..theme import MARGIN

_LONGEST_SIDE = 200
_FRAME = 5
_TERRAIN_SIDE = 2 * _LONGEST_SIDE  # enough for a high-density screen
_MOST_WALLS = 200_000
OWN, OTHER, INTERACTIVE = Color(70, 150, 255), theme.ERROR, theme.ACCENT
_DOT_COLORS = OTHER, INTERACTIVE, OWN, theme.SELECTED  # the later ones lie on top


class Minimap:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._window = stage, stage.window
        self.is_shown = self._was_toggled = False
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
        self.is_shown, self._was_toggled = not self.is_shown, True

    def show_if_map_overflows(self, *, keep_choice: bool) -> None:
        """With `keep_choice`, it stays as the player has set it, if they have."""
        self._was_toggled &= keep_choice
        if self._was_toggled:
            return
        size_on_screen = np.multiply(self._map_size, self._stage.camera.zoom)
        overflows = bool((size_on_screen > np.add(self._window.size, 1)).any())
        # A following camera stops at the map's edge, so the minimap would hide a corner for good.
        self.is_shown = overflows and self._stage.camera.target is None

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
        shapes, world, terrain = self._stage.shapes, self._stage.world, self._terrain_texture()
        shapes.box(self.card, theme.CARD)
        shapes.draw()
        arcade.draw_texture_rect(terrain, self.rect)

        units, selected = [unit for unit in world.units if unit.visible], set(selection)
        kinds = np.array([_kind(unit, selected) for unit in units])
        dots = self.to_screen(np.reshape([unit.position for unit in units], (-1, 2)))
        radius = min(max(world.cell_size * self._scale / 2, 1.3), 3)
        shapes.circles(dots, radius + 0.9, theme.CARD)
        for kind, color in enumerate(_DOT_COLORS):
            shapes.circles(dots[kinds == kind], radius, color)

        corners = np.clip(np.reshape(self._stage.camera.visible, (2, 2)), 0, self._map_size)
        (left, bottom), (right, top) = self.to_screen(corners).tolist()
        shapes.box(LRBT(left, right, bottom, top), theme.ROUTE, radius=1, outline=1.5)
        shapes.draw()

    @property
    def _map_size(self) -> tuple[int, int]:
        return self._stage.world.level.map.geometry.pixel_size

    @property
    def _scale(self) -> float:
        return min(_LONGEST_SIDE, min(self._window.size) / 3) / max(self._map_size)

    def _terrain_texture(self) -> arcade.Texture:
        """The game's own drawing of the map, made again only when the map has changed."""
        stage, level = self._stage, self._stage.world.level
        if self._terrain is None or self._terrain[0] is not level.map:
            (width, height), zoom = self._map_size, _TERRAIN_SIDE / max(self._map_size)
            canvas = Offscreen((max(round(width * zoom), 1), max(round(height * zoom), 1)), zoom)
            with canvas.drawing((width / 2, height / 2), stage.background) as camera:
                stage.map_view.draw(camera, parallax=False)
                # Darken the walls: at this size their own colour is lost among the ground's.
                walls = np.argwhere(level.terrain.costs == 0)[:, ::-1]
                centres = level.grid.layout.centres(walls[:: len(walls) // _MOST_WALLS + 1])
                stage.shapes.circles(centres, 0.65 * self._stage.world.cell_size, theme.SHADOW)
                stage.shapes.draw(1 / zoom)
            image, box = canvas.read().convert("RGBA"), arcade.hitbox.algo_bounding_box
            self._terrain = level.map, arcade.Texture(image, hit_box_algorithm=box)
        return self._terrain[1]


def _kind(unit: Unit, selected: Set[Unit]) -> int:
    """The index of its dot's colour."""
    if unit.selectable:
        return 3 if unit in selected else 2
    return 1 if unit.interactive else 0
