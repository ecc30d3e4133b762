# /// script
# requires-python = ">=3.11"
# dependencies = ["pygame-ce", "pytmx"]
# ///
"""Rainhop. `python main.py` plays it on the desktop; a page awaits main() with a host of its own.

The header above is for pygbag's runtime, which fails on a version number there. It fetches the newest
pytmx unless the archive holds one, so `python run.py pygbag` packs the pinned version.
"""

import asyncio
from contextlib import closing

from game.app import run
from game.hosts.protocol import Host
from game.levels.packs import current_pack


async def main(host: Host | None = None) -> None:
    if host:
        await run(host)
        return

    import pygame  # noqa: F401 (pygbag fetches what main.py itself imports)

    from game.hosts.pygame.host import PygameHost

    try:
        window = PygameHost(current_pack().name)
    except OSError as error:
        raise SystemExit(str(error)) from error
    with closing(window):
        await run(window)


if __name__ == "__main__":
    asyncio.run(main())
