"""The kinds of thing that a map can hold. Each is a class in a file of its own, and a line in kinds.py."""
