"""Hands the level to someone else: as a link, a code or a file."""

from contextlib import suppress

from game.editor.pack_folder import file_name, pack_zip
from game.editor.workshop import Workshop
from game.language import _
from game.levels.level_bundle import from_code
from game.modes.heroes import hero_name
from game.saves.drafts import new_id
from game.saves.level_library import LibraryLevel
from game.screens.library.custom_levels import open_library
from game.screens.library.notes import refuse
from game.screens.library.share import save_file, show_code
from game.sim.level import LevelError
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Item, Text, Widget
from game.view.hud import clock_text


def download_map(ui: Ui, shop: Workshop) -> None:
    bundle = shop.autosave.bundle()
    save_file(ui, f"{file_name(shop.autosave.title)}.tmx", bundle.files[bundle.file])


class Sharing(Dialog):
    NAME = "share level"
    WIDTH = 320

    def __init__(self, ui: Ui, shop: Workshop) -> None:
        super().__init__(ui)
        self._shop = shop

    def title(self) -> str:
        return _("Share")

    def entries(self) -> list[Widget]:
        ui, shop, runs = self.ui, self._shop, self._shop.runs()
        name, badges = (
            file_name(shop.autosave.title),
            [shop.adviser.badge(hero) for hero in shop.desk.contents.heroes],
        )
        if runs.ghost:
            words = _("Your run is the ghost to beat: {hero}, {time}.")
            ghost = Text(
                words.format(hero=hero_name(runs.ghost.setup.character), time=clock_text(runs.ghost.steps)),
                "mint",
            )
        else:
            ghost = Text(_("Win it from the start, and your run goes with it as the ghost to beat."), "dim")
        if len(runs.proofs) == len(badges):
            medals = Text(_("It is proved, so it has medals."), "mint")
        elif "impossible" in badges:
            medals = Text(_("It cannot be won by every hero yet."), "coral")
        else:
            medals = Text(_("A hero has medals once it is proved for them."), "dim")
        # The words come last, so that no button moves as the audit goes on.
        return [
            *([Item(_("Share as a link"), self._show_link)] if ui.host.address else []),
            Item(_("Share as a code"), lambda: show_code(ui, self._code())),
            Item(_("Share as a file"), lambda: save_file(ui, f"{name}.txt", self._code())),
            ghost,
            medals,
            Item(_("Download the .tmx"), lambda: download_map(ui, shop)),
            Item(_("Download a folder for Tiled"), self._download_folder),
        ]

    def _code(self) -> str:
        """The level joins the custom ones, so that a friend's run still opens after the draft has changed."""
        code, library = self._shop.code(), open_library(self.ui, self._shop.profile)
        with suppress(LevelError):  # then nobody can play it
            bundle = from_code(code)
            shared = LibraryLevel.of(bundle, bundle.open().playable())
            if all(kept.hash != shared.hash for kept in library.levels()):
                library.add(shared)
        return code

    def _show_link(self) -> None:
        link = f"{self.ui.host.address}#{self._code().replace('+', '%2B')}"
        self.ui.host.dialogs.text_field(
            _("Copy this link, and send it to a friend."), link, _("Copy"), _("Close")
        )

    def _download_folder(self) -> None:
        title = self._shop.autosave.title
        try:
            save_file(
                self.ui,
                f"{file_name(title)}.zip",
                pack_zip(new_id(), title, [(title, self._shop.autosave.bundle())]),
            )
        except LevelError as error:
            refuse(self.ui, _("The file could not be saved"), [str(error)])
