"""Playing: select units and send them somewhere."""

from collections.abc import Mapping, Sequence
from itertools import islice

from arcade import MOUSE_BUTTON_RIGHT, key
from arcade.types import LRBT

from entities import Unit
from entities.placing import cells_round, room_left

from ..keys import Binding
from ..overlays.flow_field import FlowOverlay
from ..overlays.markers import Markers
from ..overlays.view_cones import draw_view_cones
from ..pointer import Gesture
from ..selection import Selection
from ..widgets.banner import Banner
from ..widgets.minimap import Minimap
from .mode import Mode
from .workspace import Workspace

_REINFORCEMENTS = 100


class PlayMode(Mode):
    name = "Play"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.selection = Selection(self.session.world)
        self.markers = Markers(self.scene.shapes, self.camera)
        self.flow = FlowOverlay(self.scene.shapes, self.camera)
        self.minimap, self.banner = Minimap(self.scene), Banner(self.scene.shapes)
        self.selection.sent.connect(self.markers.mark_click)
        self.session.changed.connect(self._on_new_world)
        self._on_new_world(reloaded=False)

    def _on_new_world(self, reloaded: bool) -> None:
        self.selection.follow(self.session.world)
        self.markers.reset(self.session.world)
        if not reloaded:
            self.minimap.show_if_map_overflows()
            self.flow.goal = next((unit.position for unit in self.selection.units), None)

    def bindings(self) -> Sequence[Binding]:
        return (
            Binding(name="Click", meaning="select or send"),
            Binding(name="Shift", meaning="add a waypoint"),
            Binding(name="Drag", meaning="select several"),
            Binding(key.A, self.selection.select_all, "A", "select all"),
            Binding(key.S, self.selection.stop, "S", "stop"),
            Binding(key.N, self.reinforce, "N", f"{_REINFORCEMENTS} more units"),
            Binding(key.M, self.minimap.toggle, "M", "minimap"),
            Binding(key.V, self.flow.toggle, "V", "flow field"),
        )

    def stats(self) -> Mapping[str, str]:
        stats = self.session.world.service.stats
        return {
            "Selected": f"{len(self.selection.units)} of {len(self.selection.selectable)}",
            "Last search": f"{stats.last_search_ms:.3f} ms" if stats.searches else "none yet",
            "Searches": str(stats.searches),
            "Cache hits": str(stats.cache_hits),
        }

    def reinforce(self) -> None:
        """Add units on free cells round the cursor, or the middle of the view, and select them."""
        world = self.session.world
        point = self.hovered_point or self.camera.to_world(*self.center)
        if self.minimap.covers(cursor := self.camera.to_screen(point)):
            point = self.minimap.to_world(cursor)
        places = [(unit.position, unit.agent.get_next_path_position()) for unit in world.units]
        taken = {world.grid.to_cell(place) for both in places for place in both}
        free = (cell for cell in cells_round(world.grid, point) if cell not in taken)
        room = room_left(world.grid, world.service.agents)
        cells = islice(free, min(room, _REINFORCEMENTS))
        made = (world.try_spawn(world.classes["Unit"], world.grid.to_world(cell)) for cell in cells)
        added = [unit for unit in made if isinstance(unit, Unit)]
        self.selection.units = added or self.selection.units
        if len(added) < _REINFORCEMENTS:
            self.notices.say(f"There was room for {len(added) or 'no'} more here.")

    def on_press(self, gesture: Gesture) -> None:
        self.on_drag(gesture)

    def on_drag(self, gesture: Gesture) -> None:
        if gesture.is_left and self.minimap.covers(gesture.screen_start):
            self.camera.look_at(self.minimap.to_world(self.camera.to_screen(gesture.end)))

    def on_release(self, gesture: Gesture) -> None:
        on_minimap = self.minimap.covers(gesture.screen_start)
        if gesture.button == MOUSE_BUTTON_RIGHT and not gesture.is_drag:
            point = self.minimap.to_world(gesture.screen_start) if on_minimap else gesture.start
            self.selection.send(point, queued=gesture.shift)
        elif self._is_box(gesture):
            self.selection.select_box(gesture.box, add=gesture.shift)
        elif gesture.is_left and not on_minimap:
            self.selection.click(gesture.start, shift=gesture.shift)

    def update(self, dt: float) -> None:
        self.session.world.update(dt)
        self.selection.update()
        self.markers.update(dt)
        heading_for = self.session.world.orders.current
        goals = (heading_for[unit] for unit in self.selection.units if unit in heading_for)
        self.flow.goal = next(goals, self.flow.goal)

    def draw_world(self) -> None:
        world, markers, gesture = self.session.world, self.markers, self.gesture
        box = gesture.box if gesture and self._is_box(gesture) else None
        draw_view_cones(world.units, self.scene.shapes, self.camera.pixels())
        self.flow.add_arrows(world)
        if box is None and (cell := self.hovered_cell):
            markers.add_hover(cell)
        markers.add_waypoints()
        markers.add_routes(self.selection.units)
        markers.add_rings(self.selection.units)
        self.scene.draw_shapes()
        self.scene.draw_units()
        markers.add_clicks()
        if box is not None:
            markers.add_box(box)
        self.scene.draw_shapes()

    def draw_screen(self) -> None:
        self.minimap.draw(self.selection.units)
        right = self.minimap.card.left if self.minimap.is_shown else self.width
        free = LRBT(min(self.panel.card.right, right), right, 0, self.height)
        self.banner.show(self.session.world, self.window.rect, free)

    def _is_box(self, gesture: Gesture) -> bool:
        return gesture.is_left and gesture.is_drag and not self.minimap.covers(gesture.screen_start)
