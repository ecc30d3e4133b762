"""The web build, and the server that plays it."""
