"""The desktop bundle: the game and its own Python, in one folder."""
