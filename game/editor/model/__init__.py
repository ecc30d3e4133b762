"""A map as the editor changes it. Nothing here draws, or knows of input."""
