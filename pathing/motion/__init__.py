"""Ways of following a route: walking it at a set speed, or guiding a body that the game moves."""
