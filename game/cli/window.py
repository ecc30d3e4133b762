"""Opens the game in a desktop window."""

import asyncio
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.errors import BadInput

if TYPE_CHECKING:
    from game.app import Start


def open_window(start: "Start", watched: Path | None = None) -> None:
    """`watched` is the folder of the maker's game that is in place, if its changes are to show."""
    from game.app import run
    from game.hosts.pygame.host import PygameHost
    from game.levels.packs import current_pack

    try:
        host = PygameHost(current_pack().name)
    except OSError as error:
        raise BadInput(str(error)) from error
    with closing(host):
        if watched:
            from game.publish.own.watching import Watcher

            asyncio.run(Watcher(watched).play(host, start))
        else:
            asyncio.run(run(host, start))
