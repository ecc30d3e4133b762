"""The ways in which the player moves, besides the motor's running and jumping. World calls each in turn."""
