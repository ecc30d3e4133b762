"""The stack of screens, and what they all draw and sound with."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import TypeAlias

from game.hosts.protocol import Host, Input
from game.input.controls import Controls
from game.language import SOURCE_LANGUAGE, _, current_language, languages, use_language
from game.levels.packs import current_pack
from game.saves.profile import Profile
from game.ui.gestures import Gestures
from game.ui.notices import Notices
from game.ui.screen import Screen
from game.ui.wipe import Wipe
from game.ui.work import WorkQueue
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.feedback.comfort import Comfort
from game.view.viewport import Box, Viewport, menu_viewport, play_viewport

LEAST_TARGET = 44  # CSS pixels, for a thumb
USUAL_TARGET = 22  # view pixels

Receiver: TypeAlias = Callable[[Sequence[Input]], object]


class Ui:
    def __init__(self, host: Host, profile: Profile) -> None:
        self.host = host
        self.art = Art(host.images)
        self.controls = Controls(host, self.art, profile)
        self.gestures = Gestures()
        self.notices = Notices()
        self.wipe = Wipe(self.art)
        self.work = WorkQueue()
        self.stack: list[Screen] = []
        self.shown = Canvas(self.art)  # the last frame
        self.last_tapped = Box()  # the button, so that a question can keep its answer away from it
        self.receiver: Receiver | None = None  # of the file or the code that the top screen asked for
        self.typist: Callable[[str], object] | None = None  # of the text that it asked for
        self.running = True
        self.debugging = False
        self.frame_seconds = 0.0
        self._profile = profile
        self._applied: object = None
        self.apply_settings()

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def scene(self) -> Screen:
        """The screen that fills the view, under any overlays."""
        return next(screen for screen in reversed(self.stack) if not screen.OVERLAY)

    @property
    def viewport(self) -> Viewport:
        fit = play_viewport if self.stack and self.top.PLAYING else menu_viewport
        return fit(self.host.window, self._profile.settings.whole_zoom)

    @property
    def target_size(self) -> int:
        """The least height and width of anything that is tapped, in view pixels."""
        return max(USUAL_TARGET, ceil(LEAST_TARGET / self.viewport.zoom))

    @property
    def comfort(self) -> Comfort:
        settings, system = self._profile.settings, self.host.prefers_reduced_motion
        flashing, motion = settings.reduced_flashing, settings.reduced_motion
        return Comfort(
            settings.shake / 100,
            system if flashing is None else flashing,
            system if motion is None else motion,
        )

    def replace(self, screen: Screen) -> None:
        """Replace every screen. The new one has the input at once: the transition is only a picture."""
        self.start_wipe()
        self.close()
        self.push(screen)

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        self._hand_over()

    def pop(self) -> None:
        self.pop_to(self.stack[-2])
        self.top.resume()

    def pop_to(self, screen: Screen) -> None:
        while self.top is not screen:
            self.stack.pop().close()
        self._hand_over()

    def close(self) -> None:
        while self.stack:
            self.stack.pop().close()

    def start_wipe(self) -> None:
        if self.shown.draws:
            self.wipe.start(self.shown, self.comfort.reduced_motion)
            self.forget_picture()

    def forget_picture(self) -> None:
        """Call before freeing images that the last frame may name."""
        self.shown = Canvas(self.art)

    def ask_for_files(self, receiver: Receiver) -> None:
        self.receiver = receiver
        self.host.dialogs.open_file()

    def ask_for_code(self, receiver: Receiver) -> None:
        self.receiver = receiver
        self.host.dialogs.text_field(_("Paste a code here."), "", _("Open"), _("Cancel"))

    def ask_for_text(self, prompt: str, text: str, typist: Callable[[str], object]) -> None:
        self.typist = typist
        self.host.dialogs.edit_text(prompt, text, _("OK"), _("Cancel"))

    def play(self, effect: str, pitch: float = 1.0) -> None:
        self.host.speaker.play(effect, pitch)

    def rumble(self, strength: float, seconds: float) -> None:
        self.controls.rumble(strength, seconds)

    def apply_settings(self) -> None:
        """Bring the host, the language and the controls into line with the settings, after any input."""
        settings = self._profile.settings
        if self._applied != settings:
            self._applied = settings
            wanted = (settings.language, *self.host.languages, SOURCE_LANGUAGE)
            use_language(next(code for code in wanted if code in languages()))
            self.host.set_language(current_language())
            loudness = 0.0 if settings.muted else 0.01
            self.host.speaker.set_volumes(settings.music * loudness, settings.effects * loudness)
        self.controls.apply_settings()

    def _hand_over(self) -> None:
        self.receiver = self.typist = None
        self.host.set_editing(self.top.EDITING)
        self.controls.latch.forget_taps()
        self.controls.stop_repeating()
        self.gestures.note_new_screen()
        tune = self.scene.tune
        self.host.speaker.loop(tune and current_pack().maker.tunes.get(tune, tune))
