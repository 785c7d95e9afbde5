"""The classes that work from Tiled with no code."""
