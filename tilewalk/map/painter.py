"""The two kinds of OpenGL drawing: stamps onto a page, and a page onto the screen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import arcade
import numpy as np
from arcade.gl import BufferDescription, Framebuffer, Texture2D
from numpy.typing import NDArray

from .atlas import Atlas, Slot
from .pictures import Picture
from .stamps import UNIT_CORNERS, Box, Floats, Stamps

_STAMP_VERTEX = """#version 330
in vec2 position;
in vec2 source;
in vec4 tint;
in float filtered;
in float feet;
out vec2 uv;
flat out vec4 factor;
flat out float smoothness;
flat out float nearness;
void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    uv = source;
    smoothness = filtered;
    nearness = feet;
    factor = vec4(tint.rgb * tint.a, tint.a);
}
"""
_STAMP_FRAGMENT = """#version 330
uniform sampler2D pictures;
in vec2 uv;
flat in vec4 factor;
flat in float smoothness;
flat in float nearness;
%s
void main() {
    vec2 size = textureSize(pictures, 0);
    put(texture(pictures, mix((floor(uv * size) + 0.5) / size, uv, smoothness)) * factor);
}
"""
_PAGE_VERTEX = """#version 330
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform vec4 world_box;
uniform vec4 texel_box;
in vec2 corner;
out vec2 texel;
void main() {
    vec2 point = mix(world_box.xy, world_box.zw, bvec2(corner));
    gl_Position = window.projection * window.view * vec4(point, 0.0, 1.0);
    texel = mix(texel_box.xy, texel_box.zw, corner);
}
"""
# Zoomed in, a texel is a sharp square whose edge blends over one pixel, so panning doesn't shimmer.
_PAGE_FRAGMENT = """#version 330
uniform sampler2D page;
uniform float sharpness;
uniform float texel_size;
in vec2 texel;
out vec4 colour;
void main() {
    vec2 edge = floor(texel + 0.5);
    colour = texture(page, (edge + clamp((texel - edge) * sharpness, -0.5, 0.5)) * texel_size);
    // An opaque texel stays opaque to its edge, or the background would show between two maps.
    if (texture(page, (floor(texel) + 0.5) * texel_size).a == 1.0) colour /= colour.a;
}
"""
_TRIANGLES = np.array([0, 1, 2, 0, 2, 3], np.uint32)
_DETAILS = 32
_NUDGE = (1 / 64, -1 / 64)  # a stamp half-way between pixels goes right and down, as in Tiled


class Painter:
    """Every texture holds premultiplied alpha, so that pages blend as their layers would have."""

    output = "out vec4 result; void put(vec4 colour) { result = colour; }"
    """The part of the shader that writes a stamp's colour to a page."""
    formats: Sequence[tuple[int, str]] = ((4, "f1"),)
    """The components and the type of each texture of a page."""

    def __init__(self, atlas: Atlas | None = None) -> None:
        self.context = context = arcade.get_window().ctx
        self.atlas = atlas or Atlas(context)
        fragment = _STAMP_FRAGMENT % self.output
        self._stamp = context.program(vertex_shader=_STAMP_VERTEX, fragment_shader=fragment)
        self._page = context.program(vertex_shader=_PAGE_VERTEX, fragment_shader=_PAGE_FRAGMENT)
        self._vertices = context.buffer(reserve=40, usage="stream")
        self._indices = context.buffer(reserve=24, usage="stream")
        names = ["position", "source", "tint", "filtered", "feet"]
        layout = BufferDescription(self._vertices, "2f 2f 4f 1f 1f", names)
        self._quads = context.geometry([layout], self._indices, context.TRIANGLES)
        square = context.buffer(data=UNIT_CORNERS[_TRIANGLES].astype(np.float32).tobytes())
        self._square = context.geometry([BufferDescription(square, "2f", ["corner"])])

    @contextmanager
    def blending(self) -> Iterator[None]:
        context = self.context
        before, context.blend_func = context.blend_func, (context.ONE, context.ONE_MINUS_SRC_ALPHA)
        try:
            with context.enabled_only(context.BLEND):
                yield
        finally:
            context.blend_func = before

    def new_target(self, side: int, copied: Framebuffer | None = None) -> Framebuffer:
        """A square to paint on, which may start as a copy of another."""
        clamp, textures = self.context.CLAMP_TO_EDGE, []
        for index, (components, dtype) in enumerate(self.formats):
            data = copied.color_attachments[index].read() if copied else None
            textures.append(
                self.context.texture(
                    (side, side),
                    components=components,
                    dtype=dtype,
                    data=data,
                    wrap_x=clamp,
                    wrap_y=clamp,
                )
            )
        return self.context.framebuffer(color_attachments=textures)

    def paint(
        self, target: Framebuffer, box: Box, detail: int, stamps: Stamps, stills: Sequence[Picture]
    ) -> None:
        """Draw on a target that shows `box`, with `stills` in place of the stamps' pictures."""
        pixels = np.array([still.image.width * still.image.height for still in stills])
        stretch = np.sqrt(stamps.areas() / pixels[stamps.which])
        slots, which = self._slots(stamps, stills, stretch / 2**detail)
        # Tiled filters a picture only if it is turned or stretched.
        is_ground = np.array([still.is_ground for still in stills])[stamps.which]
        smooth = stamps.are_turned() | ((abs(stretch - 1) > 1e-6) & ~is_ground)
        sampling = self.context.LINEAR if smooth.any() else self.context.NEAREST
        areas = np.array([slot.area for slot in slots], np.float32)[which]
        areas[:, 2:] *= stamps.repeats
        vertices = np.empty((len(stamps), 4, 10), np.float32)
        middle = np.add(box[:2], box[2:]) / 2 - np.multiply(_NUDGE, 2**detail)
        vertices[..., :2] = (stamps.corners - middle) * (2 / (box.right - box.left))
        vertices[..., 2:4] = areas[:, None, :2] + areas[:, None, 2:] * UNIT_CORNERS
        vertices[..., 4:8] = stamps.tints[:, None]
        vertices[..., 8] = smooth[:, None]
        vertices[..., 9] = np.maximum(box.top - stamps.feet, 0)[:, None]
        indices = np.arange(0, 4 * len(stamps), 4, dtype=np.uint32)[:, None] + _TRIANGLES
        for buffer, array in ((self._vertices, vertices), (self._indices, indices)):
            buffer.orphan(array.nbytes)
            buffer.write(array.tobytes())

        # One call for each run of stamps on the same sheet, which is nearly always all of them.
        sheets = np.array([id(slot.texture) for slot in slots])[which]
        breaks = np.flatnonzero(sheets[1:] != sheets[:-1]) + 1
        with target.activate():
            for start, end in pairwise([0, *breaks.tolist(), len(stamps)]):
                sheet = slots[which[start]].texture
                sheet.filter = sampling, sampling
                sheet.use()
                self._quads.render(self._stamp, first=6 * start, vertices=6 * (end - start))

    def _slots(
        self, stamps: Stamps, stills: Sequence[Picture], scales: Floats
    ) -> tuple[list[Slot], NDArray[np.intp]]:
        """The pictures at the sizes that their stamps have on the page, and each stamp's index."""
        halvings = (0.25 - np.log2(scales + 1e-12)).clip(0, _DETAILS - 1)
        keys = stamps.which * _DETAILS + halvings.astype(np.intp)
        distinct, which = np.unique(keys, return_inverse=True)
        slots = []
        for key in distinct.tolist():
            index, halved = divmod(key, _DETAILS)
            slots.append(self.atlas.slot(stills[index], halved))
        return slots, which

    def show(self, page: Texture2D, texels: Box, world: Box, pixels_per_texel: float) -> None:
        """Draw part of a page through the active camera."""
        self._page["world_box"], self._page["texel_box"] = world, texels
        self._page["sharpness"] = max(pixels_per_texel, 1)
        self._page["texel_size"] = 1 / page.width
        page.use()
        self._square.render(self._page)
