"""Counts of the searches made for agents."""

from dataclasses import dataclass


@dataclass
class Stats:
    searches: int = 0
    """Searches run."""
    cache_hits: int = 0
    """Targets that needed none."""
    last_search_ms: float = 0.0
    """The time that the last search took, over however many frames."""
