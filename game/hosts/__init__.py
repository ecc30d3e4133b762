"""The machines that the game runs on. A host knows nothing of the game."""
