"""Kernels for the grid: its moves, links and lines of sight, and the tables kept beside them."""
