"""The third boss. Dodges are made late, by Bear with the margin on: the slowest hero there is."""

import pytest

from tests.fights import REACTION, duel, is_in, mortal, strikes_of


def bear_at(state, hits=0, x=12):
    return mortal(duel("hound", hits, "heavy", x, margin=True, invincible=True).until(".", is_in(state)))


def test_he_runs_the_floor_the_wall_and_the_ceiling_and_drops_on_the_player():
    run = duel("hound", invincible=True).until(".", is_in("recover"))
    began = dict(run.states())
    assert list(began) == ["rouse", "growl", "run", "climb", "hunt", "hang", "drop", "recover"]
    assert (began["run"] - began["growl"], began["drop"] - began["hang"]) == (40, 30)
    assert run.enemy(began["climb"]).rect().left == pytest.approx(0)
    assert run.enemy(began["hunt"]).rect().top == pytest.approx(11)
    assert (run.enemy().x, run.enemy().y) == (12, 2)


@pytest.mark.parametrize(("answer", "deaths"), [(".*40", 1), (".*6 J*20 .*14", 0), (".*13 J*20 .*7", 0)])
def test_his_run_can_be_jumped(answer, deaths):
    assert bear_at("run").then(answer).end.deaths == deaths


@pytest.mark.parametrize(("way", "deaths"), [(".", 1), ("L", 0), ("R", 0)])
def test_his_drop_can_be_stepped_out_of(way, deaths):
    assert bear_at("hang").then(f"{REACTION} {way}*30").end.deaths == deaths


@pytest.mark.parametrize(("way", "deaths"), [(".", 1), ("L", 0), ("R", 0)])
def test_after_one_hit_he_shakes_down_rocks_with_room_between(way, deaths):
    run = bear_at("howl", hits=1).then(f"{REACTION} {way}*18 .*40")
    assert [rock.x for rock in strikes_of(run, "rock")] == [3, 7.5, 12, 16.5, 21]
    assert run.end.deaths == deaths


def test_after_two_hits_his_tracks_burn():
    run = bear_at("climb", hits=2, x=16)
    assert [flame.x for flame in strikes_of(run, "flame")] == pytest.approx([14, 7], abs=0.35)
    assert run.then("L*20").end.deaths == 1
