"""Searches the real simulation for a run that wins. docs/prover.md describes the method."""
