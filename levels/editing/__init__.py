"""Editing a level. Each edit is a function from one `TiledMap` to the next.

`editor` keeps the history, and applies each map to the level by the rules that loading uses.
"""
