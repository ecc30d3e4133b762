"""What belongs to one player: saves, settings, bindings and language."""
