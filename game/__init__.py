"""Rainhop: one game in Python, played through a desktop or a browser host."""
