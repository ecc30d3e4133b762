"""Paints the art of examples/moon-rabbit and of `rainhop new --game`: run `python -m tools.examples`."""
