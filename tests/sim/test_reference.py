"""Figures measured in another build of these rules: the BillTheDevLab platformer series, made in Unity.

Unity leaves a body 0.015 above what it rests on, and its timers often overrun by a step. So a place may
differ by 0.03, a time by two steps, and the place where a moving thing stops by one step's travel.
"""

from itertools import pairwise

import pytest

from tests.playing import play, reference_room

BARE, ROOM, ARENA = map(reference_room, ("bare", "room", "arena"))


def place(measured, speed=0):
    return pytest.approx(measured, abs=max(0.03, speed * 0.02))


def steps(seconds):
    return pytest.approx(round(seconds * 50), abs=2)


def test_a_dropped_player_rests_on_the_floor():
    assert play(BARE, ".*50", at=(5, 6)).at(50).y == place(2.015)


def test_running_reaches_full_speed_in_six_steps():
    run = play(BARE, "R*50")
    assert [run.at(step).vx for step in (1, 2, 3, 4, 5, 6, 50)] == pytest.approx([1.5, 3, 4.5, 6, 7.5, 9, 9])


def test_releasing_run_slides_a_quarter_tile():
    run = play(BARE, "R*50 .*10")
    assert [run.at(step).vx for step in range(51, 56)] == pytest.approx([6.75, 4.5, 2.25, 0, 0])
    assert run.at(60).x - run.at(50).x == place(0.27)


def test_a_one_tile_step_stops_a_run():
    body = play(BARE, "R*200").at(200)
    assert (body.x, body.y, body.vx) == (place(29.385), 2, 0)


def test_a_held_jump():
    run = play(BARE, "J*50", at=(5, 2))
    assert run.at(1).vy == pytest.approx(26.125)
    assert run.top - 2 == place(5.225)
    assert max(range(50), key=lambda step: run.at(step).y) == steps(0.38)
    assert run.steps_of("land") == [steps(0.72)]


def test_a_jump_held_four_steps():
    assert play(BARE, "J*4 .*40", at=(5, 2)).top - 2 == place(2.40)


@pytest.mark.parametrize(("character", "rise", "speed"), [("light", 6.19, 10.5), ("heavy", 4.23, 7.5)])
def test_the_other_characters(character, rise, speed):
    assert play(BARE, "J*50", character, at=(5, 2)).top - 2 == place(rise)
    assert play(BARE, "R*50", character).at(50).vx == speed


def test_an_air_jump_at_the_apex():
    assert play(BARE, "J*19 . J*40", at=(5, 2)).top - 2 == place(9.63)


def test_sliding_down_a_pillar():
    run = play(BARE, "R*80", at=(52, 20))
    assert all((run.at(step).x, run.at(step).vy) == (place(53.385), -4) for step in range(20, 81))


def test_thorns_kill_and_the_player_returns_to_the_start():
    run = play(ROOM, "R*20 .*50", at=(40, 2), cleared=True)
    [death], [respawn] = run.steps_of("death"), run.steps_of("respawn")
    assert (death, run.at(death).x) == (steps(0.36), place(42.97, 9))
    assert (respawn - death, run.at(respawn).x, run.at(respawn).y) == (steps(0.82), 6, 2)


def test_a_box_stops_a_run_and_stays_whole():
    run = play(ROOM, "R*50", at=(16, 2))
    assert run.at(50).x == place(18.70)
    assert not run.steps_of("box_cracked") + run.steps_of("box_broken")


def test_the_exit_ignores_four_gems_of_five():
    # Four gems are moved into the way; the fifth stays on its ledge.
    gems = [thing for thing in ROOM.things if thing.kind == "gem"][1:]
    room = ROOM._replace(things=tuple(t.replace(x=57.0, y=3.0) if t in gems else t for t in ROOM.things))
    run = play(room, "R*20 .*20", at=(56.6, 2))
    assert 57.75 < run.at(40).x < 60.25
    assert (run.end.gems, run.end.complete) == (4, False)


def test_a_patroller_turns_at_the_ends_of_its_ledge():
    run = play(ROOM, ".*250")
    turns = [step for step in range(250) if run.enemy(step).facing != run.enemy(step + 1).facing]
    assert [run.enemy(step).x for step in turns] == [place(8.96, 3), place(16.04, 3)]
    assert [b - a for a, b in pairwise(turns)] == [steps(2.36)]


def test_a_charger_stuns_itself_on_the_step():
    run = play(ROOM, ".*60", at=(33, 4))
    assert run.states(2) == [("telegraph", 1), ("charge", steps(0.52)), ("stunned", steps(1.00))]
    assert run.enemy(60, 2).x == place(34.89, 11)


def test_the_brute_charges_to_the_wall():
    run = play(ARENA, ".*80", at=(49.6, 6))
    assert run.states() == [("telegraph", 1), ("charge", steps(0.94)), ("recover", steps(1.34))]
    assert run.enemy().x == place(53.06)
