"""Kernels for following routes."""
