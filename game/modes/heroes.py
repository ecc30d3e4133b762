"""What the heroes are called."""

from game.language import _, later, localised
from game.levels.packs import current_pack

_NAMES = {"balanced": later("Toad"), "light": later("Fox"), "heavy": later("Bear")}


def hero_name(character: str) -> str:
    return localised(current_pack().maker.hero_names.get(character, {})) or _(_NAMES[character])
