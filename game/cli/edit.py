"""rainhop edit"""

from pathlib import Path

import click

from game.cli.errors import BadInput
from game.cli.new import start_level
from game.cli.opening import only_level
from game.cli.window import open_window
from game.levels.campaign import campaign, level_path
from game.modes.destinations import ToEditor
from game.sim.level import LevelError


@click.command()
@click.argument("level", metavar="[PATH]", required=False)
def edit(level: str | None) -> None:
    """Open the editor on the .tmx file at PATH, which is made if it is not there, or on a new level.

    A campaign name such as 1-1 opens a copy of that level.
    """
    if level is None:
        where = ToEditor()
    elif level in campaign():
        where = ToEditor(level_path(level), copied=True)
    else:
        where = ToEditor(_map_at(level))
    open_window(lambda _profile: where)


def _map_at(name: str) -> Path:
    from game.editor.keepers import FileKeeper

    path = Path(only_level(name))
    if not path.exists():
        if path.suffix.lower() != ".tmx":
            raise BadInput(f"{name}: there is no such file. To start a level, end its name with .tmx")
        start_level(path)
    try:
        FileKeeper(path).open()
    except LevelError as error:
        raise BadInput(str(error)) from error
    return path
