"""The search view: one query, searched a step at a time on a sketch of the level's grid."""

from .mode import SearchMode

__all__ = ["SearchMode"]
