"""Lights the ground that units can see."""

from collections.abc import Iterable

import arcade
import numpy as np
from arcade.shape_list import create_triangles_filled_with_colors

from entities import Unit

from ..shapes import Shapes

_OPACITY_AT_EYE, _OPACITY_AT_REACH = 150, 55


def draw_view_cones(units: Iterable[Unit], shapes: Shapes, pixel: float) -> None:
    """Draws each cone, and adds its outline to `shapes` for the caller to draw."""
    context = arcade.get_window().ctx
    for unit in units:
        if not (unit.view_distance and unit.visible):
            continue
        view = unit.view
        rim = view.rim()
        corners = np.stack([np.broadcast_to(view.eye, rim[1:].shape), rim[:-1], rim[1:]], axis=1)
        corners = corners.reshape(-1, 2)
        away = np.hypot(*(corners - view.eye).T)
        opacities = np.interp(away, (0, view.reach), (_OPACITY_AT_EYE, _OPACITY_AT_REACH))
        colors = [(*unit.view_color.rgb, alpha) for alpha in opacities.astype(int).tolist()]
        with context.enabled(context.BLEND):
            create_triangles_filled_with_colors(corners.tolist(), colors).draw()
        edge = np.concatenate([[view.eye], rim])
        shapes.lines(edge, np.roll(edge, 1, axis=0), 1.2 * pixel, unit.view_color.replace(a=150))
