"""A square root that is the same to the last bit everywhere, as `x ** 0.5` is not."""

try:
    import cython
except ImportError:
    from . import uncompiled as cython

if not cython.compiled:
    from math import sqrt


def square_root(x: float) -> float:
    return sqrt(x)
