"""rainhop play"""

import click

from game.cli.options import CHARACTER, open_level
from game.cli.window import open_window
from game.levels.campaign import campaign


@click.command()
@click.argument("level")
@click.option("--character", type=CHARACTER, help="Default: the one last chosen in the game.")
def play(level: str, character: str | None) -> None:
    """Play one LEVEL: a campaign name such as 1-1, or a .tmx file."""
    from game.screens.courses import campaign_course, custom_course
    from game.screens.play import Play

    course = campaign_course(level) if level in campaign() else custom_course(open_level(level))
    open_window(lambda game: game.go(Play(game, course, character=character or "")))
