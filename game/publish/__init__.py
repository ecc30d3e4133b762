"""Builds what a maker publishes: the site, the desktop bundle and the store kit."""
