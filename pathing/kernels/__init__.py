"""The hot loops: plain Python that Cython compiles, with the C types in a `.pxd` beside each file.

A cell here is one integer, `y * width + x`. Bounds checks are off, so only validated input may
come in. Long jobs run in slices: a call takes a limit on its work and can be called again.

A kernel must give the same result compiled or not; docs/development.md lists what to avoid.
"""

from .grid import move_table

COMPILED = not move_table.__file__.endswith(".py")
