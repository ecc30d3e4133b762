import pytest

from game.sim.characters import CHARACTERS
from game.sim.things.flood import DEPTHS
from tests.playing import field, play


def gust(direction, **more):
    return field(("wind", 20, 2, {"size": (30, 8), "direction": direction, **more}), start=(20, 2))


@pytest.mark.parametrize(("direction", "x"), [("right", 24), ("left", 16)])
def test_a_gust_carries_a_standing_player_four_tiles_a_second(direction, x):
    body = play(gust(direction), ".*50").at(50)
    assert (body.x, body.vx) == (pytest.approx(x), 0)


def test_a_gust_takes_its_speed_from_a_run_into_it():
    run = play(gust("left", speed=5), "R*60")
    assert run.at(60).x - run.at(10).x == pytest.approx(9 - 5)


def test_a_wall_stops_a_blown_player():
    level = field(
        ("wind", 10, 2, {"size": (16, 8), "direction": "right", "speed": 30}), cells=[("#", 12, 2, 1, 9)]
    )
    assert play(level, ".*50").at(50).x == pytest.approx(11.4)


@pytest.mark.parametrize("character", CHARACTERS)
def test_an_updraft_lifts_everyone_to_its_top_and_holds_them_there(character):
    run = play(field(("wind", 6, 2, {"size": (3, 10)})), ".*200", character)
    assert all(9 < run.at(step).y < 13 for step in range(100, 200))


def test_an_updraft_catches_the_fastest_fall():
    level = field(("wind", 6, 2, {"size": (3, 14)}), height=50, start=(6, 45))
    assert not play(level, ".*200", "heavy").steps_of("land")


@pytest.fixture
def basin():
    """The mud starts 2 below the floor, so at 3 a second it is over the centre, 0.85 up, after 0.95 s."""
    return field(("flood", 6, 0, {"size": (8, 12)}))


def test_a_flood_scalds_when_it_passes_the_players_centre(basin):
    run = play(basin, ".*60")
    assert run.steps_of("flood") == [1]
    assert run.steps_of("death") == [48]


def test_a_flood_drains_four_times_as_fast_once_the_player_has_left(basin):
    run = play(basin, "R*60")
    depths = [world[DEPTHS].get(1, 0) for world in run.worlds]
    peak = depths.index(max(depths))
    assert not run.steps_of("death")
    assert depths.index(0, peak) - peak == pytest.approx(peak / 4, abs=1)


def test_a_flood_is_empty_after_a_death(basin):
    run = play(basin, ".*90")
    assert not run.worlds[run.steps_of("respawn")[0]][DEPTHS]


def test_the_invincible_wade_through_a_flood(basin):
    assert not play(basin, ".*300", invincible=True).steps_of("death")
