"""Stands in for the `cython` module when the kernels run as Python."""

from contextlib import nullcontext

gil = nogil = nullcontext()
