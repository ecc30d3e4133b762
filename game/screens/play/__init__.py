"""Playing or watching a level, and what is shown over it."""
