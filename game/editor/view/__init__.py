"""Draws the map that is being edited, and what is marked on it."""
