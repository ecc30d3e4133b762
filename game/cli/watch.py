"""rainhop watch"""

from pathlib import Path

import click

from game.cli.errors import BadInput, writing
from game.cli.opening import find_draft, open_replay, refusing_replay
from game.cli.window import open_window
from game.sim.clock import steps

MAX_GIF_SECONDS = 180


@click.command()
@click.argument("path", metavar="REPLAY", type=click.Path(path_type=Path))
@click.option("--level", "level_name", metavar="LEVEL", help="By default, the level that the replay names.")
@click.option("--gif", type=click.Path(path_type=Path), help="Save an animation, and open no window.")
def watch(path: Path, level_name: str | None, gif: Path | None) -> None:
    """Show a REPLAY, with pause, single steps and speed."""
    from game.modes.courses import custom_course
    from game.modes.destinations import ToWatch
    from game.publish.pictures import GIF_STEPS, film, paletted, save_gif
    from game.replays.verify import stage_for

    with refusing_replay(path):
        replay = open_replay(path)
        level = find_draft(replay, path, level_name).level
        stage = stage_for(replay, level)
    if not gif:
        open_window(lambda _profile: ToWatch(custom_course(level), replay))
    elif replay.steps > steps(MAX_GIF_SECONDS):
        raise BadInput(f"{path}: a GIF can be at most {MAX_GIF_SECONDS} seconds long")
    else:
        with writing(gif):
            frames = film(stage, replay, range(1, replay.steps + steps(1.0), GIF_STEPS))
            save_gif(map(paletted, frames), gif)
