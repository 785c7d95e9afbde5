"""What a saved game holds, and how that is written and read. Nothing here knows of entities."""
