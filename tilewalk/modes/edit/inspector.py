"""The sidebar's rows for the selected object: its name, and a control for each property's type."""

from collections.abc import Callable
from dataclasses import replace
from enum import Flag
from functools import partial
from typing import Any

from arcade.types import LRBT, Color, Rect

from entities.properties import choices_of
from entities.scripting.exports import is_subclass
from levels import LevelError, MapObject

from ... import theme
from ...widgets.controls import Button, side_by_side
from ...widgets.sidebar import Sidebar
from .fields import Field, colour_code, fields_of
from .pointing import Drawing, Picking, store
from .tool import Tool

_ROW_HEIGHT, _ROW_GAP = 19, 2
_NAME_WIDTH = 104
_LONGEST_VALUE = 22
_COLOURS = {
    "white": Color(255, 255, 255),
    "yellow": Color(255, 226, 120),
    "orange": Color(244, 140, 48),
    "red": Color(226, 66, 62),
    "purple": Color(172, 100, 228),
    "blue": Color(72, 140, 240),
    "green": Color(80, 200, 104),
}


class Inspector:
    def __init__(self, tool: Tool, point: Callable[[Picking], None]) -> None:
        self._tool, self._point = tool, point
        self._shown: tuple[object, object] = None, None
        self._fields: list[Field] = []
        self._open: set[tuple[int, str]] = set()  # each object and property whose choices show

    def fill(self, bar: Sidebar, item: MapObject) -> None:
        if self._shown != (shown := (self._tool.stage.world, item)):
            self._shown, self._fields = shown, fields_of(*shown)
        rename = partial(self._tool.ask, "Name", item.name, "", partial(self._rename, item), True)
        _value_button(bar, self._row(bar, "name")[0], "name", item.name, rename, is_set=True)
        for field in self._fields:
            rect, end = self._row(bar, field.name)
            own = self._tool.editor.level.stored_map.object(item.id)
            if own and field.name in own.properties.maps[0]:
                reset = partial(self._store, field, None)
                bar.hotspot(end, Button(f"Reset {field.name}", reset, "Back to its default."))
                bar.text("×", *end.center, anchor_x="center", color=theme.MUTED)  # noqa: RUF001
            self._add_control(bar, rect, field)

    def _row(self, bar: Sidebar, name: str) -> list[Rect]:
        """Write the name, and give the room for the value and for the cross that resets it."""
        strip = bar.next_strip(_ROW_HEIGHT, _ROW_GAP)
        bar.text(theme.shorten(name, 17), strip.left, strip.y, size=9)
        rest = LRBT(strip.left + _NAME_WIDTH, strip.right, strip.bottom, strip.top)
        return side_by_side(rest, [rest.width - _ROW_HEIGHT, _ROW_HEIGHT], _ROW_GAP)

    def _add_control(self, bar: Sidebar, rect: Rect, field: Field) -> None:
        tool, text, is_open = self._tool, field.text, (field.item.id, field.name) in self._open
        action: Callable[[], object] = partial(self._toggle_choices, field)
        if field.hint is bool:
            text, action = (
                "on" if field.value else "off",
                partial(self._store, field, not field.value),
            )
        elif field.target_hint is not None:
            action = pick = partial(self._point, Picking(tool.editor, field))
            text = text if field.stored is not None else "click to pick"
            if field.is_line:
                rect, end = side_by_side(rect, [3.0, 1.0], _ROW_GAP)
                bar.button(end, Button("Pick", pick, "Click a line that the map already has."), 8)
                action = partial(self._point, Drawing(tool.editor, field))
                text = field.text if field.stored is not None else "click to draw"
        elif choices := choices_of(field.hint):
            if is_open:
                bar.columns([self._choice(field, name, choices) for name in choices], 3)
        elif field.hint is Color:
            if is_open:
                self._add_colours(bar, field)
            if isinstance(field.value, Color):
                swatch = rect.resize(_ROW_HEIGHT, _ROW_HEIGHT).align_right(rect.right)
                bar.box(swatch, field.value)
        else:
            action = partial(self._ask, field)
        is_set = field.stored is not None
        _value_button(bar, rect, field.name, text, action, is_set=is_set, hint=field.description)

    def _choice(self, field: Field, name: str, choices: dict[str, Any]) -> Button:
        """It is stored as a number if it was one, since Tiled's type for it says so."""
        value: str | int
        is_numbered = type(field.stored) is int and str(field.stored) not in choices
        if is_subclass(field.hint, Flag):
            present = field.value if isinstance(field.value, Flag) else field.hint(0)
            is_chosen, flags = choices[name] in present, present ^ choices[name]
            ticked = {place: n for place, n in enumerate(choices) if choices[n] in flags}
            value = (
                sum(1 << place for place in ticked) if is_numbered else ",".join(ticked.values())
            )
        else:
            is_chosen = choices[name] == field.value
            value = list(choices).index(name) if is_numbered else name
        return Button(theme.shorten(name, 13), partial(self._store, field, value), "", is_chosen)

    def _add_colours(self, bar: Sidebar, field: Field) -> None:
        *rects, last = side_by_side(bar.next_strip(_ROW_HEIGHT), [1.0] * len(_COLOURS) + [2.0])
        for rect, (name, colour) in zip(rects, _COLOURS.items(), strict=True):
            bar.box(rect, colour)
            bar.hotspot(rect, Button(name, partial(self._store, field, colour_code(colour))))
        bar.button(last, Button("Other…", partial(self._ask, field), "Such as #ff8800."), 8)

    def _toggle_choices(self, field: Field) -> None:
        """A list stays open until it is closed, so that choosing moves nothing."""
        self._open ^= {(field.item.id, field.name)}

    def _ask(self, field: Field) -> None:
        def accept(text: str) -> None:
            if text != field.text:
                self._store(field, field.parse(text))

        field.check_fits_a_line()
        self._tool.ask(field.name, field.text, theme.shorten(field.description, 85), accept, True)

    def _store(self, field: Field, value: Any) -> None:
        store(self._tool.editor, field, value)

    def _rename(self, item: MapObject, name: str) -> None:
        if item.is_spawn and not (item.class_name or replace(item, name=name).is_spawn):
            raise LevelError("Only its name makes it a spawn point, so keep Spawn in that.")
        self._tool.editor.rename_object(item, name)


def _value_button(
    bar: Sidebar,
    rect: Rect,
    name: str,
    text: str,
    action: Callable[[], object],
    *,
    is_set: bool,
    hint: str = "",
) -> None:
    """A default is dimmer than a value that was set."""
    bar.box(rect, theme.KEYCAP if is_set else theme.FAINT)
    bar.hotspot(rect, Button(name, action, hint))
    color = theme.ACCENT if is_set else theme.MUTED
    bar.text(theme.shorten(text, _LONGEST_VALUE), rect.left + 6, rect.y, size=9, color=color)
