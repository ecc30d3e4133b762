"""The last boss. Dodges are made late, by Bear with the margin on: the slowest hero there is."""

import pytest

from tests.fights import REACTION, duel, is_in, mortal, strikes_of


def bear_at(state, hits=0):
    run = duel("thunder_lord", hits, "heavy", margin=True, invincible=True).until(".", is_in(state), 700)
    # Leave out what the attack before has left behind.
    run.enemy().strikes = tuple(strike for strike in run.enemy().strikes if strike.shown >= run.end.steps)
    return mortal(run)


@pytest.mark.parametrize(
    ("hits", "attacks"), [(0, ["drum"]), (1, ["drum", "roll"]), (2, ["drum", "roll", "storm"])]
)
def test_each_hit_adds_an_attack_before_the_axe(hits, attacks):
    run = duel("thunder_lord", hits, invincible=True).until(".", is_in("recover"), 700)
    states = [state for state, _ in run.states()]
    assert states == ["rouse", "soar", *attacks, "hunt", "raise", "chop", "recover"]


def test_a_bolt_strikes_its_mark_after_nine_tenths_of_a_second():
    run = bear_at("drum").then(".*60")
    assert run.steps_of("death") == [dict(run.states())["drum"] + 1 + 45]


def test_three_bolts_follow_a_runner_and_miss():
    run = bear_at("drum").then(f"{REACTION} R*100")
    marks = [bolt.x for bolt in strikes_of(run, "bolt")]
    assert (len(marks), marks[0], run.end.deaths) == (3, 12, 0)
    assert marks[0] < marks[1] < marks[2]


@pytest.mark.parametrize(("margin", "deaths"), [(False, 0), (True, 1)])
def test_the_margin_widens_a_bolt(margin, deaths):
    run = duel("thunder_lord", margin=margin).until(".", is_in("drum")).then(".")
    run.end.body.x += 0.75 + 0.6 + 0.1
    assert run.then(".*57").end.deaths == deaths


@pytest.mark.parametrize(("answer", "deaths"), [(".*125", 1), (".*42 J*20 .*30 J*20 .*13", 0)])
def test_two_balls_of_lightning_roll_by_to_be_jumped(answer, deaths):
    assert bear_at("roll", hits=1).then(answer).end.deaths == deaths


@pytest.mark.parametrize(("moves", "deaths"), [("RLR", 0), ("LLL", 0), ("R..", 1), ("...", 1)])
def test_each_volley_of_the_storm_strikes_where_the_last_one_spared(moves, deaths):
    run = bear_at("storm", hits=2)
    for move in moves:
        run.then(f"{REACTION} {move}*22 .*20")
    assert run.end.deaths == deaths


@pytest.mark.parametrize(("way", "deaths"), [(".", 1), ("L", 0), ("R", 0)])
def test_the_axe_can_be_stepped_out_of(way, deaths):
    assert bear_at("raise").then(f"{REACTION} {way}*30").end.deaths == deaths
