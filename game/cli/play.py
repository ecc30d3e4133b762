"""rainhop play"""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli.errors import BadInput, publishing
from game.cli.opening import open_level
from game.cli.options import CHARACTER
from game.cli.own_game import game_in
from game.cli.window import open_window
from game.levels.campaign import campaign, level_path

if TYPE_CHECKING:
    from game.modes.destinations import Destination
    from game.saves.profile import Profile


@click.command()
@click.argument("level")
@click.option("--character", type=CHARACTER, help="Default: the one last chosen in the game.")
@click.option("--watch", is_flag=True, help="Show each change to a map, a picture or a sound as it is saved.")
def play(level: str, character: str | None, watch: bool) -> None:
    """Play LEVEL: a campaign name such as 1-1, a .tmx file, or the folder of your own game."""
    from game.modes.courses import custom_course, pack_course
    from game.modes.journey import visit
    from game.modes.workbench import Workbench

    hero = character or ""
    if os.path.isdir(level_path(level)):  # noqa: PTH112 (Path.is_dir raises on too long a name)
        _play_game(Path(level), hero, watch)
    elif watch:
        course = custom_course(open_level(level))
        open_window(lambda profile: Workbench(profile, course, level_path(level), hero))
    else:
        course = pack_course(level) if level in campaign() else custom_course(open_level(level))
        open_window(lambda profile: visit(profile, course, hero))


@publishing(quietly=True)
def _play_game(folder: Path, hero: str, watch: bool) -> None:
    from game.levels.own.folder import home_of
    from game.levels.packs import current_pack

    def start(profile: "Profile") -> "Destination":
        if hero:
            profile.choose(character=hero)
        return "title"

    with game_in(folder, for_release=False):
        if hero and hero not in current_pack().heroes:
            raise BadInput(f"{folder} has no level for {hero}")
        open_window(start, home_of(folder) if watch else None)
