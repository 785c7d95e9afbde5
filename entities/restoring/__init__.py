"""Starts a world as its map has it, and lays a record of an earlier run over that.

A first start, a hot reload and a saved game differ only in how much the record holds.
"""
