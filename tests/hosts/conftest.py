import asyncio
from array import array

import pygame
import pytest

from game.hosts.pygame.host import PygameHost


@pytest.fixture
def host(monkeypatch, tmp_path):
    """The pygame host on SDL's dummy display, whose window opens at 512 x 288."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    monkeypatch.setenv("RAINHOP_DATA", str(tmp_path / "data"))
    host = PygameHost()
    pygame.event.clear()
    yield host
    host.close()


@pytest.fixture
def send(host):
    """Put events on SDL's queue, run a frame, and return the input that the game was given."""

    def send(*events):
        given = []

        def frame(_seconds, inputs):
            given.extend(inputs)
            return array("i")

        for event in events:
            pygame.event.post(event)
        asyncio.run(host.next_frame(frame))
        return given

    return send
