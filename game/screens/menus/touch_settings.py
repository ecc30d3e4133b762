"""The touch controls' settings, above the controls themselves."""

from game.language import _
from game.saves.settings import TOUCH, Settings
from game.screens.menus.settings import SettingsPage, setting
from game.ui.dialog import MARGIN, Question
from game.ui.layout import Layout
from game.ui.widgets import Item, Row, Widget
from game.view.canvas import Canvas
from game.view.viewport import play_viewport

CELL = 110  # two across on an upright phone, and three on its side
SAMPLE_VIBRATION = 0.1


class TouchSettings(SettingsPage):
    NAME = "touch controls"
    WIDTH = 420

    def title(self) -> str:
        return _("Touch controls")

    def entries(self) -> list[Widget]:
        profile = self.profile
        settings = [
            setting(profile, _("Size"), "touch_size"),
            setting(profile, _("Opacity"), "touch_opacity"),
            setting(profile, _("From the side"), "touch_inset"),
            setting(profile, _("Height"), "touch_lift"),
            setting(profile, _("Left-handed"), "left_handed"),
            setting(profile, _("Vibration"), "vibration")._replace(adjust=self._switch_vibration),
        ]
        return [Row(settings, cell=CELL)]

    def footer(self) -> list[Widget]:
        return [Row([Item(_("Reset"), self._ask_to_reset), self.back_item()])]

    def layout(self) -> Layout:
        """At the top, out of the controls' way."""
        usual = super().layout()
        return usual.moved(self.ui.viewport.safe.top + MARGIN - usual.frame.top)

    def move(self, direction: str) -> None:
        """In reading order, since left and right change a setting and so cannot cross the grid."""
        self.focus_on((self.focus + (-1 if direction in ("up", "left") else 1)) % len(self.items()))
        self.reveal_focus()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        in_play = play_viewport(self.ui.host.window, self.profile.settings.whole_zoom)
        self.ui.controls.touch.draw_preview(canvas, in_play)

    def _switch_vibration(self, _change: int) -> None:
        self.profile.choose(vibration=not self.profile.settings.vibration)
        self.ui.rumble(1.0, SAMPLE_VIBRATION)

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self.profile.choose(**{name: Settings._field_defaults[name] for name in TOUCH})

        self.ui.push(
            Question(self.ui, _("Reset"), _("The controls go back to how they were at first."), reset)
        )
