"""Tiled maps in, immutable levels out."""
