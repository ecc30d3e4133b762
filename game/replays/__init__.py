"""Runs written down as inputs: recording, verifying and finding them."""
