"""What all screens share: the host, the art, the player's profile, and the stack of screens itself."""

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH, Host
from game.input.controls import Controls
from game.input.double_tap import DoubleTap
from game.language import SOURCE_LANGUAGE, _, current_language, languages, later, use_language
from game.levels.campaign import pack
from game.saves.packs import PackIdentity
from game.saves.profile import Profile
from game.screens.notices import Notices
from game.screens.screen import Screen
from game.screens.wipe import Wipe
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.feedback.comfort import Comfort
from game.view.prompts import Prompts
from game.view.viewport import Box, Viewport, menu_viewport, play_viewport

SAVE_TROUBLES = {
    "unavailable": later(
        "Progress is not being kept: storage is blocked or full. You can export it in Options."
    ),
    "newer": later("Your save is from a newer Rainhop, so it is left alone. Progress is not being kept."),
    "restored": later("Your save was damaged. It has been set aside, and its backup is in use."),
    "lost": later("Your save and its backup were damaged. They have been set aside."),
}


class Game:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.art = Art(host.images)
        self.profile = Profile(
            host.storage,
            PackIdentity(own.key, own.former_key, own.hashes) if (own := pack()) else PackIdentity(),
        )
        self.controls = Controls(host, self.art, self.profile)
        self.notices = Notices(self.art)
        self.wipe = Wipe(self.art)
        self.stack: list[Screen] = []
        self.running = True
        self.debugging = False
        self.frame_seconds = 0.0
        self.shown = Canvas(self.art)  # the last frame
        self._double_tap = DoubleTap()
        self._applied: object = None
        self._trouble: str | None = None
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
        fit = menu_viewport if self.stack and self.top.RESPONSIVE and not self.top.PLAYING else play_viewport
        return fit(self.host.window, self.profile.settings.whole_zoom)

    def box_of(self, screen: Screen) -> Box:
        """The part of the view that a screen is drawn in."""
        view = self.viewport
        fixed = Box((view.width - VIEW_WIDTH) // 2, view.picture.top, VIEW_WIDTH, VIEW_HEIGHT)
        return view.box if screen.RESPONSIVE else fixed

    @property
    def comfort(self) -> Comfort:
        settings, system = self.profile.settings, self.host.prefers_reduced_motion
        flashing, motion = settings.reduced_flashing, settings.reduced_motion
        return Comfort(
            settings.shake / 100,
            system if flashing is None else flashing,
            system if motion is None else motion,
        )

    def prompts(self) -> Prompts:
        return self.controls.prompts()

    def go(self, screen: Screen) -> None:
        """Replace every screen. The new one has the input at once: the transition is only a picture."""
        self.start_wipe()
        self.close()
        self.push(screen)

    def start_wipe(self) -> None:
        if self.shown.draws:
            self.wipe.start(self.shown, self.comfort.reduced_motion)
            self.forget_picture()

    def forget_picture(self) -> None:
        """Call before freeing images that the last frame may name."""
        self.shown = Canvas(self.art)

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        self._hand_over()

    def pop(self) -> None:
        self.stack.pop().close()
        self._hand_over()
        self.top.resume()

    def pop_to(self, screen: Screen) -> None:
        while self.top is not screen:
            self.stack.pop().close()
        self._hand_over()

    def close(self) -> None:
        while self.stack:
            self.stack.pop().close()

    def pass_time(self, seconds: float) -> None:
        """Every frame, even while the picture is still."""
        self._double_tap.update(seconds)
        self.profile.update(seconds)

    def click(self, x: float, y: float) -> None:
        if not self._double_tap.is_stray(x, y) or self.top.takes_double_taps:
            self.top.click(x, y)

    def play(self, effect: str, pitch: float = 1.0) -> None:
        self.host.speaker.play(effect, pitch)

    def rumble(self, strength: float, seconds: float) -> None:
        self.controls.rumble(strength, seconds)

    def toggle_mute(self) -> None:
        self.profile.choose(muted=not self.profile.settings.muted)
        self.notices.post(_("Sound off") if self.profile.settings.muted else _("Sound on"), "ui/muted")

    def apply_settings(self) -> None:
        """Bring the host, the language and the controls into line with the profile, after any input."""
        self.controls.apply_settings()
        settings = self.profile.settings
        if self._applied != settings:
            self._applied = settings
            wanted = (settings.language, *self.host.languages, SOURCE_LANGUAGE)
            use_language(next(code for code in wanted if code in languages()))
            self.host.set_language(current_language())
            loudness = 0.0 if settings.muted else 0.01
            self.host.speaker.set_volumes(settings.music * loudness, settings.effects * loudness)

    def report_save_trouble(self) -> None:
        trouble = self.profile.trouble
        if trouble and trouble != self._trouble:
            self.notices.post(_(SAVE_TROUBLES[trouble]), "ui/warning")
        self._trouble = trouble

    def _hand_over(self) -> None:
        self.controls.latch.forget_taps()
        self.controls.stop_repeating()
        self._double_tap.note_new_screen()
        self.host.speaker.loop(self.scene.tune)
