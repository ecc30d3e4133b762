"""The title, the map, the story and the options."""
