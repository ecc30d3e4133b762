"""The ways between screens. Each screen is imported on first use, so that the title waits for none."""

from typing import TYPE_CHECKING

from game.language import _
from game.levels.campaign import campaign, pack
from game.saves.save import FIRST_JOURNEY
from game.screens.place import last_level

if TYPE_CHECKING:
    from game.screens.game import Game


def to_title(game: "Game") -> None:
    from game.screens.title import Title

    game.go(Title(game))


def to_level_select(game: "Game") -> None:
    from game.screens.level_select import LevelSelect

    game.go(LevelSelect(game))


def to_level(game: "Game", name: str) -> None:
    from game.screens.courses import campaign_course
    from game.screens.play import Play

    game.profile.note_place(FIRST_JOURNEY, name)
    game.go(Play(game, campaign_course(name)))


def onward(game: "Game", following: str | None) -> None:
    """To the level that follows, or after the last, to the ending."""
    if following:
        to_level(game, following)
    else:
        to_ending(game)


def to_journey(game: "Game") -> None:
    """Where the player left off, or the opening and then the first level."""
    profile = game.profile
    profile.refresh()
    name = last_level(profile) or campaign()[0]
    if name == campaign()[-1] and profile.has("cleared", name) and not profile.has("seen", "ending"):
        to_ending(game)
    elif pack() or profile.has("seen", "opening"):
        to_level(game, name)
    else:
        from game.screens.story import Story

        game.go(Story(game, "opening", lambda: to_level(game, name)))


def to_ending(game: "Game") -> None:
    from game.screens.story import Story
    from game.screens.tally import Tally

    if pack():  # the story is not theirs
        game.profile.note("seen", "ending")
        game.go(Tally(game))
    else:
        game.go(Story(game, "ending", lambda: game.go(Tally(game))))


def to_full_run(game: "Game") -> None:
    from game.screens.full_run import FullRun

    game.go(FullRun(game))


def open_options(game: "Game") -> None:
    from game.screens.options import Options

    game.push(Options(game))


def open_heroes(game: "Game") -> None:
    from game.screens.heroes import Heroes

    game.push(Heroes(game))


def open_extras(game: "Game") -> None:
    from game.screens.extras import Extras

    game.push(Extras(game))


def open_custom_levels(game: "Game") -> None:
    from game.screens.custom_levels import CustomLevels

    game.push(CustomLevels(game))


def ask_for_code(game: "Game") -> None:
    game.host.dialogs.text_field(_("Paste a code here."), "", _("Open"), _("Cancel"))


def take_in(game: "Game", files: dict[str, bytes]) -> None:
    """Files dropped or chosen together, or a pasted code under an empty name."""
    from game.screens.intake import take_in

    take_in(game, files)
