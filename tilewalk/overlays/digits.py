"""Draws thousands of whole numbers in one call. Labels would take seconds to lay out."""

import arcade
import numpy as np
from arcade.types import Color
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFont

from ..instancing import InstancedQuads

_WIDTH, _HEIGHT = 64, 64  # of a digit's place in the texture
_ADVANCE = 0.54  # from one digit to the next, in heights

_VERTEX_SHADER = """
#version 330
uniform WindowBlock { mat4 projection; mat4 view; } window;
in vec2 corner;
in vec4 glyph;  // its centre, height and digit
in vec4 color;
out vec2 place;
flat out vec4 tint;

void main() {
    vec2 offset = corner * vec2(0.32, 0.45);  // the part of its square that a digit fills
    place = vec2((glyph.w + 0.5 + offset.x) / 10.0, 0.5 - offset.y);
    tint = color / 255.0;
    gl_Position = window.projection * window.view * vec4(glyph.xy + offset * glyph.z, 0.0, 1.0);
}
"""

_FRAGMENT_SHADER = """
#version 330
uniform sampler2D digits;
in vec2 place;
flat in vec4 tint;
out vec4 result;

void main() { result = vec4(tint.rgb, tint.a * texture(digits, place, -0.6).r); }
"""


class Digits:
    """Collects numbers, in the current camera's units, until `draw`."""

    def __init__(self) -> None:
        context, attributes = arcade.get_window().ctx, {"glyph": "4f", "color": "4f"}
        self._quads = InstancedQuads(_VERTEX_SHADER, _FRAGMENT_SHADER, attributes)
        strip = _strip()
        self._texture = context.texture(strip.size, components=1, data=strip.tobytes())
        self._texture.build_mipmaps()
        self._texture.filter = context.LINEAR_MIPMAP_LINEAR, context.LINEAR

    def add(
        self, centres: ArrayLike, numbers: ArrayLike, room: tuple[float, float], color: Color
    ) -> None:
        """Each is rounded, and is as large as fits the width and height of `room`."""
        whole = np.rint(np.clip(numbers, 0, 1e15)).astype(np.int64)
        lengths = 1 + np.searchsorted(10 ** np.arange(1, 16), whole, side="right")
        which = np.repeat(np.arange(len(whole)), lengths)
        powers = lengths.cumsum()[which] - 1 - np.arange(len(which))
        rows = np.empty((len(which), 8), np.float32)
        rows[:, :2] = np.reshape(centres, (-1, 2))[which]
        rows[:, 2] = np.minimum(room[0] / lengths / _ADVANCE, room[1])[which]
        rows[:, 0] += ((lengths[which] - 1) / 2 - powers) * _ADVANCE * rows[:, 2]
        rows[:, 3] = whole[which] // 10**powers % 10
        rows[:, 4:] = color
        self._quads.rows.append(rows)

    def draw(self) -> None:
        """Draw and forget what was collected."""
        self._texture.use(0)
        self._quads.draw()


def _strip() -> Image.Image:
    file = arcade.resources.resolve(":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf")
    font, image = ImageFont.truetype(file, 60), Image.new("L", (10 * _WIDTH, _HEIGHT))
    for digit in range(10):
        centre = (digit + 0.5) * _WIDTH, _HEIGHT / 2
        ImageDraw.Draw(image).text(centre, str(digit), 255, font, anchor="mm")
    return image
