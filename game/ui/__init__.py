"""Widgets, layout, focus, dialogs and notices. Nothing here knows of levels."""
