"""Playing: select units and send them somewhere."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import arcade
from arcade import key

from entities import Unit
from pathing import Point

from ..keys import Key
from ..markers import Markers
from ..pointer import Gesture
from .mode import Mode

if TYPE_CHECKING:
    from ..window import GameWindow


class PlayMode(Mode):
    name = "Play"

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.selection: list[Unit] = []
        self.markers = Markers(window.shapes, window.camera)

    def on_level(self, *, reloaded: bool) -> None:
        successors = self.window.session.world.successors
        kept = [successors[unit] for unit in self.selection if unit in successors]
        # Something is always selected, so that the very first click moves a unit.
        self.selection = kept or self._selectable()[:1]
        self.markers.reset(self.window.session.world)

    def keys(self) -> Sequence[Key]:
        return (
            Key("Click", "select or send"),
            Key("Drag", "select several"),
            Key("A", "select all", key.A, self.select_all),
            Key("S", "stop", key.S, self.stop),
        )

    def figures(self) -> Mapping[str, str]:
        stats = self.window.session.world.service.stats
        return {
            "Last search": f"{stats.last_search_ms:.3f} ms" if stats.searches else "none yet",
            "Searches": str(stats.searches),
            "Cache hits": str(stats.cache_hits),
        }

    def select_all(self) -> None:
        self.selection = self._selectable()

    def stop(self) -> None:
        for unit in self.selection:
            unit.stop()

    def send(self, point: Point) -> None:
        if self.selection:
            self.window.session.world.move_group(self.selection, point)
            self.markers.add_order(point, self.selection)

    def on_click(self, gesture: Gesture) -> None:
        unit = self._unit_at(gesture.start) if gesture.button == arcade.MOUSE_BUTTON_LEFT else None
        if unit is None:
            self.send(gesture.start)
        elif not gesture.shift:
            self.selection = [unit]
        elif unit in self.selection:
            self.selection.remove(unit)
        else:
            self.selection.append(unit)

    def on_drag_end(self, gesture: Gesture) -> None:
        box = gesture.box
        boxed = [unit for unit in self._selectable() if box.point_in_rect(unit.position)]
        if boxed:
            self.selection = list(dict.fromkeys(self.selection * gesture.shift + boxed))

    def update(self, dt: float) -> None:
        self.selection = [unit for unit in self.selection if unit.selectable and not unit.is_freed]
        self.markers.update(dt)

    def draw_ground(self) -> None:
        if (point := self.window.hovered_point) is not None and self._box_gesture() is None:
            self.markers.add_hover(point)
        self.markers.add_routes(self.selection)
        self.markers.add_rings(self.selection)
        self.markers.draw()

    def draw_above(self) -> None:
        self.markers.add_orders()
        if gesture := self._box_gesture():
            self.markers.add_box(gesture.box)
        self.markers.draw()

    def _box_gesture(self) -> Gesture | None:
        gesture = self.window.gesture
        if gesture and gesture.is_drag and gesture.button == arcade.MOUSE_BUTTON_LEFT:
            return gesture
        return None

    def _selectable(self) -> list[Unit]:
        return [unit for unit in self.window.session.world.units if unit.selectable]

    def _unit_at(self, point: Point) -> Unit | None:
        under = [
            unit
            for unit in self._selectable()
            if math.hypot(
                (point[0] - unit.center_x) * unit.height, (point[1] - unit.center_y) * unit.width
            )
            <= abs(unit.width * unit.height) * 0.5
        ]
        return min(under, key=lambda unit: math.dist(unit.position, point), default=None)
