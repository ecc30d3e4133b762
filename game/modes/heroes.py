"""What the heroes are called."""

from game.language import _, later

_NAMES = {"balanced": later("Toad"), "light": later("Fox"), "heavy": later("Bear")}


def hero_name(character: str) -> str:
    return _(_NAMES[character])
