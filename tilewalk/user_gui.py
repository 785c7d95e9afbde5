"""Finds the `arcade.gui` widgets of a window, so that input meant for them gives no orders.

A `UIManager` that was enabled before a view was shown hears of a click only after the view, and
none of them stops a click on a panel or a letter typed into a field. So the view asks here first.
Neither pyglet nor Arcade has a public way to list a window's managers or read a background.
"""

# ruff: noqa: SLF001

from collections.abc import Iterator
from weakref import WeakMethod

import arcade
from arcade import gui

from pathing import Point

_SOLID = gui.UIInteractiveWidget, gui.UIMouseFilterMixin, gui.UITextArea


def covers(window: arcade.Window, point: Point) -> bool:
    """Whether a control, or anything with a background, is at a point of the screen."""
    return any(
        widget.rect.point_in_rect(manager.adjust_mouse_coordinates(*point))
        and (isinstance(widget, _SOLID) or widget._bg_color or widget._bg_tex)
        for manager in _managers(window)
        for widget in _shown(manager)
    )


def is_typing(window: arcade.Window) -> bool:
    widgets = (widget for manager in _managers(window) for widget in _shown(manager))
    return any(isinstance(widget, gui.UIInputText) and widget.active for widget in widgets)


def _managers(window: arcade.Window) -> Iterator[gui.UIManager]:
    for handlers in list(window._event_stack):
        handler = handlers.get("on_mouse_press")
        owner = getattr(handler(), "__self__", None) if isinstance(handler, WeakMethod) else None
        if isinstance(owner, gui.UIManager):
            yield owner


def _shown(manager: gui.UIManager) -> Iterator[gui.UIWidget]:
    waiting = [widget for layer in manager.children.values() for widget in layer]
    while waiting:
        if (widget := waiting.pop()).visible:
            yield widget
            waiting += widget.children
