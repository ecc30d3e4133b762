"""The rainhop command. Never shipped to the browser."""
