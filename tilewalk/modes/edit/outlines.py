"""Shows where a map's objects are: most have no picture, and units walk away from theirs."""

import numpy as np
from arcade.types import XYWH, Color
from numpy.typing import NDArray

from levels import MapObject, TiledMap
from levels.editing.marks import MARKS
from pathing import Cell

from ... import theme
from ...stage import Stage
from ...widgets.controls import Controls
from .fields import label_of

_PLAYED, _OTHER, _REFERENCE = theme.SELECTED, Color(255, 255, 255, 150), Color(200, 170, 255)
_MOST_NAMES = 40

Lines = NDArray[np.float64]


class Outlines:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._names = Controls(stage.shapes)
        self._seen: tuple[TiledMap, object] | None = None

    def add_all(self, selected: MapObject | None) -> None:
        self._refresh()
        for color, lines in self._lines.items():
            self._add(lines, color, 1.6)
        if selected:
            targets = map(self._stage.world.level.map.object, selected.references)
            for target in filter(None, targets):
                self._add(self._lines_of(target), theme.ACCENT, 1.6)
            self._add(self._lines_of(selected), theme.ACCENT, 3)

    def add_ghost(self, item: MapObject, shift: NDArray[np.float64]) -> None:
        self._add(self._lines_of(item) + shift, theme.ROUTE, 2.5)

    def add_cells(self, cells: NDArray[np.intp]) -> None:
        layout = self._stage.world.level.grid.layout
        corners = np.subtract(layout.corners((0, 0)), layout.to_world((0, 0)))
        lines = layout.centres(cells)[:, None, None] + _joined(corners, closed=True)
        self._add(lines.reshape(-1, 2, 2), theme.ACCENT, 2)

    def add_line(self, cells: list[Cell]) -> None:
        points = self._stage.world.grid.layout.centres(np.reshape(cells, (-1, 2)))
        self._add(_joined(points, closed=False), theme.ACCENT, 2.5)
        self._stage.shapes.circles(points, self._stage.camera.pixels(5), theme.ACCENT)

    def is_played_at(self, cell: Cell) -> bool:
        self._refresh()
        return any(item.cell == cell for item in self._played)

    def draw_names(self) -> None:
        """Name the objects in view that the world plays, unless they are too many to read."""
        self._refresh()
        window = self._stage.window
        x, y = np.array(self._stage.camera.to_screen(tuple(self._name_anchors.T)))
        seen = np.flatnonzero((x > 0) & (x < window.width) & (y > 0) & (y < window.height))
        self._names.begin()
        for index in seen.tolist() if len(seen) <= _MOST_NAMES else ():
            item, place = self._played[index], (x[index], y[index] - 10)
            name = theme.shorten(label_of(item), 16)
            label = self._names.text(name, *place, size=8, anchor_x="center")
            self._names.box(XYWH(*place, label.content_width + 8, 14), theme.CARD.replace(a=190))
        self._names.draw()

    def _refresh(self) -> None:
        tiled_map, world = self._stage.world.level.map, self._stage.world
        if self._seen and self._seen[0] is tiled_map and self._seen[1] is world:
            return
        self._seen = tiled_map, world
        self._played = [item for item in tiled_map.objects if item.id in world.played_objects]
        others = set(tiled_map.objects).difference(self._played)
        played = [self._lines_of(item) for item in self._played]
        references = [
            np.array([(item.centre, other.centre)])
            for item in self._played
            for other in map(tiled_map.object, item.references)
            if other and other.shape not in ("polyline", "polygon")
        ]
        groups = {
            _OTHER: [self._lines_of(item) for item in others if item.name not in MARKS],
            _REFERENCE: references,
            _PLAYED: played,
        }
        self._lines = {color: np.concatenate(lines) for color, lines in groups.items() if lines}
        anchors = [(lines[..., 0].mean(), lines[..., 1].min()) for lines in played]
        self._name_anchors = np.reshape(anchors, (-1, 2))

    def _lines_of(self, item: MapObject) -> Lines:
        if len(item.outline.points) > 1:
            return _joined(item.outline.points, item.outline.closed)
        return _joined(np.array(item.geometry.layout.corners(item.cell)), closed=True)

    def _add(self, lines: Lines, color: Color, width: float) -> None:
        shapes, zoom = self._stage.shapes, self._stage.camera.zoom
        shapes.lines(lines[:, 0], lines[:, 1], (width + 2.5) / zoom, theme.SHADOW)
        shapes.lines(lines[:, 0], lines[:, 1], width / zoom, color)


def _joined(points: NDArray[np.float64], closed: bool) -> Lines:
    lines = np.stack([points, np.roll(points, -1, axis=0)], axis=1)
    return lines if closed else lines[:-1]
