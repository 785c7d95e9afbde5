"""Editing a level. Each edit is a function from one clean map to the next.

`editor` holds the history, and shows each map on the level by the same rules that loading uses.
"""
