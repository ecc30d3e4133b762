"""From the host's raw input to menu moves and the buttons of each step."""
