"""Tiled's file formats. Nothing outside this package knows what a file looks like.

Reading is four steps, which `reader` takes in turn:

1. `files` gives an XML tree, and `includes` brings the tilesets and templates into it.
2. `mend` rewrites whatever pytmx would fail on, misread or skip.
3. `parser` has `pytmx.TiledMap` parse the whole tree.
4. `reader` and the `read_` modules build a `TiledMap` from pytmx's result.

Only bulk tile data goes round pytmx, through `tile_data`. Each place that makes up for something
that pytmx 3.32 lacks has a comment that starts with "pytmx gap".

Writing: `writer` applies the difference between two `TiledMap`s to the file's own bytes.
"""
