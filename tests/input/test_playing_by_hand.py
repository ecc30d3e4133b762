"""From the host's raw input to the steps that the simulation records."""

import pytest

from game.hosts.protocol import Input
from game.replays.input_text import parse
from game.replays.verify import verify
from tests.input.by_hand import down, playing, recorded, up
from tests.playing import field


@pytest.fixture
def player():
    return playing(field())


@pytest.mark.parametrize(
    ("button", "text"),
    [
        *((button, "L") for button in ("ArrowLeft", "KeyA", "PadLeft", "TouchLeft")),
        *((button, "R") for button in ("ArrowRight", "KeyD", "PadRight", "TouchRight")),
        *((button, "J") for button in ("Space", "ArrowUp", "KeyW", "KeyZ", "PadSouth", "TouchJump")),
    ],
)
def test_a_tap_between_two_steps_counts_once(player, button, text):
    player.frame(down(button), seconds=0.002)
    player.frame(up(button), seconds=0.002)
    player.wait(0.06)
    assert recorded(player) == f"{text} .*2"


def test_with_left_and_right_both_held_the_later_wins(player):
    for change in (down("ArrowLeft"), down("KeyD"), up("KeyD"), down("ArrowRight"), up("ArrowLeft")):
        player.frame(change)
    assert recorded(player) == "L R L R*2"


def test_letting_go_and_pressing_again_within_a_step_is_a_second_jump(player):
    player.frame(down("Space"))
    player.frame(up("Space"), down("Space"))
    player.wait(0.04)
    assert recorded(player) == "J . J*2"
    assert player.host.sounds == ["jump", "air_jump"]


def test_a_stick_walks_at_half_tilt_and_rests_in_its_dead_zone(player):
    for x in (0.2, 0.5, 0.9, -0.4, -1.0, 0.1):
        player.frame(Input("stick", x=x))
    assert recorded(player) == ". r R l L ."


@pytest.mark.parametrize("button", ["Escape", "KeyP", "PadStart"])
def test_pause_stops_the_clock_until_it_is_pressed_again(player, button):
    player.tap(button)
    player.wait(1)
    assert player.host.state() == {"screen": "pause", "level": "test", "step": 0, "x": 6, "y": 2}
    player.tap(button)
    assert player.screen == "play"


def test_choosing_resume_with_the_jump_key_is_not_a_jump(player):
    player.tap("Escape")
    player.frame(down("Space"))
    player.wait(0.1)
    assert (player.screen, recorded(player)) == ("play", ".*5")


def test_losing_focus_pauses_and_frees_every_key(player):
    player.frame(down("ArrowRight"), down("Space"))
    player.frame(Input("lost"))
    assert player.screen == "pause"
    player.tap("Escape")
    player.frame()
    assert recorded(player) == "RJ ."


def test_r_restarts_at_once(player):
    player.frame(down("ArrowRight"))
    player.wait(1)
    player.frame(up("ArrowRight"), down("KeyR"), seconds=0)
    assert (player.world.steps, player.world.body.x) == (0, 6)


def test_m_mutes_and_unmutes(player):
    player.tap("KeyM")
    assert player.host.volumes == (0, 0)
    player.tap("KeyM")
    assert min(player.host.volumes) > 0


def test_a_stalled_frame_runs_five_steps_at_most(player):
    player.frame(seconds=10)
    assert player.world.steps == 5


def test_the_same_keys_finish_with_the_same_bits_at_30_60_and_144_frames_a_second():
    """The keys change every half second, which is a whole number of frames at each rate."""
    level = field(("gem", 14, 7.5), ("trap", 14, 2), ("patroller", 2, 2), ("exit", 30, 2))
    inputs = parse("R*25 RJ*25 R*150")
    endings = set()
    for rate in (30, 60, 144):
        player = playing(level)
        for frame in range(4 * rate):
            player.frame(*player.key_changes(inputs[frame * 2 // rate * 25]), seconds=1 / rate)
        replay = player.ui.stack[0].playback.run.replay()
        assert verify(replay, level).world.complete
        endings.add((replay.digest, repr(player.world.snapshot())))
    assert len(endings) == 1
