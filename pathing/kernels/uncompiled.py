"""Stands in for the `cython` module when the kernels run as Python."""

from contextlib import nullcontext

compiled = False
gil = nogil = nullcontext()
