from itertools import islice

import pytest

from game.levels.campaign import level_path
from game.levels.load import load_level
from game.prover.goals import to_next_checkpoint, to_touch, to_win
from game.prover.guide import Guide
from game.prover.prove import PrefixError, Prover, Task, prove
from game.prover.runs import at_human_pace, holds
from game.prover.search import search
from game.replays.input_text import parse, write
from game.sim.characters import CHARACTERS
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from game.work import finish
from tests.playing import field, flat, level_from, make_level, play, reference_room, tmx
from tests.prover.puzzles import PUZZLES, SECOND_JOURNEY, carve
from tests.work import Work

BUDGET = 100_000  # simulated steps
CORRIDOR = (("start", 3, 2), ("exit", 36, 2))


def find(level, character="balanced", effort=0, **guidance):
    return finish(prove(Task(level, Setup(character), **guidance), effort, BUDGET)).proof


def after(world, inputs):
    world = world.copy()
    for buttons in inputs:
        world.step(buttons)
    return world


def assert_wins(level, proof):
    end = play(level, write(proof.inputs), proof.setup.character).end
    assert end.complete
    assert end.deaths == 0
    assert min(steps for _, steps in holds(proof.inputs)[:-1]) >= 5


@pytest.mark.parametrize("character", CHARACTERS)
@pytest.mark.parametrize("name", PUZZLES)
def test_solves_a_puzzle(name, character):
    level = level_from(PUZZLES[name])
    assert_wins(level, find(level, character))


@pytest.mark.parametrize("name", SECOND_JOURNEY)
def test_finds_out_how_to_use_a_move_or_a_thing(name):
    text, needed = SECOND_JOURNEY[name]
    level = level_from(text)
    proof = find(level, level.heroes[0])
    assert_wins(level, proof)
    world = World(Stage(level, proof.setup))
    assert needed <= {event.name for buttons in proof.inputs for event in world.step(buttons)}


@pytest.mark.parametrize(("name", "character"), [("room", "balanced"), ("room", "light"), ("arena", "heavy")])
def test_wins_a_reference_room(name, character):
    level = reference_room(name)
    assert_wins(level, find(level, character))


def test_smashes_a_way_down_through_layers_of_boxes():
    granary = load_level(level_path("1-3"))
    assert_wins(granary, find(granary))


def test_the_par_of_a_corridor_is_to_hold_right():
    proof = find(make_level(flat(), *CORRIDOR), effort=1)
    assert holds(proof.inputs) == [(parse("R")[0], proof.steps)]
    assert proof.steps == pytest.approx((33 - 1.25 - 0.6) / 9 * 50, abs=4)


def test_shortening_beats_the_first_run():
    level = reference_room("room")
    par = find(level, effort=1)
    assert_wins(level, par)
    assert par.steps < find(level).steps


def test_a_seed_gives_the_same_run():
    level = level_from(PUZZLES["shaft"])
    assert find(level, effort=1, seed=7) == find(level, effort=1, seed=7)


def test_another_seed_gives_another_run():
    level = reference_room("room")
    assert find(level, seed=1).inputs != find(level, seed=2).inputs


def test_passes_waypoints_in_order():
    level = make_level(flat(), *CORRIDOR)
    run = play(level, write(find(level, via=((28, 3), (10, 9))).inputs))
    far = next(step for step, world in enumerate(run.worlds) if world.body.x > 26)
    assert any(world.body.x < 12 and world.body.y > 6 for world in run.worlds[far:])


def test_keeps_a_written_opening_through_shortening():
    opening = tuple(parse(".*20 LJ*10"))
    level = make_level(flat(), *CORRIDOR)
    proof = find(level, effort=1, prefix=opening)
    assert proof.inputs[:30] == opening
    assert_wins(level, proof)


def test_refuses_an_opening_that_dies():
    with pytest.raises(PrefixError, match="dies"):
        find(make_level(flat(), *CORRIDOR, ("trap", 8, 2)), prefix=tuple(parse("R*60")))


def test_mends_a_run_that_a_new_trap_kills():
    old = tuple(parse("RJ*7 R*200"))
    level = make_level(flat(), *CORRIDOR, ("trap", 30, 2))
    proof = find(level, old_run=old)
    assert proof.inputs[:80] == old[:80]
    assert_wins(level, proof)


def test_fetches_the_lotus_only_when_asked():
    level = make_level(flat(), ("start", 20, 2), ("exit", 36, 2), ("lotus", 3, 9))
    taken = [play(level, write(find(level, effort=1, lotus=ask).inputs)).end.lotuses for ask in (False, True)]
    assert taken == [0, 1]


def test_names_what_it_did_not_reach():
    level = make_level(flat(40, 30), *CORRIDOR, ("gem", 10, 3), ("gem", 20, 27))
    outcome = finish(prove(Task(level, Setup()), budget=5000))
    assert outcome.proof is None
    first, *_, last = outcome.nearest.missed
    assert (first.kind, first.x, last.kind) == ("gem", 20, "exit")
    assert not outcome.nearest.exhausted


def test_in_a_small_cell_it_runs_out_of_things_to_try():
    level = level_from(tmx(carve(20, 8, (1, 2, 4, 4), (12, 2, 19, 6)), ("start", 2, 2), ("exit", 16, 2)))
    assert finish(prove(Task(level, Setup()))).nearest.exhausted


@pytest.mark.parametrize(("gems", "width"), [(20, 30), (0, 300)])
def test_the_work_comes_in_short_slices(gems, width):
    things = [("gem", 6 + n, 3) for n in range(gems)]
    level = make_level(flat(width), ("start", 3, 2), ("exit", width - 3, 2), *things)
    longest, work = 0, Work()
    with work:
        for _ in Prover(Task(level, Setup())).run():
            longest, work.calls = max(longest, work.calls), 0
    assert 0 < longest < 30_000  # calls, of which about 5,000 take a millisecond


@pytest.mark.parametrize("slices", [0, 10, 150, 400, 600])
def test_work_that_is_dropped_leaves_a_winning_run_or_says_what_is_missing(slices):
    level = make_level(flat(), *CORRIDOR, ("gem", 20, 6))
    prover = Prover(Task(level, Setup()))
    assert len(list(islice(prover.run(effort=2), slices))) == slices
    proof, nearest = prover.outcome()
    assert play(level, write(proof.inputs)).end.complete if proof else nearest.missed[-1].kind == "exit"
    assert proof or slices < 600


def test_one_guide_serves_searches_from_any_state_for_any_goal():
    things = (("checkpoint", 14, 2), ("checkpoint", 26, 2), ("lotus", 5, 8))
    stage = Stage(make_level(flat(), *CORRIDOR, *things), Setup())
    guide, start = Guide(stage), after(World(stage), parse("R*70 RJ*8"))
    before = start.snapshot()

    def end(goal):
        result = finish(search(guide, start, goal, BUDGET))
        assert result.found
        return after(start, result.inputs)

    assert stage.things[end(to_next_checkpoint(start)).checkpoint].x == 26
    assert end(to_touch(stage.things[stage.numbers("lotus")[0]])).lotuses == 1
    assert end(to_win(stage)._replace(ruined=lambda world: world.checkpoint != start.checkpoint)).complete
    assert start.snapshot() == before


def test_a_careful_guide_takes_the_way_round_a_narrow_passage_of_spikes():
    rooms = (
        (1, 2, 49, 6),
        (12, 5, 38, 6, "^"),
        (5, 2, 10, 12),
        (40, 2, 45, 12),
        (5, 8, 45, 12),
        (5, 5, 10, 6, "="),
    )
    stage = Stage(
        level_from(tmx(carve(50, 14, *rooms, (12, 4, 38, 5, "^")), ("start", 3, 2), ("exit", 47, 2))), Setup()
    )
    heights = []
    for careful in (False, True):
        inputs = finish(search(Guide(stage, careful), World(stage), to_win(stage), BUDGET)).inputs
        heights.append(next(w.body.y for w in play(stage.level, write(inputs)).worlds if w.body.x > 25))
    assert heights[0] < 4 < heights[1]


def test_a_human_pace_is_five_steps_to_a_hold():
    assert at_human_pace(parse("R*5 RJ*5 R"))
    assert not at_human_pace(parse("R*5 RJ*4 R*5"))


def test_the_guide_would_rather_reach_a_brittle_wall_with_a_dash_in_hand():
    level = field(("exit", 36, 2), cells=[("B", 24, 2, 2, 18)], height=20, start=(3, 2), moves="true")
    kept = play(level, "RJ*15", "light").end
    spent = kept.copy()
    spent.move.ready = False
    leg = finish(Guide(kept.stage).leg(kept, to_win(kept.stage)))
    assert leg.steps_left(spent) > leg.steps_left(kept) + 12  # more steps than a dash lasts


def test_a_clock_that_runs_out_far_behind_does_not_hold_the_search_back():
    picture = carve(150, 14, (1, 2, 149, 5), (126, 2, 131, 12), (20, 8, 131, 12))
    near = ("switch", 6, 2, {"seconds": 3}), ("gate", 12.5, 2)
    far = ("switch", 24, 8), ("gate", 140.5, 2)
    level = make_level(picture, ("start", 3, 2), *near, ("gem", 80, 3), *far, ("exit", 146, 2))
    assert finish(prove(Task(level, Setup()), budget=25_000)).proof


def test_a_gong_is_not_rung_over_and_over():
    """7-4 is a maze of gates. A search that takes ringing twice for a gain needs 500,000 steps."""
    level = load_level(level_path("7-4"))
    assert_wins(level, find(level, "heavy"))
