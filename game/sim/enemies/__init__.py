"""Enemies: each is a small state machine in a file of its own, and a line in kinds.py."""
