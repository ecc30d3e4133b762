"""Python's collector must not drop a frame of play, and holding it back must not leak."""

import asyncio
import gc

import pytest

from game.app import run
from game.hosts.protocol import Input
from game.modes.courses import par_of
from game.sim.clock import STEP
from tests.stand_in_host import Player, StandInHost, at_level

FRAMES = 50
KEPT_A_FRAME = 2000  # objects; the usual thresholds would reach the old ones several times over


class HoardingHost(StandInHost):
    """Plays, then pauses, and notes on which screens the collector goes beyond the young."""

    def __init__(self):
        super().__init__()
        self.frames = 0
        self.hoard = []
        self.collected_on = set()

    async def next_frame(self, frame):
        self.frames += 1
        inputs = {FRAMES: [Input("down", "Escape")], 2 * FRAMES: [Input("quit")]}.get(self.frames, [])
        screen = self.state()["screen"]

        def note(_, collection):
            if collection["generation"]:
                self.collected_on.add(screen)

        gc.callbacks.append(note)
        try:
            self.hoard += [[] for _ in range(KEPT_A_FRAME)]
            frame(self.frames * STEP, inputs)
        finally:
            gc.callbacks.remove(note)


def test_old_objects_are_collected_in_a_pause_and_not_in_play():
    host, thresholds = HoardingHost(), gc.get_threshold()
    try:
        asyncio.run(run(host, lambda _profile: at_level("1-1")))
    finally:
        gc.unfreeze()
    assert host.collected_on == {"pause"}
    assert gc.get_threshold() == thresholds


@pytest.mark.parametrize("name", ["1-1", "2-6", "3-3", "4-6"])
def test_playing_dying_and_restarting_leave_no_cycles(name):
    player = Player(at_level(name))
    nearly = par_of(name, "balanced").inputs[:-30]
    gc.freeze()  # what other tests left does not count
    gc.disable()
    try:
        player.perform(nearly)
        player.ui.controls.latch.give_up()
        player.wait(1)
        assert player.world.deaths == 1
        player.tap("KeyR")
        assert gc.collect() == 0
    finally:
        gc.unfreeze()
        gc.enable()
