"""Tells the maker at once when their work is not being kept, and offers a way to keep it."""

from contextlib import suppress

from game.editor.keepers import ChangedOnDiskError, DraftKeeper, FileKeeper, NotKeptError
from game.editor.screens.opening import Opener
from game.editor.screens.sharing import download_map
from game.editor.workshop import Workshop
from game.language import _
from game.sim.level import LevelError
from game.ui.dialog import Dialog, Question
from game.ui.notices import WARNING
from game.ui.ui import Ui
from game.ui.widgets import Item, Widget

POLL_TIME = 1.0


class KeepingWatch:
    def __init__(self, ui: Ui, shop: Workshop, opener: Opener) -> None:
        self._ui, self._shop, self._opener = ui, shop, opener
        self._told = False
        self._until_poll = POLL_TIME
        self._spare = DraftKeeper(shop.profile.drafts)  # for changes that their file cannot take

    def update(self, seconds: float) -> bool:
        """Says whether it has changed the screen."""
        autosave, told, self._told = self._shop.autosave, self._told, bool(self._shop.autosave.trouble)
        if autosave.trouble and not told:
            self._ui.play("menu_refuse")
            self._ui.push(NotKept(self._ui, self._shop, self._opener, self._spare))
            return True
        if isinstance(autosave.keeper, DraftKeeper) and autosave.keeper.forked:
            autosave.keeper.forked = False
            self._ui.notices.post(
                _("Another window changed this level. My levels has both versions."), WARNING
            )
        self._until_poll -= seconds
        if self._until_poll < 0 and isinstance(autosave.keeper, FileKeeper) and not autosave.unsaved:
            self._until_poll = POLL_TIME
            with suppress(LevelError):  # it may be half written
                if autosave.keeper.changed:
                    self._opener.reopen(autosave.keeper, self._shop)
                    return True
        return False

    def save(self) -> bool:
        """Says whether the work is now kept somewhere."""
        autosave = self._shop.autosave
        autosave.flush()
        if autosave.unsaved and isinstance(autosave.keeper, FileKeeper):
            with suppress(NotKeptError):
                self._spare.keep(autosave.bundle(), autosave.title)
                return True
        return not autosave.unsaved

    def save_and_say(self) -> None:
        self._shop.autosave.flush()
        self._told = False
        if not self._shop.autosave.trouble:
            self._ui.notices.post(_("Saved"))

    def at_stake(self) -> str:
        return "" if self.save() else _("Your last changes have not been kept, and will be lost.")


class NotKept(Dialog):
    NAME = "not kept"
    WIDTH = 320

    def __init__(self, ui: Ui, shop: Workshop, opener: Opener, spare: DraftKeeper) -> None:
        super().__init__(ui)
        self._shop, self._opener, self._spare = shop, opener, spare
        self._trouble = shop.autosave.trouble

    def title(self) -> str:
        return _("Not saved")

    def words(self) -> str:
        return str(self._trouble)

    def entries(self) -> list[Widget]:
        ui, keeper = self.ui, self._shop.autosave.keeper
        download = Item(_("Download the .tmx"), lambda: download_map(ui, self._shop))
        if not isinstance(keeper, FileKeeper):
            return [download]
        draft = Item(_("Go on with mine, as a draft"), self._go_on_as_draft)
        if not isinstance(self._trouble, ChangedOnDiskError):
            return [draft, download]
        words = _("What the other program saved will be lost.")
        return [
            draft,
            Item(_("Open the file, and keep mine as a draft"), lambda: self._reopen(keeper)),
            Item(
                _("Overwrite the file"),
                lambda: ui.push(Question(ui, _("Overwrite"), words, lambda: self._overwrite(keeper))),
            ),
        ]

    def _go_on_as_draft(self) -> None:
        self._shop.autosave.keep_with(self._spare)
        self._done()

    def _overwrite(self, keeper: FileKeeper) -> None:
        keeper.accept_change()
        self._shop.autosave.keep_with(keeper)
        self._done()

    def _reopen(self, keeper: FileKeeper) -> None:
        self._opener.open_file(keeper.path)

    def _done(self) -> None:
        """It stays, with the new cause, if that failed too."""
        self._trouble = self._shop.autosave.trouble
        if not self._trouble:
            self.ui.pop()
