"""Chance that depends only on place, so that a level looks the same whichever way it is entered."""


def scatter(x: int, y: int, salt: int) -> int:
    """A well-mixed 32-bit number."""
    mixed = (x * 0x9E3779B1 + y * 0x85EBCA6B + salt * 0xC2B2AE35 + 0x27D4EB2F) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 12) * 0x297A2D39 & 0xFFFFFFFF
    return mixed ^ mixed >> 15
