"""Playing: select units and send them somewhere."""

import math
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING

import arcade
from arcade import key
from arcade.types import LRBT

from entities import Unit
from entities.placing import cells_round, room_left
from pathing import Point

from ..banner import Banner
from ..flow_overlay import FlowOverlay
from ..keys import Key
from ..markers import Markers
from ..minimap import Minimap
from ..pointer import Gesture
from ..view_cones import draw_view_cones
from .mode import Mode

if TYPE_CHECKING:
    from ..window import GameWindow

_REINFORCEMENTS = 100


class PlayMode(Mode):
    name = "Play"

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.selection: list[Unit] = []
        self.markers = Markers(window.shapes, window.camera)
        self.flow = FlowOverlay(window.shapes, window.camera)
        self.minimap = Minimap(window)
        self.banner = Banner()
        self._goal: Point | None = None  # of the flow field: where the selection was last sent

    def on_level(self, *, reloaded: bool) -> None:
        successors = self.window.session.world.successors
        kept = [successors[unit] for unit in self.selection if unit in successors]
        # Something is always selected, so that the very first click moves a unit.
        self.selection = kept or self._selectable()[:1]
        self.markers.reset(self.window.session.world)
        if not reloaded:
            self.minimap.show_if_needed()
            self._goal = self.selection[0].position if self.selection else None

    def keys(self) -> Sequence[Key]:
        return (
            Key("Click", "select or send"),
            Key("Shift", "add a waypoint"),
            Key("Drag", "select several"),
            Key("A", "select all", key.A, self.select_all),
            Key("S", "stop", key.S, self.stop),
            Key("N", f"{_REINFORCEMENTS} more units", key.N, self.reinforce),
            Key("M", "minimap", key.M, self.minimap.toggle),
            Key("V", "flow field", key.V, self.flow.toggle),
        )

    def figures(self) -> Mapping[str, str]:
        stats = self.window.session.world.service.stats
        return {
            "Selected": f"{len(self.selection)} of {len(self._selectable())}",
            "Last search": f"{stats.last_search_ms:.3f} ms" if stats.searches else "none yet",
            "Searches": str(stats.searches),
            "Cache hits": str(stats.cache_hits),
        }

    def select_all(self) -> None:
        self.selection = self._selectable()

    def stop(self) -> None:
        for unit in self.selection:
            unit.stop()

    def send(self, point: Point, *, queued: bool = False) -> None:
        world = self.window.session.world
        if self.selection and not world.ending:
            world.move_group(self.selection, point, queued=queued)
            is_waiting = bool(self.selection[0].queued_points)
            self.markers.add_order(point, [] if is_waiting else self.selection)

    def reinforce(self) -> None:
        """Add units on free cells round the cursor, or the middle of the view, and select them."""
        window, world = self.window, self.window.session.world
        point = window.hovered_point or window.camera.to_world(*window.center)
        if self.minimap.covers(cursor := window.camera.to_screen(point)):
            point = self.minimap.to_world(cursor)
        places = [(unit.position, unit.agent.get_next_path_position()) for unit in world.units]
        taken = {world.grid.to_cell(place) for both in places for place in both}
        free = (cell for cell in cells_round(world.grid, point) if cell not in taken)
        room = room_left(world.grid, world.service.agents)
        cells = islice(free, min(room, _REINFORCEMENTS))
        made = (world.try_spawn(world.classes["Unit"], world.grid.to_world(cell)) for cell in cells)
        added = [unit for unit in made if isinstance(unit, Unit)]
        self.selection = added or self.selection
        if len(added) < _REINFORCEMENTS:
            window.notices.say(f"There was room for {len(added) or 'no'} more here.")

    def on_press(self, gesture: Gesture) -> None:
        self.on_drag(gesture)

    def on_drag(self, gesture: Gesture) -> None:
        if gesture.button == arcade.MOUSE_BUTTON_LEFT and self.minimap.covers(gesture.screen_start):
            camera = self.window.camera
            camera.look_at(self.minimap.to_world(camera.to_screen(gesture.end)))

    def on_click(self, gesture: Gesture) -> None:
        if self.minimap.covers(gesture.screen_start):
            if gesture.button == arcade.MOUSE_BUTTON_RIGHT:
                self.send(self.minimap.to_world(gesture.screen_start), queued=gesture.shift)
            return
        unit = self._unit_at(gesture.start) if gesture.button == arcade.MOUSE_BUTTON_LEFT else None
        if unit is None:
            self.send(gesture.start, queued=gesture.shift)
        elif not gesture.shift:
            self.selection = [unit]
        elif unit in self.selection:
            self.selection.remove(unit)
        else:
            self.selection.append(unit)

    def on_drag_end(self, gesture: Gesture) -> None:
        box = gesture.box
        boxed = [unit for unit in self._selectable() if box.point_in_rect(unit.position)]
        if boxed and not self.minimap.covers(gesture.screen_start):
            self.selection = list(dict.fromkeys(self.selection * gesture.shift + boxed))

    def update(self, dt: float) -> None:
        self.selection = [unit for unit in self.selection if unit.selectable and not unit.is_freed]
        self.markers.update(dt)
        sent = self.window.session.world.waypoints.current
        self._goal = next((sent[unit] for unit in self.selection if unit in sent), self._goal)

    def draw_ground(self) -> None:
        window, world = self.window, self.window.session.world
        draw_view_cones(world.units, window.shapes, 1 / window.camera.zoom)
        if self.flow.is_shown and self._goal:
            self.flow.add_arrows(world, self._goal)
        if (point := window.hovered_point) is not None and self._box_gesture() is None:
            self.markers.add_hover(point)
        self.markers.add_waypoints()
        self.markers.add_routes(self.selection)
        self.markers.add_rings(self.selection)
        self.markers.draw()

    def draw_above(self) -> None:
        self.markers.add_orders()
        if gesture := self._box_gesture():
            self.markers.add_box(gesture.box)
        self.markers.draw()

    def draw_screen(self) -> None:
        window = self.window
        self.minimap.draw(self.selection)
        right = self.minimap.card.left if self.minimap.is_shown else window.width
        room = LRBT(min(window.panel.card.right, right), right, 0, window.height)
        self.banner.draw(window.shapes, window.session.world, window.rect, room)

    def _box_gesture(self) -> Gesture | None:
        gesture = self.window.gesture
        if gesture and gesture.is_drag and gesture.button == arcade.MOUSE_BUTTON_LEFT:
            return None if self.minimap.covers(gesture.screen_start) else gesture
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
