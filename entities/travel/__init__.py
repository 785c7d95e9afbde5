"""Going from one map to another: where the maps lie, the way between them, and who moves."""
