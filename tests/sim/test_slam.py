"""Bear's slam, against the figures in docs/rules.md."""

import pytest

from tests.playing import field, play


def bear(inputs, *things, cells=(), at=(20, 9), **setup):
    return play(field(*things, cells=cells, height=30, moves=True), inputs, "heavy", at=at, **setup)


def landed(*things, **more):
    return bear("A", *things, **more).until(".", lambda world: world.grounded)


def test_he_hangs_for_a_tenth_of_a_second_and_drops_straight_down():
    run = bear("RA R*12")
    assert run.steps_of("slam") == [1]
    assert [run.at(step).y for step in (5, 6)] == pytest.approx([9, 8.1])
    assert (run.end.body.x, run.end.body.y, run.steps_of("quake")) == (20, 2, [13])


def test_from_the_ground_he_hops_first():
    run = bear("A .*10", at=(20, 2))
    assert run.top == pytest.approx(3)
    assert run.steps_of("quake") == [7]


@pytest.mark.parametrize(("wait", "rise"), [(0, 8), (9, 8), (10, 4.2)])
def test_a_jump_within_a_fifth_of_a_second_of_landing_rises_8(wait, rise):
    run = landed(at=(20, 4)).then(". " * wait + "J*60")
    assert run.top - 2 == pytest.approx(rise, abs=0.05)


def test_a_rebound_cannot_be_cut_and_leaves_at_a_run():
    run = landed(at=(20, 4)).then("RJ")
    assert run.end.body.vx == 7.5
    assert run.then("R*40").top - 2 == pytest.approx(8, abs=0.05)


@pytest.mark.parametrize("inputs", ["AJ*60", "A .*2 J*60", "A .*9 J .*50", "A . A . A .*3 J*60"])
def test_an_early_jump_or_a_double_tap_does_not_cost_the_rebound(inputs):
    run = bear(inputs)
    assert run.steps_of("rebound") == [14]
    assert not run.steps_of("jump")


@pytest.mark.parametrize("height", [2.6 + n / 10 for n in range(10)])
def test_a_slammed_spring_throws_him_12_from_any_height(height):
    assert bear("A .*45", ("spring", 20, 2), at=(20, height)).top - 2.5 == pytest.approx(12, abs=0.05)


def test_he_drops_through_brittle_floors_and_boxes_without_slowing():
    cells = [("B", 15, 7, 10, 1), ("B", 19, 5, 2, 1)]
    run = landed(("box", 20, 2), ("box", 20, 3.375), cells=cells)
    assert (run.end.body.y, run.steps_of("quake"), len(run.steps_of("box_broken"))) == (2, [13], 2)
    assert len(run.end.fallen) == 12


def test_an_ordinary_landing_breaks_nothing_and_a_slam_from_there_does():
    run = bear(".*40", cells=[("B", 15, 5, 10, 1)])
    assert run.end.body.y == 6
    assert run.then("A .*20").end.body.y == 2


def test_a_plank_shields_what_is_under_it():
    assert not landed(cells=[("=", 15, 6, 10, 1), ("B", 15, 5, 10, 1)]).end.fallen


@pytest.mark.parametrize(("x", "y"), [(18.9, 6), (19, 2), (20, 2), (21, 2), (21.1, 6)])
def test_he_slips_into_a_hole_that_half_of_him_is_over(x, y):
    assert landed(cells=[("#", 10, 5, 20, 1), ("B", 19, 5, 2, 1)], at=(x, 9)).end.body.y == y


def test_he_does_not_slip_off_an_ordinary_ledge():
    assert landed(cells=[("#", 10, 5, 10, 1)], at=(20.5, 9)).end.body.y == 6


def test_a_walker_drops_with_its_broken_floor():
    assert bear("A .*40", ("cannon", 29, 6), cells=[("B", 15, 5, 16, 1)]).enemy().y == 2


def test_walkers_near_his_landing_are_dazed_and_harmless_for_a_while():
    run = landed(("patroller", 24, 2), ("patroller", 30, 2))
    near, far = run.enemy(index=0).x, run.enemy(index=1).x
    run.then("R*30 L*80")
    assert (run.end.deaths, run.enemy(index=0).x) == (0, near)
    assert run.enemy(index=1).x < far
    assert run.then(".*16").enemy(index=0).x != near


def test_a_dazed_boar_can_be_stomped():
    run = landed(("charger", 24, 2)).then(".*12 RJ*22 .*30")
    assert (run.end.deaths, run.enemy().alive) == (0, False)


@pytest.mark.parametrize(("enemy", "top"), [("cannon", 3.7), ("charger", 3.7)])
def test_he_beats_an_enemy_under_him_and_bounces_8(enemy, top):
    run = bear("A .*40", (enemy, 20, 2), at=(20, 6))
    assert (run.end.deaths, run.enemy().alive) == (0, False)
    assert run.top - top == pytest.approx(8, abs=0.05)


def test_a_slam_lands_on_a_mover_and_goes_down_through_an_updraft():
    mover = ("mover", 20, 4, {"path": [(20, 8)]})
    assert landed(mover, ("wind", 20, 2, {"size": (4, 12)})).steps_of("quake")


def test_spikes_still_kill():
    assert bear("A .*14", cells=[("^", 18, 2, 4, 1)]).end.deaths == 1


def test_he_slams_down_through_water_and_rebounds_from_its_bed():
    run = landed(cells=[("~", 10, 2, 20, 6), ("B", 19, 4, 2, 1)]).then("J*60")
    assert run.steps_of("quake") == [13]
    assert run.top - 2 == pytest.approx(8, abs=0.05)


def test_he_can_rebound_straight_up_and_only_then_steer_to_a_ledge():
    run = landed(cells=[("#", 22, 2, 9, 6)], at=(20, 4)).then("J*15 R*30")
    assert run.end.body.y == 8
