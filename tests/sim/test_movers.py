"""Moving platforms, and what happens when one takes the player into terrain."""

import pytest

from tests.playing import field, play


def mover(start, *path, **properties):
    return ("mover", *start, {"path": path, **properties})


def test_a_rider_goes_to_and_fro_along_the_path_at_three():
    run = play(field(mover((10, 6), (13, 6), (13, 9))), ".*200", at=(10, 6))
    places = [(run.at(step).x, run.at(step).y) for step in (25, 50, 100, 125, 200)]
    assert places == [pytest.approx(place) for place in [(11.5, 6), (13, 6), (13, 9), (13, 7.5), (10, 6)]]
    assert all(world.grounded for world in run.worlds)
    assert run.steps_of("land") == []


@pytest.mark.parametrize(("properties", "reach"), [({}, 2.1), ({"length": 6}, 3.6)])
def test_a_mover_is_as_wide_as_its_length(properties, reach):
    level = field(mover((20, 6), (20, 9), **properties))
    assert [play(level, ".*30", at=(20 + reach + off, 8)).end.body.y > 6 for off in (-0.01, 0.01)] == [1, 0]


def test_a_mover_is_jumped_through_from_below():
    assert play(field(mover((6, 5), (7, 5), speed=0.5)), "J*50").end.body.y == 5


def test_a_jump_adds_the_sideways_speed_once():
    run = play(field(mover((10, 6), (30, 6), speed=5)), ".*5 J*2", at=(10, 6))
    assert [run.at(step).vx for step in (5, 6, 7)] == pytest.approx([0, 5, 5 - 2.25 * 0.7])


def test_a_wall_scrapes_the_rider_off():
    run = play(field(mover((10, 6), (25, 6)), cells=[("#", 14, 2, 2, 10)]), ".*150", at=(10, 6))
    assert (run.end.body.x, run.end.body.y, run.end.deaths) == (pytest.approx(13.4), 2, 0)


@pytest.mark.parametrize("invincible", [False, True])
def test_a_ceiling_crushes_the_rider(invincible):
    level = field(mover((10, 6), (10, 15)), cells=[("#", 5, 10, 10, 1)])
    run = play(level, ".*45", at=(10, 6), invincible=invincible)
    assert run.steps_of("death") == [39]  # 2.3 of headroom at 0.06 a step
    assert run.top == pytest.approx(8.3)


@pytest.mark.parametrize("tile", "#=")
def test_a_floor_takes_the_rider_and_the_mover_collects_it_again(tile):
    run = play(field(mover((10, 9), (10, 3)), cells=[(tile, 5, 5, 10, 1)]), ".*200", at=(10, 9))
    assert (run.at(100).y, run.at(200).y, run.end.deaths) == (6, pytest.approx(9), 0)


def test_a_mover_takes_the_rider_from_one_that_sinks_through_it():
    level = field(mover((10, 9), (10, 3)), mover((10, 7), (11, 7), speed=0.1))
    assert play(level, ".*80", at=(10, 9)).end.body.y == 7


@pytest.mark.parametrize("character", ["balanced", "light", "heavy"])
@pytest.mark.parametrize("speed", [3, 6, 8, 10, 12, 14, 17, 20, 25, 30])
def test_no_hop_falls_through_a_rising_mover(character, speed):
    level = field(mover((10, 4), (10, 60), speed=speed), height=80)
    for held in range(1, 20):
        run = play(level, f"J*{held} .*{45 - held}", character, at=(10, 4))
        assert run.end.body.y == pytest.approx(4 + speed * 0.9)


@pytest.mark.parametrize("kind", ["cannon", "box"])
def test_riding_down_onto_a_target_is_a_stomp_at_any_speed(kind):
    for speed in range(3, 31):
        run = play(field(mover((10, 9), (10, 0), speed=speed), (kind, 10, 2)), "", at=(10, 9))
        run.until(".", lambda w: w.body.vy > 0 or w.deaths, limit=120)
        assert (len(run.steps_of("stomp")), run.end.deaths) == (1, 0)
