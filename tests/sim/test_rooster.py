"""The second boss. Dodges are made late, by Bear with the margin on: the slowest hero there is."""

import pytest

from tests.fights import REACTION, duel, is_in, strikes_of


def bear(hits):
    return duel("rooster", hits, "heavy", margin=True)


def test_he_leaps_twice_and_then_is_dizzy():
    run = duel("rooster", invincible=True).until(".", is_in("recover"))
    assert run.states() == [
        ("rouse", 1),
        ("crouch", 36),
        ("leap", 66),
        ("crouch", 111),
        ("leap", 141),
        ("recover", 186),
    ]
    assert max(run.enemy(step).y for step in range(186)) == pytest.approx(2 + 5.5, abs=0.01)


def test_he_lands_on_a_player_who_stands_still():
    assert not duel("rooster").until(".", is_in("leap")).then(".*45").end.alive


@pytest.mark.parametrize("way", ["L", "R"])
def test_he_lands_on_his_mark_and_misses_a_player_who_runs(way):
    run = bear(0).until(".", is_in("leap")).then(f"{REACTION} {way}*30")
    assert (run.enemy().x, strikes_of(run, "landing")[0].x, run.end.deaths) == (12, 12, 0)


@pytest.mark.parametrize(("answer", "deaths"), [(".*50", 1), (".*4 J*20 .*20", 0), (".*12 J*20 .*20", 0)])
def test_after_one_hit_his_last_landing_sends_a_wave_to_jump(answer, deaths):
    run = bear(1).until(".", is_in("leap")).then(f"{REACTION} R*50").until(".", is_in("leap"))
    run.then(f"R*45 . {answer}")
    assert [wave.vx for wave in strikes_of(run, "wave")] == [-10, 10]
    assert run.end.deaths == deaths


@pytest.mark.parametrize(
    ("answer", "deaths"),
    [(".*140", 1), (".*42 J*20 .*46 J*20 .*12", 0), (".*42 J*20 .*13 J*20 .*13 J*20 .*12", 1)],
)
def test_after_two_hits_his_feathers_come_low_high_and_low(answer, deaths):
    assert bear(2).until(".", is_in("crow")).then(answer).end.deaths == deaths
