"""The level select."""

from game.studio.art.painted import story
from game.studio.art.pixels import Drawing


def clips() -> dict[str, Drawing]:
    land = story.clips()["title"]
    return {name + end: land for name in ("paddies", "bamboo", "caves", "heaven") for end in ("", ".green")}
