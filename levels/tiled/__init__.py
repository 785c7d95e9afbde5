"""Tiled's file formats. Nothing outside this package knows what a file looks like.

Reading: `files` gives an XML tree (through `from_json`, for JSON), `rewrites` mends what pytmx
fails on or misreads, and `reader` has pytmx parse each element and builds the clean map. Tile
data and custom properties are lifted out first, by `tile_data` and `properties`.

Writing: `writer` applies the difference between two clean maps to the file's own bytes.
"""
