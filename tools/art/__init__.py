"""Compiles text grids and painted scenery into atlases."""
