"""The list of levels that the player has been sent, or has made."""

from contextlib import suppress
from functools import partial

from game.language import _, localised
from game.levels.level_bundle import from_code
from game.levels.load import Draft
from game.saves.level_library import LevelLibrary, LibraryLevel
from game.saves.records import Record
from game.screens import routes
from game.screens.courses import best_text, custom_course
from game.screens.dialog import MAX_LINES, PADDING, Dialog, Message, Question
from game.screens.game import Game
from game.screens.menu import Item
from game.screens.play import Play
from game.screens.share import save_file, show_code
from game.sim.level import LevelError
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.text import draw_text, shorten, text_width, wrap

PAGE = 6
TITLE_WIDTH = 230


def open_library(game: Game) -> LevelLibrary:
    """Up to date with what other windows have done."""
    library = game.profile.library
    if library.store.trouble not in ("restored", "lost"):
        library.store.sync()
    if library.store.trouble in ("restored", "lost"):
        game.notices.post(_("The list of custom levels was damaged, and has been set aside."), "ui/warning")
        library.store.sync()
    return library


def play_custom(game: Game, draft: Draft, news: str = "") -> None:
    """What the level plays without is said first, in a panel over it."""
    game.go(CustomPlay(game, custom_course(draft.playable())))
    if warnings := draft.warnings():
        game.push(Notes(game, _("Parts of this level were left out"), warnings))
    if news:
        game.notices.post(news, "ui/warning")


def refuse_level(game: Game, error: LevelError) -> None:
    game.play("menu_refuse")
    game.push(Message(game, _("That level cannot be opened"), str(error)))


def to_custom_levels(game: Game) -> None:
    routes.to_title(game)
    game.push(CustomLevels(game))


def _name(art: Art, kept: LibraryLevel) -> str:
    version = f" ({kept.version})" if kept.version > 1 else ""
    return (
        shorten(art, " ".join(localised(kept.titles).split()), TITLE_WIDTH - text_width(art, version))
        + version
    )


def _best(game: Game, kept: LibraryLevel) -> str:
    return best_text(game.profile, Record(kept.hash, game.profile.settings.character, custom=True))


class CustomPlay(Play):
    def leave(self) -> None:
        to_custom_levels(self.game)


class Notes(Message):
    """As many of a list as fit, and how many more there are."""

    def __init__(self, game: Game, title: str, notes: list[str]) -> None:
        lines: list[str] = []
        for number, note in enumerate(notes):
            wrapped = wrap(game.art, note, self.WIDTH - 2 * PADDING)[: MAX_LINES - 1]
            if len(lines) + len(wrapped) >= MAX_LINES:
                lines.append(_("And {count} more.").format(count=len(notes) - number))
                break
            lines += wrapped
        super().__init__(game, title, "\n".join(lines))

    def entries(self) -> list[Item]:
        return [Item(_("Continue"), self.back)]


class CustomLevels(Dialog):
    NAME = "custom levels"
    WIDTH = 360

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._levels = open_library(game).levels()
        self._page = 0

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._levels) // PAGE))

    def title(self) -> str:
        return _("Custom levels")

    def words(self) -> str:
        return "" if self._levels else _("Drop a .tmx file or a zip on the game, open one, or paste a code.")

    def entries(self) -> list[Item]:
        game = self.game
        levels = [
            Item(_name(game.art, kept), partial(self._open, kept), value=_best(game, kept) or "-")
            for kept in self._levels[self._page * PAGE :][:PAGE]
        ]
        turn = Item(_("Page"), adjust=self._turn, value=f"{self._page + 1}/{self._pages}")
        return [
            *levels,
            *([turn] if self._pages > 1 else []),
            Item(_("Open a file"), game.host.dialogs.open_file),
            Item(_("Paste a code"), lambda: routes.ask_for_code(game)),
            self.back_item(),
        ]

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        if item.adjust or not item.value:
            super().draw_item(canvas, item, focused)
            return
        left, top, width, _height = item.box
        super().draw_item(canvas, item._replace(label=""), focused)
        draw_text(canvas, item.label, left + 20, top + 14, "gold" if focused else "white")
        draw_text(canvas, item.value, left + width - 9, top + 14, "dim", "right")

    def resume(self) -> None:
        self._levels = open_library(self.game).levels()
        self._page = min(self._page, self._pages - 1)

    def _open(self, kept: LibraryLevel) -> None:
        self.game.push(CustomLevel(self.game, kept))

    def _turn(self, change: int) -> None:
        self._page = (self._page + change) % self._pages
        self.focus = next(number for number, item in enumerate(self.entries()) if item.adjust)


class CustomLevel(Dialog):
    NAME = "custom level"
    WIDTH = 280

    def __init__(self, game: Game, kept: LibraryLevel) -> None:
        super().__init__(game)
        self._kept = kept

    def title(self) -> str:
        return _name(self.game.art, self._kept)

    def words(self) -> str:
        author, best = " ".join(self._kept.author.split()), _best(self.game, self._kept)
        credit = (
            [shorten(self.game.art, _("By {author}").format(author=author), TITLE_WIDTH)] if author else []
        )
        return "\n".join([*credit, _("Best: {time}").format(time=best) if best else _("No time yet")])

    def entries(self) -> list[Item]:
        return [
            Item(_("Play"), self._play),
            Item(_("Share as a code"), lambda: show_code(self.game, self._kept.code)),
            Item(_("Share as a file"), self._save),
            Item(_("Remove"), self._ask_to_remove),
            self.back_item(),
        ]

    def _play(self) -> None:
        try:
            play_custom(self.game, from_code(self._kept.code).open())
        except LevelError as error:
            refuse_level(self.game, error)

    def _save(self) -> None:
        """The map itself if it needs no other file, or else the code, which holds them all."""
        name, text = f"{self._kept.name}.txt", self._kept.code
        with suppress(LevelError, ValueError):
            [data] = from_code(text).files.values()
            name, text = f"{self._kept.name}.tmx", data.decode()
        save_file(self.game, name, text)

    def _ask_to_remove(self) -> None:
        words = _("You will need its file or its code to play it again. Your best times are kept.")
        self.game.push(Question(self.game, _("Remove"), words, self._remove))

    def _remove(self) -> None:
        self.game.profile.remove_level(self._kept)
        self.game.pop()
