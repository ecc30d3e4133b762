"""Plays the level over the editor, and comes back with the run's trail."""

from math import floor

from game.editor.labels import sentence
from game.editor.view.marks import trail_of
from game.editor.workshop import Workshop
from game.language import _
from game.levels.load import draft_stage
from game.modes.courses import Course, custom_course
from game.modes.mode import Mode
from game.modes.outcome import Outcome
from game.replays.ghost import Ghost
from game.replays.proofs import is_par
from game.replays.recorder import Recorder
from game.screens.library.notes import refuse
from game.screens.play.play import Play
from game.sim.level import Level, LevelError
from game.sim.things.properties import Point
from game.ui.ui import Ui
from game.view.hud import clock_text
from game.work import finish

LIFT = 12  # how far up the hero is moved to get out of the ground, in tiles


class EditorTest(Mode):
    """Nothing is recorded, except that a fair win from the start may become the ghost to beat."""

    SHOWS_RESULTS = PAUSES_WHEN_AWAY = HAS_PAUSE_MENU = False

    def __init__(self, shop: Workshop, course: Course, whole: bool) -> None:
        super().__init__(shop.profile, course, shop.desk.hero)
        self.run: Recorder | None = None
        self._autosave, self._whole = shop.autosave, whole
        self._news = ""

    def begin(self, run: Recorder) -> None:
        self.run = run

    def clock(self, run: Recorder) -> int:
        return run.steps

    def conclude(self, run: Recorder, ghost: Ghost | None) -> Outcome:
        replay, old = run.replay(), self._autosave.ghost
        best = not old or old.level_hash != replay.level_hash or replay.steps < old.steps
        if best and self._whole and is_par(replay) and not run.overran:
            self._autosave.ghost = replay
            self._news = _("{time} is now the ghost to beat.").format(time=clock_text(run.steps))
        return Outcome(run.steps, run.world.deaths, replay.setup.character, replay.assisted)

    def news(self) -> str:
        return self._news


def play_test(ui: Ui, shop: Workshop, place: Point | None) -> None:
    """From the level's start, or from `place`."""
    desk, editor = shop.desk, ui.top
    shop.autosave.flush()
    try:
        draft = finish(desk.source.load(desk.blueprint))
        if fatal := [sentence(fault) for fault in draft.faults if fault.severity == "fatal"]:
            raise LevelError("\n".join(fatal[:5]))
        if place and not shop.camera.seen.overlaps_circle(*place, 0.1):
            place = shop.camera.x, shop.camera.y
        level = _begun_at(draft.level, desk.hero, place) if place else draft.level
    except LevelError as error:
        refuse(ui, _("It cannot be played yet"), [str(error)])
        return
    mode = EditorTest(shop, custom_course(level), whole=place is None)

    def come_back(_where: object) -> None:
        if mode.run:
            shop.view.trail, shop.view.showing = trail_of(mode.run.ghost.path), None
            shop.view.heat = ()
            shop.camera.reveal(mode.run.world.body.x, mode.run.world.body.y, min(shop.camera.area[2:]) // 3)
        ui.start_wipe()
        ui.pop_to(editor)

    ui.start_wipe()
    ui.push(Play(ui, mode, come_back))


def _begun_at(level: Level, hero: str, place: Point) -> Level:
    """The start itself is moved, so that a death comes back there too."""
    x, y = floor(place[0] * 2 + 0.5) / 2, floor(place[1])
    for height in range(y, y + LIFT):
        things = tuple(t.replace(x=x, y=float(height)) if t.unique and t.respawn else t for t in level.things)
        if not any(thing.unique for thing in draft_stage(level._replace(things=things), hero).cramped):
            return level._replace(things=things)
    raise LevelError(_("There is no room for the hero there. Point at an open place, and try again."))
