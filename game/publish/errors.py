"""How a build reports, and how it fails."""

import logging

log = logging.getLogger("game.publish")


class PublishError(Exception):
    """Its message tells the maker what is wrong."""
