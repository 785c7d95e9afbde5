"""Questions about a grid: paths, fields, and a search to watch."""
