"""rainhop play"""

import click

from game.cli.opening import open_level
from game.cli.options import CHARACTER
from game.cli.window import open_window
from game.levels.campaign import campaign, level_path


@click.command()
@click.argument("level")
@click.option("--character", type=CHARACTER, help="Default: the one last chosen in the game.")
@click.option("--watch", is_flag=True, help="Reload the level whenever it is saved.")
def play(level: str, character: str | None, watch: bool) -> None:
    """Play one LEVEL: a campaign name such as 1-1, or a .tmx file."""
    from game.modes.courses import custom_course, pack_course
    from game.modes.journey import visit
    from game.modes.workbench import Workbench

    hero = character or ""
    if watch:
        course = custom_course(open_level(level))
        open_window(lambda profile: Workbench(profile, course, level_path(level), hero))
    else:
        course = pack_course(level) if level in campaign() else custom_course(open_level(level))
        open_window(lambda profile: visit(profile, course, hero))
