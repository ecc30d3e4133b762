"""The rainhop command, which also keeps the game's published state in the file named by STATE_FILE."""

import json
import os
from pathlib import Path

from game.cli.main import rainhop
from game.hosts.pygame.host import PygameHost  # after the command has hidden pygame's banner

STATE_FILE = Path(os.environ["STATE_FILE"])
published = []
real_next_frame = PygameHost.next_frame


async def next_frame(host, frame):
    await real_next_frame(host, frame)
    state_of, targets_of = published[-1]
    state = {**state_of(), "label_of_w": host.key_label("KeyW"), "targets": targets_of()}
    STATE_FILE.with_suffix(".new").write_text(json.dumps(state))
    STATE_FILE.with_suffix(".new").replace(STATE_FILE)


PygameHost.publish = lambda _host, *readers: published.append(readers)
PygameHost.next_frame = next_frame
rainhop()
