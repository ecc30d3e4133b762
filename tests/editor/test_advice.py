"""The checks and the audit at the maker's side, testing the level, and "Show me" for players."""

from game.modes.courses import custom_course
from game.modes.custom import CustomLevel
from game.replays.verify import verify
from game.sim.buttons import Buttons
from tests.editor.maker import Maker
from tests.playing import field, flat, tmx
from tests.stand_in_host import Player


def editing(picture, *things, **properties):
    maker = Maker()
    maker.drop("map.tmx", tmx(picture, *things, **properties).encode())
    maker.settle()
    return maker


def test_the_badges_follow_each_change_and_the_fault_is_marked_on_its_thing():
    maker = editing(flat(30, 12), ("start", 3, 2), ("exit", 20, 2))
    assert maker.badges() == ["proved"] * 3
    maker.paint((10, 0), (10, 11))
    assert maker.shop.adviser.badge("light") == "looking"
    assert maker.badges() == ["impossible"] * 3
    maker.wait_until(lambda: maker.shop.marked_faults)
    maker.press("Can it be won?", "This drum cannot be reached, so the level cannot be won")
    assert maker.desk.only.thing.kind == "exit"
    maker.tap("Ctrl+Z")
    assert maker.badges() == ["proved"] * 3


def test_an_old_run_proves_a_changed_level_only_if_it_still_wins():
    maker = editing(flat(30, 12), ("start", 3, 2), ("exit", 20, 2), heroes="bear")
    maker.take("Spikes")
    for cells in ([(1, 9)], [(10, 2), (11, 2)]):
        maker.badges()
        maker.paint(*cells)
        assert maker.badges() == ["proved"]
        assert not verify(maker.shop.adviser.inquiries["heavy"].par, maker.level_as_saved()).world.deaths


def test_the_winning_run_is_shown_to_the_exit():
    maker = editing(flat(60, 12), ("start", 3, 2), ("exit", 55, 2), heroes="bear")
    maker.badges()
    maker.press("Can it be won?", "Show the winning run")
    maker.wait_until(lambda: maker.shop.view.showing.ghost.path[-1].x > 52)
    assert maker.shop.camera.seen.right > 55


def test_a_trap_is_found_and_shown():
    rows = (
        ["." * 40] * 8 + ["#" * 12 + "." * 4 + "#" * 24] + ["." * 40] * 12 + ["^" * 10 + "#" * 20 + "^" * 10]
    )
    things = ("start", 3, 14), ("exit", 34, 14), ("checkpoint", 20, 1)
    maker = editing("\n".join(rows), *things, heroes="bear")
    maker.wait_until(lambda: maker.shop.adviser.badge("heavy") == "trapped")
    maker.press("Can it be won?", "Show the trap")
    assert "Checkpoint" in maker.shop.view.showing.words
    maker.wait_until(lambda: maker.shop.view.showing.ghost.path[-1].y < 3)


def test_one_press_plays_from_the_cursor_and_one_returns_with_the_trail():
    maker = Maker()
    maker.frame(maker.pointer("pointer_move", *maker.shop.camera.on_screen(15, 3.5)))
    maker.tap("KeyO")
    assert (maker.screen, maker.world.body.x, maker.world.body.y) == ("play", 15, 5)
    maker.wait_for_picture()
    maker.wait(0.3)
    maker.tap("Escape")
    assert (maker.screen, {mark.x for mark in maker.shop.view.trail}) == ("editor", {15})
    assert not maker.desk.history.past


def test_after_three_deaths_a_ghost_shows_the_way_to_the_next_flag_with_the_key_in_hand():
    things = ("key", 8, 3), ("checkpoint", 11, 2), ("door", 16, 2, {"size": (1, 18)}), ("checkpoint", 30, 2)
    level = field(*things, ("exit", 37, 2), cells=[("^", 21, 2, 3, 1)])
    player = Player(lambda profile: CustomLevel(profile, custom_course(level)))
    player.wait_for_picture()
    player.frame(*player.key_changes(Buttons(1.0)))
    while player.world.checkpoint == player.world.stage.start:
        player.frame()
    player.frame(*player.key_changes(Buttons()))
    for _death in range(3):
        player.tap("Escape")
        assert "Show me" not in [item.label for item in player.ui.top.items()]
        player.choose("Back to the checkpoint")
        player.wait(1)
    player.tap("Escape")
    world, before = player.world, player.world.snapshot()
    player.choose("Show me")
    for _frame in range(2000):
        player.frame()
        if (ghost := player.ui.top.playback.run.world).checkpoint != world.checkpoint:
            break
    assert (ghost.stage.things[ghost.checkpoint].x, ghost.deaths) == (30, world.deaths + 1)
    player.tap("Escape")
    assert (player.screen, world.snapshot()) == ("pause", before)
    assert not player.ui.stack[0].playback.run.replay().assisted
