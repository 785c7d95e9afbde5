"""What every mode of the demo adds to a view: the panel, the shared keys, and hot reloading."""

from collections.abc import Mapping, Sequence
from functools import partial

import arcade
from arcade import key

from pathing import Point

from ..keys import Binding
from ..session import title_of
from ..stage_view import StageView
from ..widgets.controls import Button, Controls
from ..widgets.sidebar import Sidebar
from .workspace import Workspace


class Mode(StageView):
    name = ""
    sidebar: Sidebar | None = None
    bottom_margin = 0.0
    """The height that its own widgets cover along the bottom."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.stage)
        self.session, self.panel, self.files = workspace.session, workspace.panel, workspace.files
        self.tabs: Sequence[Mode] = [self]
        """The modes that Tab and the panel's buttons switch between."""

    @property
    def tab_text(self) -> str:
        return self.name

    # For a mode to override

    def own_bindings(self) -> Sequence[Binding]:
        """Its own keys, which come before the shared ones."""
        return ()

    def stats(self) -> Mapping[str, str]:
        """Captions and values for the panel."""
        return {}

    def invitation(self) -> Button | None:
        """A button for the panel, under the modes."""
        return None

    def own_widgets(self) -> Sequence[Controls]:
        """Cards that it draws itself, whose buttons take clicks."""
        return ()

    @property
    def left_margin(self) -> float:
        """The width that the camera keeps clear for the panel."""
        return self.panel.margin

    def draw_panel(self, cursor: Point | None, tabs: Sequence[Button]) -> None:
        title, keys = title_of(self.world.level), self.bindings()
        self.panel.show(self.height, cursor, title, tabs, keys, self.stats(), self.invitation())

    # What it adds to its view

    def bindings(self) -> Sequence[Binding]:
        next_mode = self.tabs[(self.tabs.index(self) + 1) % len(self.tabs)]
        return [
            *self.own_bindings(),
            *super().bindings(),
            Binding(name="Arrows", meaning="pan, or right drag"),
            Binding(name="Wheel", meaning="zoom"),
            Binding(key.F, self.camera.show_all, "F", "whole map"),
            Binding(key.W, self._toggle_walls, "W", "walls"),
            Binding(key.R, self.files.restart, "R", "restart"),
            Binding(key.L, self.files.choose_level, "L", "levels"),
            Binding(
                key.TAB, partial(self.window.show_view, next_mode), "Tab", next_mode.name.lower()
            ),
            Binding(key.H, self._toggle_keys, "H", "hide the keys"),
            Binding(key.Q, self.window.on_close, ctrl=True),
        ]

    def is_covered(self, point: Point) -> bool:
        return self._widget_at(point) is not None

    def draw_widgets(self) -> None:
        cursor = None if self.gesture else self.cursor
        tabs = [
            Button(mode.tab_text, partial(self.window.show_view, mode), selected=mode is self)
            for mode in self.tabs
        ]
        self.draw_panel(cursor, tabs)
        if self.sidebar:
            self.sidebar.show(self.window.rect, cursor)
        super().draw_widgets()

    def on_wheel(self, cursor: Point, notches: float) -> None:
        if self.sidebar and self._widget_at(cursor) is self.sidebar:
            self.sidebar.scroll(cursor, notches)
        else:
            super().on_wheel(cursor, notches)

    def on_show_view(self) -> None:
        super().on_show_view()
        self.camera.bottom_margin = self.bottom_margin
        self.camera.set_margins(self.left_margin, Sidebar.MARGIN if self.sidebar else 0)

    def on_update(self, delta_time: float) -> None:
        if self.session.watcher.poll(delta_time):
            self.files.reload()
        super().on_update(delta_time)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if (widget := self._widget_at((x, y))) is None:
            super().on_mouse_press(x, y, button, modifiers)
        elif button == arcade.MOUSE_BUTTON_LEFT and (pressed := widget.button_at((x, y))):
            if pressed.enabled:
                pressed.action()
            elif pressed.hint:
                self.notices.say(pressed.hint)

    def _widget_at(self, point: Point) -> Controls | None:
        widgets = filter(None, (self.sidebar, self.panel, *self.own_widgets()))
        return next((widget for widget in widgets if widget.card.point_in_rect(point)), None)

    def _toggle_walls(self) -> None:
        self.shows_walls = not self.shows_walls

    def _toggle_keys(self) -> None:
        self.panel.shows_keys = not self.panel.shows_keys
        self.camera.set_margins(self.left_margin, self.camera.margins[1])
