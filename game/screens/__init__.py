"""The screens of the game. One owns the input at a time."""
