"""Drives a window through its stack of event handlers, as pyglet's loop does."""

from arcade import MOUSE_BUTTON_LEFT, key
from pyglet.event import EventDispatcher

from tilewalk.widgets.dialogs import Dialog


class Player:
    def __init__(self, window, view=None):
        """`view` is the one to play in, if the window isn't the demo's."""
        self.window, self.view = window, view or window.play
        self.camera = self.view.camera

    @property
    def world(self):
        return self.view.game.world

    @property
    def files(self):
        return self.view.files

    @property
    def notices(self):
        return self.view.notices

    @property
    def dialog(self):
        view = self.window.current_view
        return view if isinstance(view, Dialog) else None

    def send(self, event, *arguments):
        # The window's own `dispatch_event` would only queue it.
        EventDispatcher.dispatch_event(self.window, event, *arguments)

    def screen_point(self, cell):
        return self.camera.to_screen(self.world.grid.to_world(cell))

    def hover(self, cell):
        self.send("on_mouse_motion", *self.screen_point(cell), 0, 0)
        self.draw()

    def click_at(self, point, button=MOUSE_BUTTON_LEFT):
        self.send("on_mouse_press", *point, button, 0)
        self.send("on_mouse_release", *point, button, 0)

    def click(self, cell, button=MOUSE_BUTTON_LEFT, shift=False):
        self.drag(cell, cell, button, shift)

    def drag(self, start, end, button=MOUSE_BUTTON_LEFT, shift=False):
        start, end = self.screen_point(start), self.screen_point(end)
        modifiers = key.MOD_SHIFT * shift
        self.send("on_mouse_press", *start, button, modifiers)
        self.send("on_mouse_drag", *end, 0, 0, button, modifiers)
        self.send("on_mouse_release", *end, button, modifiers)

    def press(self, *symbols, modifiers=0):
        for symbol in symbols:
            self.send("on_key_press", symbol, modifiers)
            self.send("on_key_release", symbol, modifiers)

    def update(self, dt):
        self.send("on_update", dt)

    def draw(self):
        self.send("on_draw")

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.update(1 / 20)
        self.draw()
