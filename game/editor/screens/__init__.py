"""The editor's screen, and the dialogs round it."""
