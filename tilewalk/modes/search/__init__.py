"""The search view: one query, searched a step at a time on a copy of the level's grid."""
