"""Bosses: enemies with health, which the exit waits for."""
