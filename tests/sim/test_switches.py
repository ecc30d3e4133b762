"""Switches and the gates that they turn over."""

import pytest

from game.levels.checks import check
from game.levels.load import read_map
from game.sim.things.gate import Gate
from tests.playing import field, flat, play, tmx
from tests.watching import Watcher

SWITCH = ("switch", 9, 2)
GATE = ("gate", 20.5, 2)
AT_THE_GATE = pytest.approx(19.4)


def open_gates(world):
    return [gate.x for gate in world.stage.all(Gate) if gate.number in world.passable]


def test_a_gate_blocks_the_way_until_a_switch_of_its_colour_is_touched():
    assert play(field(("switch", 9, 2, {"colour": "jade"}), GATE), "R*120").end.body.x == AT_THE_GATE
    assert play(field(SWITCH, GATE), "R*120").end.body.x > 25


def test_each_touch_turns_over_every_gate_once_however_long_it_lasts():
    run = play(field(SWITCH, GATE, ("gate", 30.5, 2, {"open": "true"})), ".")
    assert open_gates(run.end) == [30.5]
    assert open_gates(run.then("R*17 .*50").end) == [20.5]
    assert open_gates(run.then("R*20 L*25").end) == [30.5]
    assert len(run.steps_of("switch")) == 2


def test_a_timed_gate_is_open_for_its_seconds():
    run = play(field(("switch", 9, 2, {"seconds": 2}), GATE), "R*30 .*120")
    opened, shut = run.steps_of("gate")
    assert shut - opened - 1 == 100
    assert run.then("R*80").end.body.x == AT_THE_GATE


def test_touching_a_timed_switch_again_restarts_its_clock():
    run = play(field(("switch", 9, 2, {"seconds": 2}), GATE), "R*30 L*40 .*120")
    assert run.steps_of("gate") == [run.steps_of("switch")[0], run.steps_of("switch")[1] + 101]


def test_a_gate_waits_for_the_player_in_it():
    run = play(field(("switch", 9, 2, {"seconds": 2}), GATE), "R*82 .*100")
    assert open_gates(run.end) == [20.5]
    assert open_gates(run.then("R*20").end) == []
    assert run.at(run.steps_of("gate")[-1] - 1).x >= 21.6


def test_a_gate_waits_for_a_walker_in_it():
    run = play(
        field(SWITCH, ("gate", 20.5, 2, {"open": "true"}), ("cannon", 20.5, 2, {"facing": "right"})), "R*30"
    )
    assert open_gates(run.end) == [20.5]


def test_a_gate_that_opens_drops_whoever_stands_on_it():
    level = field(SWITCH, ("gate", 30, 8, {"size": (6, 1)}), ("patroller", 30, 9))
    assert play(level, "R*20 .*50").enemy().y == 2


@pytest.mark.parametrize(("flag", "after_death"), [(7, []), (13, [20.5])])
def test_a_death_puts_gates_as_they_were_at_the_checkpoint(flag, after_death):
    run = play(field(SWITCH, GATE, ("checkpoint", flag, 2)), "R*60 K .*50")
    assert run.end.deaths == 1
    assert open_gates(run.end) == after_death


def test_a_flag_remembers_a_switch_when_the_player_comes_back_to_it():
    level = field(("switch", 15, 2), GATE, ("checkpoint", 9, 2))
    run = play(level, "R*50 L*40 K .*50")
    assert len(run.steps_of("checkpoint")) == 2
    assert open_gates(run.end) == [20.5]


def test_coming_back_to_life_on_a_switch_does_not_work_it():
    run = play(field(("switch", 12, 2), GATE, ("checkpoint", 13, 2)), "R*60 K .*60")
    assert len(run.steps_of("switch")) == 1


def test_a_maker_is_told_of_a_switch_or_a_gate_that_is_alone():
    text = tmx(
        flat(),
        ("start", 2, 2),
        ("exit", 5, 2),
        SWITCH,
        ("gate", 20.5, 2, {"colour": "jade", "size": (1, 18)}),
    )
    assert {
        (fault.severity, fault.message) for fault in check(read_map("a.tmx", lambda _: text.encode()))
    } == {
        ("warning", "this switch has no gate: add a gold one"),
        ("error", "this gate has no switch: add a jade one"),
    }


def test_an_open_gate_is_drawn_as_an_outline():
    level = field(SWITCH, GATE)
    shut, opened = Watcher(level, ".").finish(), Watcher(level, "R*40").finish()
    assert shut.shows("things/gate.gold")
    assert not shut.shows("things/gate.gold.open")
    assert opened.shows("things/gate.gold.open")
    assert not opened.shows("things/gate.gold")
