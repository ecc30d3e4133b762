"""Each hero's way in water, currents, and the carp."""

import pytest

from game.sim.level import SOLID, WATER
from tests.playing import field, level_from, play, tmx

SURFACE = 14


def pool(*things, cells=(), **properties):
    """12 deep, with a bank on the left."""
    cells = [("#", 0, 0, 10, SURFACE), ("~", 10, 2, 30, 12), *cells]
    return field(*things, cells=cells, height=30, start=(5, SURFACE), **properties)


def test_going_in_and_coming_out_splash_at_the_surface():
    run = play(pool(), ".*40 J*20", "light", at=(20, 18))
    assert [event.y for events in run.events for event in events if event.name == "splash"] == [SURFACE] * 2


@pytest.mark.parametrize(("hero", "speed"), [("balanced", 4), ("heavy", 8)])
def test_toad_and_bear_sink_to_the_bed_and_nobody_drowns(hero, speed):
    run = play(pool(), ".*1500", hero, at=(20, 12))
    assert run.at(40).vy == -speed
    assert run.end.grounded
    assert run.end.alive
    assert run.end.body.y == 2


def test_each_of_toads_strokes_lifts_him_two_and_holding_is_one_stroke():
    assert play(pool(), "J*60", at=(20, 2)).top - 2 == pytest.approx(2.1, abs=0.1)
    assert play(pool(), "J .*9 " * 6, at=(20, 2)).top > 10


@pytest.mark.parametrize(("hero", "height"), [("balanced", 4.2), ("light", 5.0)])
@pytest.mark.parametrize("feet", [12.3, 13.1])
def test_a_leap_peaks_at_one_height_and_leaves_the_air_jump(hero, height, feet):
    run = play(pool(), "J*25 . J", hero, at=(20, feet))
    assert max(run.at(step).y for step in range(26)) - SURFACE == pytest.approx(height, abs=0.1)
    assert run.steps_of("air_jump") == [27]


@pytest.mark.parametrize("hero", ["balanced", "light"])
@pytest.mark.parametrize("rest", [3, 6, 10, 15])
def test_tapping_jump_gets_onto_the_bank(hero, rest):
    run = play(pool(), f"LJ*2 L*{rest} " * (250 // rest), hero, at=(13, 6))
    assert any(world.body.x < 9 for world in run.worlds)


def test_there_is_no_leap_under_a_roof():
    run = play(pool(cells=[("#", 10, 10, 30, 8)]), "J .*5 " * 30, at=(20, 6))
    assert not run.steps_of("leap")
    assert run.top == pytest.approx(10 - 1.7)


def test_fox_floats_quietly_and_cannot_dive_under_a_wall_one_deep():
    run = play(pool(cells=[("#", 20, 13, 1, 17)]), "R*200", "light", at=(18, 28))
    assert run.end.body.x < 20
    assert run.end.body.y + 1.7 > SURFACE
    assert len(run.steps_of("splash")) == 1


@pytest.mark.parametrize("depth", [1, 2, 3, 4, 12])
def test_bear_jumps_from_the_bed_about_as_high_as_on_land_and_only_from_there(depth):
    bed = SURFACE - depth
    run = play(pool(cells=[("#", 10, 0, 30, bed)]), ". J*45 . J*5", "heavy", at=(20, bed))
    assert 4.1 < run.top - bed < 4.5


def test_bear_gains_no_height_by_jumping_through_a_sheet_of_water():
    assert play(field(cells=[("~", 0, 4, 40, 1)]), "J*60", "heavy").top < 2 + 4.5


@pytest.mark.parametrize("hero", ["balanced", "light", "heavy"])
def test_a_wind_in_water_is_a_current(hero):
    level = pool(("wind", 25, 2, {"size": (30, 12), "direction": "right", "speed": 5}))
    assert play(level, ".*50", hero, at=(15, 8)).end.body.x == pytest.approx(20)


def test_an_upward_current_lifts_bear_and_a_spring_throws_as_on_land():
    assert play(pool(("wind", 20, 2, {"size": (3, 12)})), ".*80", "heavy", at=(20, 2)).top > SURFACE
    assert play(pool(("spring", 20, 2)), ".*60", at=(20, 2)).top >= 10.5


def test_the_tongue_pulls_out_of_the_water():
    assert play(pool(("hook", 20, 16), moves="true"), "A .*40", at=(20, 9)).top > 18


def test_planks_and_spikes_are_wet_in_water_and_dry_above_it():
    cells = [
        ("=", 12, 13, 5, 1),
        ("=", 20, 14, 3, 1),
        ("#", 25, 9, 5, 1),
        ("^", 25, 8, 5, 1),
        ("^", 10, 2, 30, 1),
    ]
    water = play(pool(cells=cells), "").end.stage.water
    assert [water.covers(*at) for at in ((14, 13), (21, 14), (27, 8), (27, 9), (20, 2))] == [1, 0, 1, 0, 1]


@pytest.mark.parametrize("name", ["water", "foreground water"])
def test_a_layer_of_water_fills_only_what_is_empty(name):
    layer = f'<layer name="{name}" width="4" height="3"><data encoding="csv">{"6," * 11}6</data></layer>'
    text = tmx(".... .... ####", ("start", 1, 1), ("exit", 3, 1)).replace(
        "<objectgroup", f"{layer}<objectgroup"
    )
    tiles = level_from(text).tiles["balanced"]
    assert tiles.terrain.cells == bytes([SOLID] * 4 + [WATER] * 8)
    assert not any(tiles.foreground.cells)


def test_a_carp_warns_for_half_a_second_and_leaps_its_height_by_the_clock():
    run = play(pool(("carp", 20, 8, {"height": 5, "every": 3, "delay": 1})), ".*230")
    assert [step for state, step in run.states() if state in ("telegraph", "leap")] == [50, 75, 200, 225]
    assert max(run.enemy(step).y for step in range(230)) == pytest.approx(SURFACE + 5, abs=0.01)


def test_a_carp_leaps_across_and_back():
    run = play(pool(("carp", 20, 13, {"across": 6})), ".*245")
    assert (run.enemy(120).x, run.enemy(245).x) == (26, 20)


def test_a_carp_hurts_only_while_it_leaps():
    level = pool(("carp", 20, 13, {"delay": 1}))
    assert play(level, ".*100", "light", at=(20, 13)).steps_of("death") == [75]


def test_a_stomped_carp_throws_the_player_and_leaps_again_on_time():
    level = pool(("carp", 20, 13), cells=[("#", 17, 20, 2, 1)])
    run = play(level, ".*25 R*16 .*12 L*100", at=(18, 21))
    [stomp] = run.steps_of("stomp")
    assert run.at(stomp).vy == 24
    assert [state for state, _ in run.states()][-4:] == ["knocked", "lurk", "telegraph", "leap"]
    assert run.states()[-1] == ("leap", 150)
