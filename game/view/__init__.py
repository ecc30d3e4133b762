"""State and events in, a draw list and sounds out. Nothing here changes the simulation."""
