"""The names that a map may use."""

from game.language import _
from game.levels.faults import Fault, Place, unknown
from game.sim.characters import CHARACTERS
from game.sim.characters import HEROES as HEROES
from game.sim.level import BRITTLE, CRUMBLE, DECOR, ONE_WAY, SOLID, SPIKES, WATER
from game.sim.things.kinds import KINDS

TILE_CLASSES = {
    "solid": SOLID,
    "one_way": ONE_WAY,
    "spikes": SPIKES,
    "crumble": CRUMBLE,
    "brittle": BRITTLE,
    "water": WATER,
    "decor": DECOR,
}
DECORATIONS = 18  # the last six are landmarks, in a theme that has them
OBJECT_CLASSES = KINDS.keys()

# Each theme, and the tune that it plays unless the map names another.
THEMES = {
    "paddies": "paddies",
    "bamboo": "bamboo",
    "caves": "caves",
    "heaven": "heaven",
    "river": "river",
    "bay": "bay",
    "mountain": "mountain",
    "palace": "palace",
    "plain": "paddies",
}
OWN_THEME = "own"  # the map is drawn from its own pictures
TUNES = ("title", *dict.fromkeys(THEMES.values()), "boss", "torrent", "ending", "homecoming")


def plain_name(name: str | None) -> str:
    return (name or "").strip().lower()


def narrowed(characters: frozenset[str], only: str, place: Place, faults: list[Fault]) -> frozenset[str]:
    """Who a thing or a layer exists for, given who its parent does and its own `only`."""
    if not (name := plain_name(only[:100])):
        return characters
    meant = {character for character, hero in HEROES.items() if name in (character, hero)}
    if not meant:
        faults.append(Fault("fatal", unknown(_("character"), name, CHARACTERS), place))
    elif characters and not characters & meant:
        message = _("it is only for {hero}, in a layer that is only for {other}, so nobody gets it")
        faults.append(Fault("warning", message.format(hero=name, other=min(characters)), place))
    return characters & meant
