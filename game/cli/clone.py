"""The commands for working on Rainhop itself. They are in tools/, which the wheel leaves out."""

import click

from game.cli.errors import BadInput
from game.paths import PACKAGE, ROOT


def clone_commands() -> list[click.Command]:
    if ROOT == PACKAGE:
        return [_absent(name) for name in ("assets", "sheet", "bench", "curve")]
    from tools.commands import assets, bench, curve, sheet

    return [assets, sheet, bench, curve]


def _absent(name: str) -> click.Command:
    @click.command(
        name, hidden=True, add_help_option=False, context_settings={"ignore_unknown_options": True}
    )
    @click.argument("arguments", nargs=-1)
    def command(arguments: tuple[str, ...]) -> None:
        raise BadInput(
            f"`{name}` is for working on Rainhop's source, and is not installed with the game. "
            f"In a clone, run `python run.py {name}`."
        )

    return command
