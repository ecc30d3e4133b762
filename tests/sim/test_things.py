"""What each object and tile does to a player who reaches it."""

import pytest

from tests.playing import field, play

every_character = pytest.mark.parametrize("character", ["balanced", "light", "heavy"])


def touches(level, event, x, y):
    """Whether a step that ends at this place has the event. A first step in the air falls 0.0275."""
    return bool(play(level, ".", at=(x, y + 0.0275)).steps_of(event))


@pytest.mark.parametrize(
    ("kind", "event", "width", "bottom", "top"),
    [
        ("trap", "death", 2.0, 0.05, 0.95),
        ("checkpoint", "checkpoint", 1.5, 0.2, 2.8),
        ("spring", "spring", 1.5, 0.0, 0.5),
        ("exit", "complete", 2.5, 0.25, 3.25),
        *((kind, kind, 1.2, -0.6, 0.6) for kind in ("gem", "key", "lotus")),
    ],
)
def test_a_thing_acts_within_its_collider(kind, event, width, bottom, top):
    level = field((kind, 20, 10))
    for depth, inside in ((0.01, True), (0.0, False)):
        reach = width / 2 + 0.6 - depth
        places = [(20 - reach, 9.5), (20 + reach, 9.5), (20, 10 + top - depth), (20, 8.3 + bottom + depth)]
        assert [touches(level, event, *place) for place in places] == [inside] * 4


def test_a_pickup_is_round():
    level = field(("gem", 20, 10))
    assert [touches(level, "gem", 20.6 + off, 10 + off) for off in (0.42, 0.43)] == [True, False]


def test_gems_and_lotuses_count_once_and_only_gems_are_needed():
    run = play(field(("gem", 8, 3), ("lotus", 10, 3), ("lotus", 2, 15), ("exit", 20, 2)), "R*30 L*30 R*90")
    assert (run.end.gems, run.end.lotuses, len(run.steps_of("complete"))) == (1, 1, 1)


def test_the_exit_is_shut_until_the_last_gem():
    run = play(field(("exit", 10, 2), ("gem", 16, 3)), "R*60 L*60")
    [shut], [gem], [complete] = map(run.steps_of, ("exit_shut", "gem", "complete"))
    assert shut < gem < complete
    assert run.steps_of("exit_open") == [gem]


def test_death_beats_the_exit():
    run = play(field(("exit", 20, 2), ("trap", 20, 2)), ".", at=(20, 2))
    assert (run.end.alive, run.end.complete) == (False, False)


def test_nothing_kills_after_the_exit():
    run = play(field(("exit", 20, 8), ("trap", 20, 2)), ".*50 K", at=(20, 9))
    assert (run.end.alive, run.end.body.y) == (True, 2)


def test_a_sign_changes_nothing():
    assert play(field(("sign", 8, 2)), "R*30").at(30).x == play(field(), "R*30").at(30).x


def test_a_box_cracks_and_then_breaks_without_a_landing():
    run = play(field(("box", 20, 2)), ".*100", at=(20, 6))
    first, second = run.steps_of("stomp")
    assert (run.steps_of("box_cracked"), run.steps_of("box_broken")) == ([first], [second])
    assert (run.at(first).y, run.at(first).vy, run.worlds[first].grounded) == (3.375, 20, False)
    assert [run.at(step).y for step in run.steps_of("land")] == [2]


def test_a_box_blocks_from_below():
    run = play(field(("box", 6, 5)), "J*40")
    assert (run.top, run.steps_of("box_cracked")) == (pytest.approx(3.3), [])


@pytest.mark.parametrize("door", ["gold", "jade", "coral"])
@pytest.mark.parametrize("key", ["gold", "jade", "coral"])
def test_a_key_opens_one_door_of_its_colour(key, door):
    doors = [("door", x, 2, {"colour": door}) for x in (12, 16)]
    run = play(field(("key", 8, 3, {"colour": key}), *doors), "R*90")
    assert run.end.body.x == pytest.approx(14.9 if key == door else 10.9)
    assert len(run.steps_of("door")) == 1 - len(run.end.carried) == (key == door)


@pytest.mark.parametrize(("y", "inputs", "opened"), [(2, "J*30", 1), (9, ".*30", 1), (2, ".*30", 0)])
def test_a_hatch_opens_when_it_blocks_a_jump_or_a_fall(y, inputs, opened):
    level = field(("key", 20, y + 1), ("door", 20, 5, {"size": (4, 1)}))
    assert len(play(level, inputs, at=(20, y)).steps_of("door")) == opened


@every_character
@pytest.mark.parametrize("held", [".", "J"])
def test_a_spring_lifts_everyone_eight(character, held):
    run = play(field(("spring", 6, 2)), f"{held}*70 .*60", character)
    first, second, *_ = run.steps_of("spring")
    assert run.at(first).y == 2.5
    assert max(run.at(step).y for step in range(first, second)) - 2.5 == pytest.approx(8, abs=0.05)


def test_a_spring_ignores_a_rising_player():
    assert play(field(("spring", 6, 4)), "J*19").steps_of("spring") == []


@pytest.mark.parametrize("ceiling", range(7, 11))
def test_a_spring_touched_by_the_head_does_not_lift_into_a_ceiling(ceiling):
    level = field(("spring", 20, ceiling - 1.5), cells=[("#", 15, ceiling, 10, 2)])
    assert play(level, ".*5", at=(20, ceiling - 3.1)).top == pytest.approx(ceiling - 1.7)


@every_character
def test_a_one_way_tile_holds_only_from_above(character):
    level = field(cells=[("=", 4, 4, 4, 1), ("=", 12, 2, 1, 2)])
    assert play(level, "J*60 .*20", character).end.body.y == 5
    assert play(level, ".*40", character, at=(6, 18)).end.body.y == 5
    assert play(level, "R*70", character).end.body.x > 14


@pytest.mark.parametrize(
    ("solids", "safe", "lethal"),
    [
        ([(20, 9)], (20.5, 10.51), (20.5, 10.49)),
        ([(20, 9)], (19.54, 10.2), (19.56, 10.2)),
        ([(20, 11)], (20.5, 8.79), (20.5, 8.81)),
        ([(19, 10)], (21.11, 10), (21.09, 10)),
        ([(19, 10)], (20.8, 10.86), (20.8, 10.84)),
        ([(21, 10)], (19.89, 10), (19.91, 10)),
        ([], (20.5, 10.51), (20.5, 10.49)),
    ],
)
def test_spikes_kill_in_the_half_that_touches_a_solid(solids, safe, lethal):
    level = field(cells=[("^", 20, 10, 1, 1), *(("#", x, y, 1, 1) for x, y in solids)])
    assert not touches(level, "death", *safe)
    assert touches(level, "death", *lethal)


def test_spikes_prefer_the_floor_to_a_wall():
    level = field(cells=[("^", 20, 2, 1, 1), ("#", 21, 2, 1, 1)])
    assert [touches(level, "death", 20.3, y) for y in (2.51, 2.49)] == [False, True]


def test_a_crumbling_tile_holds_half_a_second_and_returns_after_two_and_a_half():
    run = play(field(cells=[("%", 19, 4, 3, 1)]), ".*149", at=(20.5, 5))
    assert (run.at(25).y, run.at(26).y < 5) == (5, True)
    # A jump from below reaches the tile's row in its first step.
    assert run.then("J").at(150).y == pytest.approx(2.5225)
    again = play(field(cells=[("%", 19, 4, 3, 1)]), ".*150 J", at=(20.5, 5))
    assert again.at(151).y == pytest.approx(2.3)


def test_a_tile_that_returns_under_the_player_is_stood_on():
    run = play(field(cells=[("%", 19, 4, 3, 1)]), ".*130 J*40", at=(20.5, 5))
    assert (run.end.body.y, run.end.grounded) == (5, True)


def test_a_tile_waits_to_return_until_the_player_has_left_its_cell():
    run = play(field(cells=[("%", 20, 2, 1, 1)]), ".*300", at=(20.5, 3))
    assert (run.end.body.x, run.end.body.y, run.end.alive) == (20.5, 2, True)
    assert run.then("R*20 L*40").end.body.x == pytest.approx(21.6)


def test_only_keeps_a_thing_for_one_character():
    level = field(("gem", 30, 9, {"only": "light"}), ("trap", 9, 2, {"only": "heavy"}), ("exit", 14, 2))
    ends = [play(level, "R*50", character).end for character in ("balanced", "light", "heavy")]
    assert [(end.complete, end.deaths) for end in ends] == [(True, 0), (False, 0), (False, 1)]
