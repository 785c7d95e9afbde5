"""Tables that speed up searches. They live with the grid, whose every edit repairs them."""
