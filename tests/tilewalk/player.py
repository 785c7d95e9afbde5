"""Drives a window through its input handlers."""

from arcade import MOUSE_BUTTON_LEFT, key


class Player:
    def __init__(self, window):
        self.window = window

    @property
    def world(self):
        return self.window.session.world

    def screen_point(self, cell):
        return self.window.camera.to_screen(self.world.grid.to_world(cell))

    def click(self, cell, button=MOUSE_BUTTON_LEFT, shift=False):
        self.drag(cell, cell, button, shift)

    def drag(self, start, end, button=MOUSE_BUTTON_LEFT, shift=False):
        start, end, modifiers = (
            self.screen_point(start),
            self.screen_point(end),
            key.MOD_SHIFT * shift,
        )
        self.window.on_mouse_press(*start, button, modifiers)
        self.window.on_mouse_drag(*end, 0, 0, button, modifiers)
        self.window.on_mouse_release(*end, button, modifiers)

    def press(self, *symbols):
        for symbol in symbols:
            self.window.on_key_press(symbol, 0)
            self.window.on_key_release(symbol, 0)

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.window.on_update(1 / 20)
        self.window.on_draw()
