"""Draws any number of quads in one call, each described to a shader by one row of an array."""

import arcade
import numpy as np
from arcade.gl import BufferDescription
from numpy.typing import NDArray


class InstancedQuads:
    """The vertex shader gets `corner`, from -1 to 1, and a row's floats as `attributes`."""

    def __init__(self, vertex: str, fragment: str, attributes: dict[str, str]) -> None:
        self._context = context = arcade.get_window().ctx
        self.program = context.program(vertex_shader=vertex, fragment_shader=fragment)
        self.rows: list[NDArray[np.float32]] = []
        row_bytes = 4 * sum(int(size.removesuffix("f")) for size in attributes.values())
        self._buffer = context.buffer(reserve=row_bytes, usage="stream")
        corners = context.buffer(data=np.array([-1, -1, 1, -1, -1, 1, 1, 1], "f4").tobytes())
        formats, names = " ".join(attributes.values()), list(attributes)
        buffers = [
            BufferDescription(corners, "2f", ["corner"]),
            BufferDescription(self._buffer, formats, names, instanced=True),
        ]
        self._geometry = context.geometry(buffers, mode=context.TRIANGLE_STRIP)

    def draw(self) -> None:
        """Draw `rows`, and empty it."""
        collected, self.rows = self.rows, []
        if count := sum(map(len, collected)):
            data = np.concatenate(collected).tobytes()
            self._buffer.orphan(size=len(data))
            self._buffer.write(data)
            self._context.blend_func = self._context.BLEND_DEFAULT
            with self._context.enabled(self._context.BLEND):
                self._geometry.render(self.program, vertices=4, instances=count)
