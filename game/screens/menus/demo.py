"""The recorded run behind the title."""

from game.levels.packs import current_pack
from game.modes.courses import pack_course
from game.playback import recorded
from game.replays.replay import Replay
from game.replays.verify import stage_for
from game.saves.profile import Profile
from game.screens.level_scene import LevelScene
from game.sim.level import Level
from game.ui.ui import Ui
from game.ui.waiting import have_arrived

ASIDE = 7.5  # tiles, to keep the hero clear of the menu
LINGER = 1.5  # at the exit


class Demo:
    def __init__(self, ui: Ui, level: Level, replay: Replay) -> None:
        self.comfort = ui.comfort
        self.scene = LevelScene(ui, stage_for(replay, level))
        self.playback = self.scene.begin(recorded(replay), silent=True)
        self.playback.view.aside = 0.0 if ui.viewport.upright else ASIDE

    @property
    def over(self) -> bool:
        return self.playback.run.world.complete and self.playback.view.moment.since("complete") > LINGER


def next_demo(ui: Ui, profile: Profile, shown: int) -> Demo | None:
    """The par runs take turns, but only of levels that the player has seen, so that none is spoiled."""
    levels = current_pack().levels
    seen = [listing for listing in levels if profile.has("cleared", listing.name)] or levels[:1]
    listing = seen[-1 - shown % len(seen)]
    if not have_arrived(ui, [listing.path]):
        return None
    course = pack_course(listing.name)
    par = course.par_run(course.level.hero_for(profile.settings.character))
    return Demo(ui, course.level, par) if par else None
