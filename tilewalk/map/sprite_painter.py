"""Draws sprites onto a finished map, behind its cover, and the outlines of hidden ones."""

from collections.abc import Sequence, Set
from typing import NamedTuple

import arcade
import numpy as np
from arcade.types import Color
from numpy.typing import NDArray

from pathing import Point

from ..instancing import InstancedQuads
from .cover import TEXTURES, Patch
from .pages import BORDER, SIDE
from .sprites import SpriteRows
from .stamps import FLAT, Floats

_OUTLINE_WIDTH = 1.6  # pixels on the screen
_MUCH_TALLER = 1.5  # a sprite that is this many times as tall as another can hide it
_FARTHEST = 1e9  # infinite feet, for a shader

_VERTEX = """#version 330
#include :system:shaders/lib/sprite.glsl
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform sampler2D atlas;
uniform sampler2D atlas_corners;
uniform vec2 page_origin;  // every position here is measured from it
uniform float pixel;       // the size of the screen's pixels in the world
in vec2 corner;
in vec4 place;   // the centre and the size
in vec2 pose;    // the angle and the texture's id
in vec4 part;
in vec4 colour;
in float feet;
out vec2 point;
out vec2 texel;
flat out vec4 texels;
flat out vec2 sharpness;
flat out vec4 factor;
flat out float own_feet;

mat2 rotation(float angle) { return mat2(cos(angle), -sin(angle), sin(angle), cos(angle)); }

// The texel of the atlas at a point of a sprite's picture, and the box that the picture has there.
vec2 locate(vec2 fraction, float texture_id, out vec4 box, out vec2 density) {
    vec2 size = textureSize(atlas, 0), top_left, top_right, bottom_left, bottom_right;
    getSpriteUVs(atlas_corners, int(texture_id), top_left, top_right, bottom_left, bottom_right);
    box = round(vec4(min(top_left, bottom_right), max(top_left, bottom_right)) * size.xyxy);
    vec2 across = round((top_right - top_left) * size);
    vec2 down = round((bottom_left - top_left) * size);
    density = abs(across / place.z + down / place.w);
    return round(top_left * size) + fraction.x * across + fraction.y * down;
}

void place_sprite() {
    // A pixel's margin leaves room for the soft edge of a sprite that is between pixels.
    vec2 fraction = mix(part.xy, part.zw, corner / 2.0 + 0.5) + corner * pixel / abs(place.zw);
    point = place.xy + rotation(pose.x) * ((fraction - 0.5) * place.zw * vec2(1.0, -1.0));
    gl_Position = window.projection * window.view * vec4(point + page_origin, 0.0, 1.0);
    vec2 density;
    texel = locate(fraction, pose.y, texels, density);
    sharpness = 1.0 / (density * pixel);
    factor = colour;
    own_feet = feet;
}
"""
_FRAGMENT = f"""#version 330
uniform sampler2D atlas, {", ".join(TEXTURES)};
uniform float page_texel;  // its size in the world
in vec2 point;
in vec2 texel;
flat in vec4 texels;
flat in vec2 sharpness;
flat in vec4 factor;
flat in float own_feet;
out vec4 result;
const float SIDE = {SIDE}.0, BORDER = {BORDER}.0;
const float TIE = 0.05;  // of two things whose feet are this close, the sprite is in front

// Premultiplied, and clear outside the picture.
vec4 fetch(vec2 at, vec4 box) {{
    vec4 colour = texelFetch(atlas, ivec2(clamp(at, box.xy, box.zw - 1.0)), 0);
    vec2 inside = step(box.xy, at) * (1.0 - step(box.zw, at));
    return vec4(colour.rgb, 1.0) * colour.a * inside.x * inside.y;
}}

// Where the cover is empty, its texture is a single clear texel.
vec4 cover(sampler2D page, vec2 at) {{
    return texelFetch(page, min(ivec2(at / page_texel + BORDER), textureSize(page, 0) - 1), 0);
}}

bool is_on_page() {{
    return min(point.x, point.y) >= 0.0 && max(point.x, point.y) < SIDE * page_texel;
}}

// The translucent colour that is in front of a point of the sprite. Where it is hidden, alpha is 1.
vec4 in_front(vec2 at) {{
    if (own_feet <= -{_FARTHEST}) return vec4(0.0);
    // What is below a sprite's feet, such as its shadow, lies on the ground there.
    float nearness = (SIDE + BORDER) * page_texel - min(own_feet, at.y) + TIE;
    vec4 above = cover(overhead, at);
    if (cover(veil_nearness, at).r <= nearness) return above;  // the veil is the nearest of all
    if (cover(solid_nearness, at).r > nearness) return vec4(1.0);
    return above + vec4(cover(veil_colour, at).rgb, cover(veil_alpha, at).r) * (1.0 - above.a);
}}
"""
_SPRITE_VERTEX = "void main() { place_sprite(); }"
# As on the map, a magnified texel is a sharp square whose edge blends over one pixel.
_SPRITE_FRAGMENT = """
void main() {
    vec2 edge = floor(texel + 0.5);
    vec2 weight = clamp((texel - edge) * max(sharpness, 1.0) + 0.5, 0.0, 1.0);
    vec4 own = mix(
        mix(fetch(edge - 1.0, texels), fetch(edge - vec2(0.0, 1.0), texels), weight.x),
        mix(fetch(edge - vec2(1.0, 0.0), texels), fetch(edge, texels), weight.x),
        weight.y
    );
    vec4 front = in_front(point);
    if (!is_on_page() || own.a == 0.0 || front.a > 0.998) discard;
    result = vec4(front.rgb + own.rgb / own.a * factor.rgb * (1.0 - front.a), own.a * factor.a);
}
"""
# An outline is drawn once for the map's cover, and again for each sprite that screens it.
_OUTLINE_VERTEX = """
in vec4 screen_place;
in vec3 screen_pose;  // the angle, the texture's id, and its opacity, or 0 for the map's cover
out vec2 screen_texel;
flat out vec4 screen_texels;
flat out float screen_opacity;
flat out float knees;
const float KNEES = 0.2;  // as a fraction of its height
void main() {
    place_sprite();
    knees = place.y + (0.5 - mix(part.w, part.y, KNEES)) * place.w;
    vec2 local = rotation(-screen_pose.x) * (point - screen_place.xy) / screen_place.zw;
    vec2 unused;
    screen_texel = locate(local * vec2(1.0, -1.0) + 0.5, screen_pose.y, screen_texels, unused);
    screen_opacity = screen_pose.z;
}
"""
_OUTLINE_FRAGMENT = f"""
uniform vec4 outline_colour;
in vec2 screen_texel;
flat in vec4 screen_texels;
flat in float screen_opacity;
flat in float knees;
const float HIDING = 0.75, BODY = 0.5, FILL = 0.22;  // opacities
void main() {{
    // Grass round its ankles doesn't count as hiding it.
    float hidden = in_front(point).a;
    if (point.y < knees) hidden = min(hidden, in_front(vec2(point.x, knees)).a);
    if (screen_opacity > 0.0) hidden = fetch(screen_texel, screen_texels).a * screen_opacity;
    if (is_on_page() && hidden >= HIDING && fetch(texel, texels).a >= BODY) {{
        vec3 reach = vec3({_OUTLINE_WIDTH} / sharpness, 0.0);
        float around = min(
            min(fetch(texel + reach.xz, texels).a, fetch(texel - reach.xz, texels).a),
            min(fetch(texel + reach.zy, texels).a, fetch(texel - reach.zy, texels).a)
        );
        // The inside is darkened, so that a pale outline shows on a pale roof.
        result = around < BODY ? outline_colour : vec4(0.0, 0.0, 0.0, FILL);
        result.a *= factor.a;
    }} else {{
        discard;
    }}
}}
"""
_ATTRIBUTES = {"place": "4f", "pose": "2f", "part": "4f", "colour": "4f", "feet": "1f"}
_SCREEN_ATTRIBUTES = {"screen_place": "4f", "screen_pose": "3f"}
_NO_SCREEN = (0, 0, 1, 1, 0, 0, 0)
_FEET, _SCREEN = 14, 15  # columns


class Target(NamedTuple):
    """Where sprites are drawn."""

    patches: Sequence[Patch]
    scale: float
    """The screen's pixels to a unit of the world."""
    offset: Point


class SpritePainter:
    def __init__(self) -> None:
        self._context = context = arcade.get_window().ctx
        vertex = context.shader_inc(_VERTEX)
        self._sprites = InstancedQuads(
            vertex + _SPRITE_VERTEX, _FRAGMENT + _SPRITE_FRAGMENT, _ATTRIBUTES
        )
        self._outlines = InstancedQuads(
            vertex + _OUTLINE_VERTEX,
            _FRAGMENT + _OUTLINE_FRAGMENT,
            _ATTRIBUTES | _SCREEN_ATTRIBUTES,
        )
        for quads in self._sprites, self._outlines:
            for unit, name in enumerate(["atlas", *TEXTURES, "atlas_corners"]):
                quads.program.set_uniform_safe(name, unit)  # outlines have no use for the colours

    def draw(self, rows: SpriteRows, chosen: NDArray[np.bool_], target: Target) -> None:
        self._draw(self._sprites, _table(rows)[chosen], rows.boxes[chosen], target)

    def outline(
        self, rows: SpriteRows, outlined: Set[arcade.BasicSprite], colour: Color, target: Target
    ) -> None:
        """Outline the parts of some sprites that the map, or a much taller sprite, hides."""
        chosen = np.flatnonzero([sprite in outlined for sprite in rows.sprites])
        if not len(chosen):
            return
        self._outlines.program["outline_colour"] = colour.normalized
        table = _table(rows)
        covered = [patch for patch in target.patches if not patch.is_empty]
        alone = np.hstack([table[chosen], np.tile(_NO_SCREEN, (len(chosen), 1))])
        self._draw(self._outlines, alone, rows.boxes[chosen], target._replace(patches=covered))
        behind, screens = _screened(rows, chosen)
        pairs = np.hstack([table[behind], rows.places[screens], rows.colours[screens, 3:]])
        self._draw(self._outlines, pairs, rows.boxes[behind], target)

    def _draw(self, quads: InstancedQuads, table: Floats, boxes: Floats, target: Target) -> None:
        """Draw each page's square by itself, since each has textures of its own."""
        if not len(table):
            return
        atlas, (patches, scale, offset) = self._context.default_atlas, target
        atlas.use_uv_texture(len(TEXTURES) + 1)
        quads.program["pixel"] = 1 / scale
        for patch in patches:
            here = table[patch.box.grown(1 / scale).meets(*boxes.T)]
            if not len(here):
                continue
            origin = patch.box[:2]
            here[:, :2] -= origin
            here[:, _FEET] = np.clip(here[:, _FEET] - origin[1], -_FARTHEST, _FARTHEST)
            if quads is self._outlines:
                here[:, _SCREEN : _SCREEN + 2] -= origin
            quads.program["page_origin"] = np.add(origin, offset).tolist()
            quads.program["page_texel"] = (patch.box.right - patch.box.left) / SIDE
            for unit, texture in enumerate(patch.textures, 1):
                texture.use(unit)
            atlas.texture.use(0)  # last, as other code expects unit 0 to be the active one
            quads.rows.append(here.astype(np.float32))
            quads.draw()


def _table(rows: SpriteRows) -> Floats:
    return np.column_stack([rows.places, rows.parts, rows.colours, rows.feet])


def _screened(
    rows: SpriteRows, chosen: NDArray[np.intp]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Pairs of a chosen sprite and a much taller one that is drawn over it."""
    heights = rows.boxes[:, 3] - rows.boxes[:, 1]
    tall = np.flatnonzero((heights > _MUCH_TALLER * heights[chosen].min()) & (rows.feet != FLAT))
    own, other = rows.boxes[chosen, None], rows.boxes[tall]
    overlap = ((own[..., :2] < other[:, 2:]) & (own[..., 2:] > other[:, :2])).all(axis=-1)
    in_front = (tall > chosen[:, None]) & (heights[tall] > _MUCH_TALLER * heights[chosen, None])
    behind, screens = np.nonzero(overlap & in_front)
    return chosen[behind], tall[screens]
