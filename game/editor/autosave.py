"""Keeps the map, and the maker's best run on it, soon after each change."""

from game.editor.desk import Desk
from game.editor.keepers import Keeper, NotKeptError
from game.editor.model.blueprint import Blueprint
from game.language import localised
from game.levels.level_bundle import LevelBundle
from game.levels.objects import translations
from game.replays.replay import Replay
from game.replays.shared_runs import SharedRuns, runs_in, with_runs
from game.work import Work, finish


def title_of(blueprint: Blueprint, file: str) -> str:
    return " ".join(localised(translations(blueprint.properties, "title")).split()) or file.rpartition(".")[0]


class Autosave:
    def __init__(self, desk: Desk, keeper: Keeper) -> None:
        self.keeper = keeper
        self.ghost: Replay | None = runs_in(desk.source.bundle).ghost  # it may be of an earlier version
        self.trouble: NotKeptError | None = None
        self._desk = desk
        self._kept = self._tried = self._state
        self._saving: Work[None] | None = None

    @property
    def title(self) -> str:
        return title_of(self._desk.history.settled, self._desk.source.bundle.file)

    @property
    def unsaved(self) -> bool:
        return not self._is(self._kept)

    @property
    def busy(self) -> bool:
        """After a failure it rests until the next change."""
        return not self._is(self._tried)

    def bundle(self) -> LevelBundle:
        return with_runs(self._desk.source.write(self._desk.history.settled), SharedRuns(self.ghost))

    def work(self) -> None:
        """One slice."""
        self._saving = self._saving or self._save()
        if next(self._saving, True):
            self._saving = None

    def flush(self) -> None:
        self._saving = None
        if self.unsaved:
            finish(self._save())

    def keep_with(self, keeper: Keeper) -> None:
        self.keeper = keeper
        finish(self._save())

    @property
    def _state(self) -> tuple[object, object]:
        return self._desk.history.settled, self.ghost

    def _is(self, state: tuple[object, object]) -> bool:
        return state[0] is self._desk.history.settled and state[1] is self.ghost

    def _save(self) -> Work[None]:
        state, bundle, title = self._state, self.bundle(), self.title
        yield
        try:
            self.keeper.keep(bundle, title)
            self._kept, self.trouble = state, None
        except NotKeptError as error:
            self.trouble = error
        self._tried = state
