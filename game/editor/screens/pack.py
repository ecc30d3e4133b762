"""Keeps several drafts in order, and downloads them as a game's folder."""

from functools import partial

from game.editor.pack_folder import file_name, pack_zip
from game.editor.screens import fields
from game.language import _
from game.levels.level_bundle import from_code
from game.levels.limits import MAX_TITLE
from game.saves.drafts import Drafts, StoredDraft
from game.screens.library.notes import refuse
from game.screens.library.share import save_file
from game.sim.level import LevelError
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Item, Widget


class PackForm(Dialog):
    NAME = "pack"
    WIDTH = 320

    def __init__(self, ui: Ui, drafts: Drafts) -> None:
        super().__init__(ui)
        self._drafts = drafts

    def title(self) -> str:
        return _("Pack")

    def words(self) -> str:
        return _("Choose levels in the order of play. Choose one again to take it out.")

    def entries(self) -> list[Widget]:
        order = self._drafts.pack.drafts
        return [
            fields.words(self.ui, _("Title"), self._title, self._rename),
            *(
                Item(
                    draft.title,
                    partial(self._toggle, draft),
                    value=str(order.index(draft.id) + 1) if draft.id in order else "-",
                )
                for draft in reversed(self._drafts.all())
            ),
        ]

    def footer(self) -> list[Widget]:
        return [
            Item(_("Download the pack"), self._download if self._drafts.pack.drafts else None),
            self.back_item(),
        ]

    @property
    def _title(self) -> str:
        return self._drafts.pack.title or _("My pack")

    def _rename(self, title: str) -> None:
        title = "".join(filter(str.isprintable, " ".join(title.split())))[:MAX_TITLE]
        self._drafts.change_pack(self._drafts.pack._replace(title=title))

    def _toggle(self, draft: StoredDraft) -> None:
        pack = self._drafts.pack
        others = [each for each in pack.drafts if each != draft.id]
        self._drafts.change_pack(
            pack._replace(drafts=others if draft.id in pack.drafts else [*others, draft.id])
        )

    def _download(self) -> None:
        pack, by_id = self._drafts.pack, {draft.id: draft for draft in self._drafts.all()}
        try:
            levels = [(by_id[each].title, from_code(by_id[each].code)) for each in pack.drafts]
            for title, bundle in levels:
                if fatal := [fault.message for fault in bundle.open().faults if fault.severity == "fatal"]:
                    raise LevelError(f"{title}: {fatal[0]}")
            save_file(self.ui, f"{file_name(self._title)}.zip", pack_zip(pack.id, self._title, levels))
        except LevelError as error:
            refuse(self.ui, _("The file could not be saved"), [str(error)])
