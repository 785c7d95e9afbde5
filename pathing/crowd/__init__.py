"""Avoidance, which decides who gives way to whom, and orders to groups."""
