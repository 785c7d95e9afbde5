"""From shapes and rules to a grid: which cells are blocked, their costs, and the cut steps."""
