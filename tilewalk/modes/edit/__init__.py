"""The editor: paints tiles, walls and costs, and places objects, on the level being played."""
