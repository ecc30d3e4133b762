"""The editor's menu, and its help."""

from game.editor.keepers import DraftKeeper
from game.editor.screens import fields
from game.editor.screens.commands import COMMANDS
from game.editor.screens.hints import LESSONS
from game.editor.screens.home import Home
from game.editor.screens.level_form import LevelForm
from game.editor.screens.opening import Opener
from game.editor.screens.sharing import Sharing
from game.editor.workshop import Workshop
from game.input.glyphs import usual_label
from game.language import _
from game.ui.dialog import Dialog, Question, leave_by
from game.ui.ui import Ui
from game.ui.widgets import FACT_LINE, Figure, Item, Row, Text, Widget
from game.view.canvas import Canvas
from game.view.prompts import Glyph, draw_glyph, glyph_width
from game.view.text import draw_text, shorten
from game.view.viewport import Box


class EditorMenu(Dialog):
    NAME = "editor menu"
    WIDTH = 300

    def __init__(self, ui: Ui, shop: Workshop, opener: Opener) -> None:
        super().__init__(ui)
        self._shop, self._opener = shop, opener
        shop.autosave.flush()

    def title(self) -> str:
        return self._shop.autosave.title

    def entries(self) -> list[Widget]:
        ui, shop, keeper = self.ui, self._shop, self._shop.autosave.keeper
        stored = isinstance(keeper, DraftKeeper) and keeper.stored
        words = _("This draft will be gone for good, unless you have its file or its code.")
        buttons = [
            Item(_("Level settings"), lambda: ui.push(LevelForm(ui, shop.desk))),
            Item(_("Share"), lambda: ui.push(Sharing(ui, shop))),
            Item(_("My levels"), self._open_home),
            Item(_("Help"), lambda: ui.push(Help(ui, shop))),
            Item(
                _("Delete this draft"),
                (lambda: ui.push(Question(ui, _("Delete"), words, self._delete))) if stored else None,
            ),
            Item(_("Leave"), lambda: leave_by(ui, lambda: self._opener.go("title"))),
        ]
        return [
            Row(buttons, cell=130),
            fields.switch(_("Show the jump"), shop.shows_jump, lambda on: setattr(shop, "shows_jump", on)),
        ]

    def _open_home(self) -> None:
        self._shop.autosave.flush()
        self.ui.push(Home(self.ui, self._opener))

    def _delete(self) -> None:
        keeper = self._shop.autosave.keeper
        self._opener.go("title")  # first, since closing the editor saves
        if isinstance(keeper, DraftKeeper) and keeper.stored:
            keeper.drafts.remove(keeper.stored)
        self.ui.push(Home(self.ui, self._opener))


class Help(Dialog):
    NAME = "editor help"
    WIDTH = 320

    def __init__(self, ui: Ui, shop: Workshop) -> None:
        super().__init__(ui)
        shop.profile.drafts.learn(LESSONS)  # all that they say is here

    def title(self) -> str:
        return _("Help")

    def entries(self) -> list[Widget]:
        device = {"touch": 2, "pad": 3, "joystick": 3}.get(self.ui.controls.device, 1)
        return [
            *(Text(_(LESSONS[name][device])) for name in ("paint", "pan")),
            Text(_("Drag a thing to move it, and press it again for its settings.")),
            Text(_("The knobs outside the map resize it.")),
            Figure(len(COMMANDS) * FACT_LINE, self._draw_commands),
        ]

    def _draw_commands(self, canvas: Canvas, box: Box) -> None:
        controls, art = self.ui.controls, canvas.art
        for number, (name, command) in enumerate(COMMANDS.items()):
            baseline = box.top + 14 + number * FACT_LINE
            if f"editor/{name}" in art:
                canvas.sprite(f"editor/{name}", box.left + 9, baseline - 4)
            draw_text(canvas, shorten(art, _(command.label), box.width - 70), box.left + 22, baseline)
            buttons = {"touch": "", "pad": command.pad}.get(controls.device, command.keys)
            for button in buttons.split()[:1]:
                glyph = Glyph(usual_label(button)) if "+" in button else controls.glyph(button)
                draw_glyph(canvas, glyph, box.right - glyph_width(art, glyph), baseline)
