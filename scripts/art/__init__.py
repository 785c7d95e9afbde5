"""Draws the tilesets and lays out the levels in `levels/bundled`: run `python -m scripts.art`.

`tiles/` has a module for each tileset and `maps/` a module or a package for each level. Every
random choice is seeded. A run overwrites the bundled files, so change a level here rather than in
Tiled.
"""
