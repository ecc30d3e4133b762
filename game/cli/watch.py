"""rainhop watch"""

from pathlib import Path

import click

from game.cli.errors import BadInput, writing
from game.cli.opening import find_draft, open_level, open_replay, refusing_replay
from game.cli.options import CHARACTER
from game.cli.window import open_window
from game.replays import input_text
from game.replays.recorder import record
from game.replays.replay import Replay
from game.sim.clock import steps
from game.sim.level import Level, LevelError
from game.sim.setup import Setup
from game.sim.stage import Stage

MAX_GIF_SECONDS = 180


@click.command()
@click.argument("path", metavar="[REPLAY]", required=False, type=click.Path(path_type=Path))
@click.option("--level", "level_name", metavar="LEVEL", help="By default, the level that the replay names.")
@click.option("--gif", type=click.Path(path_type=Path), help="Save an animation, and open no window.")
@click.option(
    "--inputs", metavar="TEXT", help="With --level and no REPLAY: a run to show, such as 'R*50 RJ*20'."
)
@click.option("--character", type=CHARACTER, help="Who plays the --inputs.")
def watch(
    path: Path | None, level_name: str | None, gif: Path | None, inputs: str | None, character: str | None
) -> None:
    """Show a REPLAY, with pause, single steps and speed."""
    from game.modes.courses import custom_course
    from game.modes.destinations import ToWatch
    from game.publish.pictures import GIF_STEPS, film, paletted, save_gif
    from game.replays.verify import stage_for

    if path and inputs is None and not character:
        with refusing_replay(path):
            replay = open_replay(path)
            stage = stage_for(replay, find_draft(replay, path, level_name).level)
    elif level_name and inputs is not None and not path:
        stage, replay = _typed_run(open_level(level_name), character, inputs)
    else:
        raise click.UsageError("Give a REPLAY, or else --level and --inputs.")
    if not gif:
        open_window(lambda _profile: ToWatch(custom_course(stage.level), replay))
    elif replay.steps > steps(MAX_GIF_SECONDS):
        raise BadInput(f"{path or level_name}: a GIF can be at most {MAX_GIF_SECONDS} seconds long")
    else:
        with writing(gif):
            frames = film(stage, replay, range(1, replay.steps + steps(1.0), GIF_STEPS))
            save_gif(map(paletted, frames), gif)


def _typed_run(level: Level, character: str | None, text: str) -> tuple[Stage, Replay]:
    try:
        stage = Stage(level, Setup(character or level.heroes[0]))
        return stage, record(stage, input_text.parse(text)).replay()
    except (LevelError, input_text.InputTextError) as error:
        raise BadInput(str(error)) from error
