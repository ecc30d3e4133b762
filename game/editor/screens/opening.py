"""Opens a level in the editor: a new one, a draft, a file, or a copy of any other."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.editor.keepers import DraftKeeper, FileKeeper, Keeper
from game.editor.model.source import Source
from game.editor.model.xml_edits import with_property
from game.editor.pack_folder import with_palette_beside
from game.editor.workshop import NEW_FILE, Workshop
from game.hosts.protocol import Input
from game.language import _
from game.levels.documents import folder_reader
from game.levels.level_bundle import LevelBundle, from_code, gather
from game.modes.mode import Go
from game.paths import LEVELS
from game.replays.shared_runs import SharedRuns, with_runs
from game.saves.drafts import StoredDraft
from game.saves.importer import Importer
from game.saves.profile import Profile
from game.screens.library.notes import listed, refuse
from game.sim.level import LevelError
from game.ui.dialog import Message, Question, leave_by
from game.ui.screen import Screen
from game.ui.ui import Receiver, Ui

STARTER = LEVELS / "starter" / "starter.tmx"


class Opener:
    def __init__(
        self,
        ui: Ui,
        profile: Profile,
        go: Go,
        receiver: Receiver,
        editor: Callable[[Ui, Workshop, "Opener"], Screen],
    ) -> None:
        """`receiver` takes what is dropped on the editor and is no level."""
        self.ui, self.profile, self.go = ui, profile, go
        self._receiver, self._editor = receiver, editor

    def open_new(self) -> None:
        source = _source_of(STARTER)
        titles, number = {draft.title for draft in self.profile.drafts.all()}, 1
        while (title := _("My level {number}").format(number=number)) in titles:
            number += 1
        blueprint = with_palette_beside(source.first).with_property("title", title)
        [sign] = blueprint.root.iterfind(".//object[properties]")
        words = with_property(sign, "text", _("{move} to run, {jump} to hop"))
        bundle = source.write(blueprint.with_objects({sign: words}))
        self.open_copy(LevelBundle(NEW_FILE, {NEW_FILE: bundle.files[bundle.file]}))

    def open_ours(self, path: Path) -> None:
        """A copy of one of the game's own levels."""
        source = _source_of(path)
        self.open_copy(source.write(with_palette_beside(source.first)))

    def open_copy(self, bundle: LevelBundle) -> None:
        """Someone else's ghost and proofs stay behind."""
        with self._refusing():
            self._open(Source(with_runs(bundle, SharedRuns())), DraftKeeper(self.profile.drafts))

    def open_draft(self, draft: StoredDraft) -> None:
        self.ui.stack[0].save()  # it may be the one that is open
        draft = next((each for each in self.profile.drafts.all() if each.id == draft.id), draft)
        try:
            self._open(Source(from_code(draft.code)), DraftKeeper(self.profile.drafts, draft), says=False)
        except LevelError as error:
            words = _("It cannot be opened: {cause}").format(cause=error)
            self.ui.push(Question(self.ui, _("Delete"), words, partial(self.profile.drafts.remove, draft)))

    def open_file(self, path: Path) -> None:
        with self._refusing():
            keeper = FileKeeper(path)
            self._open(keeper.open(), keeper)

    def reopen(self, old_keeper: FileKeeper, old: Workshop) -> None:
        """Take up what another program has saved. Raises LevelError."""
        keeper = FileKeeper(old_keeper.path)
        shop = Workshop(self.ui.art, self.profile, keeper.open(), keeper)
        shop.camera.x, shop.camera.y, shop.camera.scale = old.camera.x, old.camera.y, old.camera.scale
        self.ui.replace(self._editor(self.ui, shop, self))
        self.ui.notices.post(_("Reloaded"))

    def take_in(self, inputs: Sequence[Input]) -> None:
        """One level is opened for editing, even if it cannot be played yet."""
        arrived = Importer(inputs, self.profile.pack, unfinished=True)
        if len(arrived.levels) == 1 and not arrived.refusals:
            self.open_copy(arrived.levels[0].bundle)
        else:
            self._receiver(inputs)

    def _open(self, source: Source, keeper: Keeper, says: bool = True) -> None:
        shop = Workshop(self.ui.art, self.profile, source, keeper)

        def show() -> None:
            self.ui.replace(self._editor(self.ui, shop, self))
            if says and (notes := list(source.uneditable(len(shop.desk.contents.things)))):
                self.ui.push(Message(self.ui, _("Kept, but not editable here"), listed(notes)))

        if self.ui.stack:
            leave_by(self.ui, show)
        else:
            show()

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except LevelError as error:
            if not self.ui.stack:
                self.go("title")
            refuse(self.ui, _("That level cannot be opened"), [str(error)])


def _source_of(path: Path) -> Source:
    return Source(gather(path.name, folder_reader(path.parent))[0])
