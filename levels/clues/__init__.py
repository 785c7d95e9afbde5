"""Finds what looks like a rule in a map and does nothing, and guesses the rule that was meant."""
