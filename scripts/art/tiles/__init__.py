"""The tilesets. Each is a cached function that returns a `Tileset`."""
