"""Draws a maker's own pictures: the scenery of a map, and sprites in place of ours."""
