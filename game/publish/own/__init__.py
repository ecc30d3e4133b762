"""Compiles a maker's folder into assets, which are played or built in place of ours."""
