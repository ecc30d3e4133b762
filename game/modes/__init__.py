"""The ways of playing, and the player's standing in each level. Nothing here draws."""
