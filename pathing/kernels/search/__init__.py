"""Kernels for searches."""
