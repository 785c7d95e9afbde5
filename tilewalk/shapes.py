"""Smooth lines, discs, rings, ellipses and rounded boxes: any number of them in one draw call.

Every shape is the set of points within a radius of a segment or a box, perhaps flattened. Each is
one row of an array, and a shader measures the distance, so edges stay smooth at any zoom.
"""

from collections.abc import Sequence

import numpy as np
from arcade.types import Color, Rect
from numpy.typing import ArrayLike

from pathing import Point

from .instancing import InstancedQuads

_COLUMNS = 12  # ends, form and color

_VERTEX_SHADER = """
#version 330
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform float pixel;
in vec2 corner;
in vec4 ends;
in vec4 form;  // half the box's height, the radius, the outline's width (0 fills), and the y scale
in vec4 color;
out vec2 local;
flat out vec4 shape;
flat out vec4 tint;
flat out float y_scale;

void main() {
    vec2 span = ends.zw - ends.xy;
    vec2 along = length(span) > 0.0 ? normalize(span) : vec2(1.0, 0.0);
    shape = vec4(length(span) / 2.0, form.xyz);
    y_scale = form.w;
    tint = color / 255.0;
    local = corner * (shape.xy + form.y + form.z + pixel);
    vec2 point = (ends.xy + ends.zw) / 2.0 + along * local.x + vec2(-along.y, along.x) * local.y;
    gl_Position = window.projection * window.view * vec4(point, 0.0, 1.0);
}
"""

_FRAGMENT_SHADER = """
#version 330
uniform float pixel;
in vec2 local;
flat in vec4 shape;
flat in vec4 tint;
flat in float y_scale;
out vec4 result;

void main() {
    vec2 beyond = abs(local) / vec2(1.0, y_scale) - shape.xy;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    // Flattening shrinks distances across the edge, by most at an ellipse's top and bottom.
    if (y_scale < 1.0)
        outside *= (length(beyond) + 1e-6) / (length(beyond / vec2(1.0, y_scale)) + 1e-6);
    if (shape.w > 0.0) outside = abs(outside) - shape.w / 2.0;
    result = vec4(tint.rgb, tint.a * clamp(0.5 - outside / pixel, 0.0, 1.0));
}
"""


class Shapes:
    """Collects shapes, in the current camera's units, until `draw`. Later ones lie on top."""

    def __init__(self) -> None:
        attributes = {"ends": "4f", "form": "4f", "color": "4f"}
        self._quads = InstancedQuads(_VERTEX_SHADER, _FRAGMENT_SHADER, attributes)

    def lines(self, starts: ArrayLike, ends: ArrayLike, width: float, color: Color) -> None:
        self._add(starts, ends, (0, width / 2, 0, 1), color)

    def outline(self, corners: Sequence[Point], width: float, color: Color) -> None:
        self.lines(corners, np.roll(corners, 1, axis=0), width, color)

    def circles(self, centres: ArrayLike, radius: float, color: Color, outline: float = 0) -> None:
        """Discs, or rings if `outline` gives their line's width."""
        self._add(centres, centres, (0, radius, outline, 1), color)

    def ellipses(
        self, centres: ArrayLike, size: tuple[float, float], color: Color, outline: float = 0
    ) -> None:
        """Like `circles`. They must be at least as wide as they are high."""
        self._add(centres, centres, (0, size[0] / 2, outline, size[1] / size[0]), color)

    def box(self, rect: Rect, color: Color, radius: float = 8, outline: float = 0) -> None:
        radius = min(radius, rect.width / 2, rect.height / 2)
        ends = rect.left + radius, rect.y, rect.right - radius, rect.y
        row = *ends, rect.height / 2 - radius, radius, outline, 1, *color
        self._quads.rows.append(np.array([row], np.float32))

    def draw(self, pixel: float = 1.0) -> None:
        """Draw and forget what was collected. `pixel` is a screen pixel's size in its units."""
        if self._quads.rows:
            self._quads.program["pixel"] = pixel
            self._quads.draw()

    def _add(
        self, starts: ArrayLike, ends: ArrayLike, form: tuple[float, ...], color: Color
    ) -> None:
        starts = np.reshape(starts, (-1, 2))
        if len(starts):
            rows = np.empty((len(starts), _COLUMNS), np.float32)
            rows[:, 0:2] = starts
            rows[:, 2:4] = np.reshape(ends, (-1, 2))
            rows[:, 4:] = (*form, *color)
            self._quads.rows.append(rows)
