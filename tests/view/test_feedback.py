from itertools import pairwise
from math import hypot
from random import Random

import pytest

from game.paths import EFFECTS
from game.replays.input_text import write
from game.sim.buttons import Buttons
from game.view.feedback import cues
from game.view.feedback.comfort import Comfort
from tests.playing import BRUTE_START, BRUTE_WIN, everything_room, field, play, reference_room
from tests.watching import Watcher, spells


def shake_sizes(watcher, seconds=0.02):
    return watcher.each(lambda: hypot(*watcher.feedback.shake.offset), seconds)


def test_beating_the_brute_gives_three_hits_three_shakes_and_three_flashes():
    watcher = Watcher(reference_room("arena"), BRUTE_WIN, at=BRUTE_START)
    hits, shaken, flashing = [], [], []
    for events in watcher.frames():
        hits.append(any(event.name == "boss_hit" for event in events))
        shaken.append(hypot(*watcher.feedback.shake.offset))
        flashing.append(watcher.shows("enemies/brute.flash"))
    assert watcher.world.complete
    assert sum(hits) == spells(flashing) == 3
    # A hard landing shakes too, but by 0.10 at most, and a boss hit by up to 0.32 for 0.25 s.
    strong = [step for step, size in enumerate(shaken) if size > 0.10]
    assert {max(hit for hit in range(step + 1) if hits[hit]) for step in strong} == {
        step for step, hit in enumerate(hits) if hit
    }
    assert all(any(hits[max(step - 13, 0) : step + 1]) for step in strong)


def test_dying_in_the_fight_resets_the_boss_with_no_shake():
    arena = reference_room("arena")
    first_hit = play(arena, BRUTE_WIN, at=BRUTE_START).steps_of("boss_hit")[0]
    opening = write(Watcher(arena, BRUTE_WIN).inputs[: first_hit + 15])
    watcher = Watcher(arena, f"{opening} K .*60", at=BRUTE_START)
    sizes = shake_sizes(watcher)
    assert watcher.world.roster.everyone()[0].health == 3
    assert not any(sizes[first_hit + 15 + 17 :])  # the death's own shake lasts 0.30 s


@pytest.mark.parametrize(
    ("things", "at", "inputs", "radius", "frames"),
    [
        ([], (6, 2), "J .*40", 0, 0),
        ([("gem", 9, 3)], (6, 2), "R*40", 0, 0),
        ([], (6, 5), ".*40", 0.10, 6),
        ([], (6, 3), ".*40", 0, 0),
        ([("cannon", 6, 2)], (6, 4), ".*16", 0.18, 8),
        ([], (6, 2), "K .*20", 0.30, 15),
    ],
)
def test_each_event_shakes_as_the_rules_say(things, at, inputs, radius, frames):
    sizes = shake_sizes(Watcher(field(*things), inputs, at=at))
    assert radius / 3 <= max(sizes) <= radius
    assert sum(map(bool, sizes)) == pytest.approx(frames, abs=1 if frames else 0)


def test_grace_blinks_seven_times():
    watcher = Watcher(field(("trap", 10, 2)), "R*30 .*120")
    opacities = watcher.each(lambda: watcher.feedback.hero_opacity(watcher.world))
    assert spells([opacity < 255 for opacity in opacities]) == 7
    assert {round(opacity / 255, 1) for opacity in opacities} == {0.3, 1.0}


def test_reduced_flashing_has_no_blink_and_no_flash():
    comfort = Comfort(reduced_flashing=True)
    watcher = Watcher(field(), "K .*120", comfort)
    assert spells(watcher.each(lambda: watcher.feedback.hero_opacity(watcher.world) < 255)) == 1
    fight = Watcher(reference_room("arena"), BRUTE_WIN, comfort, at=BRUTE_START)
    assert not any(fight.each(lambda: fight.shows("enemies/brute.flash")))


@pytest.mark.parametrize("comfort", [Comfort(shake=0), Comfort(reduced_motion=True)])
def test_shake_can_be_turned_off(comfort):
    assert not any(shake_sizes(Watcher(field(), "K .*30", comfort)))


def test_sounds_start_in_the_frame_of_their_event():
    level = field(("gem", 9, 3), ("cannon", 14, 2, {"facing": "right"}), ("trap", 26, 2))
    watcher = Watcher(level, "R*14 RJ*30 R*100")
    wanted = {"jump", "land", "gem", "stomp", "death"}
    heard = set()
    for events in watcher.frames(1 / 60):
        assert wanted & set(watcher.host.sounds) == wanted & {event.name for event in events}
        heard.update(watcher.host.sounds)
        watcher.host.sounds.clear()
    assert wanted <= heard
    assert watcher.host.rumbles


@pytest.mark.parametrize(("wall", "heard"), [(54, True), (25, False)])
def test_a_seed_is_heard_to_burst_only_near_the_view(wall, heard):
    level = field(
        ("cannon", 60, 2), cells=[("#", wall, 2, 1, 2), ("=", 55, 4, 2, 1)], width=100, start=(56, 5)
    )
    watcher = Watcher(level, ".*220")
    assert "ball_burst" in [event.name for events in watcher.frames() for event in events]
    assert ("pop" in watcher.host.sounds) == heard


def test_every_cue_has_its_sound_and_pictures():
    art = Watcher(field(), "").art
    singles = [cue for cue in vars(cues).values() if isinstance(cue, cues.Cue)]
    for cue in (*cues.CUES.values(), *cues.STATE_CUES.values(), *singles):
        assert not cue.sound or (EFFECTS / f"{cue.sound}.ogg").exists()
        assert all(art[f"effects/{clip}"].ticks for clip in (cue.effect, cue.debris[0]) if clip)


@pytest.mark.parametrize("seed", range(3))
def test_a_run_gives_the_same_states_with_and_without_the_view(seed):
    random = Random(seed)
    inputs = write(
        b for _ in range(70) for b in [Buttons(random.choice([-1, 1, 1]), random.random() < 0.5)] * 9
    )
    watcher = Watcher(everything_room(), inputs)

    def drawn_state():
        watcher.view.draw_debug(watcher.canvas(), 0.0)
        return watcher.world.snapshot()

    assert watcher.each(drawn_state) == [
        world.snapshot() for world in play(everything_room(), inputs).worlds[1:]
    ]


def test_the_hero_stretches_on_a_jump_and_squashes_on_landing():
    watcher = Watcher(field(), "J*60")
    squashes = watcher.each(lambda: watcher.feedback.squash)
    signs = [now > 0 for before, now in pairwise([0, *squashes]) if now and not before]
    assert signs == [False, True]
    assert squashes[-1] == 0
