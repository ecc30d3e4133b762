"""The words of each story. Its pictures are the clips `PICTURES.1`, `PICTURES.2` and so on."""

from typing import NamedTuple

from game.language import later, localised
from game.levels.packs import current_pack


class Tale(NamedTuple):
    pictures: str
    lines: tuple[str, ...]  # one to a picture
    is_ending: bool = False
    tune: str = "title"
    rain_from: int | None = None  # the page on which it starts to rain, counting from 0


STORIES = {
    "opening": Tale(
        "story/opening",
        (
            later("The rain has stopped. The paddies crack under a white sun."),
            later("Toad has had enough. He will climb to Heaven and complain."),
            later("Fox and Bear come too, to beat the bronze drum at the end of every road."),
        ),
    ),
    "ending": Tale(
        "story/ending",
        (
            later("Toad beats Heaven's own drum, and the Jade Emperor listens at last."),
            later("It rains. It rains on the peaks, the bamboo and the paddies."),
            later("The land turns green. To this day, when Toad grinds his teeth, rain follows."),
        ),
        is_ending=True,
        tune="ending",
        rain_from=1,
    ),
    "flood": Tale(
        "flood_story/opening",
        (
            later("Toad's wish is granted too well. The rain will not stop."),
            later("The Water Lord has taken it, to drown the land as he tries to each year."),
            later("The Mountain Lord gives each friend a gift. They part, to meet under the sea."),
        ),
        tune="river",
        rain_from=0,
    ),
    "homecoming": Tale(
        "flood_ending/ending",
        (
            later("The Water Lord lets go of the rain. He had never been beaten by three at once."),
            later("Over tea, the two lords strike a bargain: rain in its season, and one quarrel a year."),
            later(
                "The flood goes down. Crab, Tiger, Bee, Heron and Old Turtle come to row the friends home."
            ),
            later("They feast till dawn. To this day the river rises each autumn, and goes politely back."),
        ),
        is_ending=True,
        tune="homecoming",
    ),
}


def tale_called(name: str) -> Tale:
    if not (pages := current_pack().maker.stories.get(name)):
        return STORIES[name]
    is_ending = name == "ending"
    return Tale(f"story/{name}", tuple(map(localised, pages)), is_ending, "ending" if is_ending else "title")
