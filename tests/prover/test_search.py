import pytest

from game.levels.campaign import level_path
from game.levels.load import load_level
from game.prover.prove import PrefixError, prove
from game.prover.task import Task, at_human_pace, holds
from game.prover.worker import Worker
from game.replays.input_text import parse, write
from game.sim.characters import CHARACTERS
from game.sim.setup import Setup
from tests.playing import flat, level_from, make_level, play, reference_room
from tests.prover.puzzles import PUZZLES
from tests.work import Work

PLENTY = 300  # seconds: the clock must not decide these tests
CORRIDOR = (("start", 3, 2), ("exit", 36, 2))


def find(level, character="balanced", effort=0, jobs=1, **guidance):
    return prove(Task(level, Setup(character), **guidance), PLENTY, effort, jobs).proof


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


def test_a_seed_gives_the_same_run_on_any_number_of_cores():
    level = level_from(PUZZLES["shaft"])
    assert find(level, effort=2, jobs=1, seed=7) == find(level, effort=2, jobs=2, seed=7)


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
    outcome = prove(Task(level, Setup()), seconds=1)
    assert outcome.proof is None
    assert {"gem at 20,27", "exit at 36,2"} <= set(outcome.nearest.missed)


def test_out_of_time_it_does_not_stop_to_put_the_gems_in_order():
    level = make_level(flat(), *CORRIDOR, *[("gem", x, 3) for x in (30, 10, 20)])
    attempt = Worker(Task(level, Setup()), on_time=lambda: False).explore(0)
    assert attempt.missed == ("gem at 30,3", "gem at 10,3", "gem at 20,3", "exit at 36,2")


@pytest.mark.parametrize("allowed", [0, 30_000, 300_000])
@pytest.mark.parametrize(("gems", "width"), [(100, 110), (0, 1500)])
def test_the_search_stops_soon_after_its_time_is_up(gems, width, allowed):
    things = [("gem", 6 + n, 3) for n in range(gems)]
    level = make_level(flat(width), ("start", 3, 2), ("exit", width - 3, 2), *things)
    work = Work()
    worker = Worker(Task(level, Setup()), on_time=lambda: work.calls < allowed)
    with work:
        attempt = worker.explore(0)
    assert attempt.missed[-1] == f"exit at {width - 3},2"
    assert work.calls < allowed + 3000


@pytest.mark.parametrize("allowed", [0, 3000, 30_000, 100_000])
def test_shortening_that_runs_out_of_time_still_gives_a_winning_run(allowed):
    level = make_level(flat(), *CORRIDOR, ("gem", 20, 6))
    work = Work()
    worker = Worker(Task(level, Setup()), on_time=lambda: work.calls <= allowed)
    first = worker.explore(0)
    with work:
        inputs = worker.shorten(first, width=12, number=0)
    assert work.calls > allowed
    assert play(level, write(inputs)).end.complete


def test_a_human_pace_is_five_steps_to_a_hold():
    assert at_human_pace(parse("R*5 RJ*5 R"))
    assert not at_human_pace(parse("R*5 RJ*4 R*5"))
