"""Kernels for avoidance. Start with `arbiter.py`."""
