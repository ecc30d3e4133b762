"""Shows a player who is stuck the way on from their checkpoint. It leaves their own run as it was."""

from game.language import _
from game.levels.reach.survey import respawned
from game.playback import Playback
from game.screens.level_scene import LevelScene
from game.sim.buttons import RELEASED, Buttons
from game.sim.clock import steps
from game.sim.world import World
from game.ui.layout import Layout
from game.ui.menu import Menu
from game.ui.notices import draw_bubble
from game.ui.ui import Ui
from game.ui.widgets import Item, Row
from game.view.canvas import Canvas
from game.work import Work, work_for

BUDGET = 1_500_000  # simulated steps: about a minute in a browser
SEARCH_SECONDS = 0.012  # of each frame
LINGER = steps(0.8)
WIDTH = 240


class ShowMe(Menu):
    NAME = "show me"

    def __init__(self, ui: Ui, scene: LevelScene, world: World) -> None:
        """`world` is the player's. The ghost begins where their next death would put them."""
        super().__init__(ui)
        self._scene, self._start = scene, respawned(world)
        self._inputs: tuple[Buttons, ...] = ()
        self._searching: Work[None] | None = self._search()
        self._speed, self._linger = 1.0, LINGER
        self._rewind()

    @property
    def tune(self) -> str:
        return self._scene.stage.level.music

    def layout(self) -> Layout:
        safe, found = self.ui.viewport.safe, bool(self._inputs)
        entries = [
            self.back_item(),
            Item(_("Replay"), self._rewind if found else None),
            Item(_("Slowly") if self._speed == 1 else _("Full speed"), self._change_speed if found else None),
        ]
        return self.bottom_bar(Row(entries), min(WIDTH, safe.width - 8))

    def update(self, seconds: float) -> bool:
        if self._searching and work_for(self._searching, SEARCH_SECONDS):
            self._searching = None
            self._rewind()
        elif self._inputs:
            self.playback.advance(seconds, self._speed)
            if self.playback.run.world.steps - self._start.steps >= len(self._inputs) + self._linger:
                self._rewind()
        return True

    def draw(self, canvas: Canvas) -> None:
        self.playback.view.draw(canvas)
        if not self._inputs:
            words = (
                _("Looking for a way…")
                if self._searching
                else _("No way on from here was found. Restart may help.")
            )
            draw_bubble(canvas, words, "ui/ghost", canvas.viewport.picture.top + 30)
        layout = self.layout()
        self.draw_parts(canvas, layout)
        self.draw_hint(canvas, layout.window.top)

    def _search(self) -> Work[None]:
        """A route that keeps clear of dangers is tried first, since a player is to copy it."""
        from game.prover.goals import to_next_checkpoint
        from game.prover.guide import Guide
        from game.prover.search import search

        start = self._start
        for careful, budget in ((True, BUDGET // 10), (False, BUDGET)):
            result = yield from search(Guide(start.stage, careful), start, to_next_checkpoint(start), budget)
            if result.found:
                self._inputs = result.inputs
                self._linger = _safe_for(start, result.inputs)
                return

    def _rewind(self) -> None:
        inputs = iter(self._inputs)
        self.playback: Playback = self._scene.begin(lambda: next(inputs, RELEASED), world=self._start.copy())
        self.playback.view.as_ghost = True

    def _change_speed(self) -> None:
        self._speed = 0.5 if self._speed == 1 else 1.0


def _safe_for(start: World, inputs: tuple[Buttons, ...]) -> int:
    """The steps for which the ghost can be shown after its run. It may reach the flag in mid-leap."""
    world = start.copy()
    for number, buttons in enumerate((*inputs, *[RELEASED] * LINGER), -len(inputs)):
        world.step(buttons)
        if not world.alive:
            return max(number - 5, 0)  # stop a little before it dies
    return LINGER
