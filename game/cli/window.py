"""Opens the game in a desktop window."""

import asyncio
from contextlib import closing
from typing import TYPE_CHECKING

from game.cli.errors import BadInput

if TYPE_CHECKING:
    from game.app import Start


def open_window(start: "Start") -> None:
    from game.app import run
    from game.hosts.pygame.host import PygameHost

    try:
        host = PygameHost()
    except OSError as error:
        raise BadInput(str(error)) from error
    with closing(host):
        asyncio.run(run(host, start))
