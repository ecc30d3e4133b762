"""Visits every screen."""

from unittest.mock import patch

from game.hosts.protocol import Input
from game.language import _
from game.levels.packs import current_pack
from game.modes.courses import par_of
from game.modes.destinations import ToFullRun, ToLevel, ToSplits
from game.modes.progress import to_ending
from game.saves.transfer import export_save
from tests.playing import flat, tmx
from tests.saves.examples import released

SIZES = [(320, 568), (390, 844), (568, 320), (844, 390), (1024, 576)]  # in CSS pixels


def tour(player):
    """Yields a name at each stop, once the transition is over."""
    for name in _stops(player):
        player.wait(0.5)
        yield name


def _visit(player, *labels):
    for label in labels:
        player.choose(_(label))
        yield label
        player.tap("Escape")


def _download_that_fails(paths):
    yield from [0.4] * 40
    raise OSError


def _stops(player):
    yield "title"
    with patch.object(player.host.downloads, "fetch", _download_that_fails):
        player.choose(_("Heroes"))
        yield "loading"
        player.wait(1)
        yield "a failed download"
        player.tap("Escape")
    yield from _visit(player, "Heroes", "Levels")
    player.choose(_("Options"))
    yield "Options"
    yield from _visit(player, "Sound and picture", "Gamepad", "Assists")
    player.click(_("Keyboard"), "touch")
    yield "Keyboard"
    player.choose(_("Jump"))
    yield "waiting for a key"
    player.tap("Escape", "Escape")
    player.frame(Input("joystick"))
    player.wait(6)  # for its notice to go
    yield from _visit(player, "Touch controls", "Other gamepad")
    player.choose(_("Saved progress"))
    yield "Saved progress"
    yield from _visit(player, "Erase progress")
    player.tap("Escape", "Escape")
    player.choose(_("Extras"))
    yield "Extras"
    yield from _visit(player, "Credits")
    player.frame(Input("text", "nonsense"))
    yield "a bad code"
    player.drop("run.json", par_of("1-1", "light").to_json().encode())
    yield "a run"
    practice = par_of("1-1", "light")
    player.drop("run.json", practice._replace(setup=practice.setup._replace(margin=True)).to_json().encode())
    yield "a practice run"
    player.tap("Escape")
    player.drop("save.json", export_save(player.profile).encode())
    yield "a save"
    player.drop("save.json", released()["save"].replace('"steps":989', '"steps":98').encode())
    yield "a damaged save"
    player.tap("Escape")
    player.tap("Escape", "Escape", "Escape", "Escape")
    player.choose(_("Play"))
    yield "opening"
    player.tap("Enter")
    yield "play"
    player.tap("Escape")
    yield "pause"
    for _try in range(2):
        player.perform(par_of("1-1", "balanced").inputs)
        player.wait(1)
    yield "results"
    yield from _visit(player, "Watch", "Share")
    player.tap("Escape")
    yield "levels"
    yield from _visit(player, "Best runs")
    journey = current_pack().journeys[0]
    player.go(to_ending(journey))
    for page in range(3):
        yield f"ending {page}"
        player.tap("Enter")
    yield "tally"
    totals = tuple(7321 * number for number in range(1, len(journey.levels) + 1))
    player.go(
        ToSplits(ToFullRun(journey, "balanced", totals, totals[-1]), [total - 1234 for total in totals])
    )
    yield "splits"
    yield from _custom_levels(player)
    yield from _editor(player)


def _custom_levels(player):
    def level(number, *things):
        words = {"title": f"Một cái tên rất dài cho màn chơi thứ {number} của tôi", "author": "Cóc " * 30}
        return tmx(flat(), ("start", 3, 2), ("exit", 9 + number, 2), *things, **words).encode()

    player.go("title")
    player.choose(_("Extras"), _("Custom levels"))
    yield "no custom levels"
    player.drop("a.tmx", level(0).replace(b"rainhop.tsx", b"mine.tsx"))
    yield "a bad level"
    player.drop("a.tmx", level(0, *[("dragon", 5, 2)] * 5))
    yield "a level with warnings"
    player.frame(*(Input("file", f"{n}.tmx", data=level(n) if n else b"") for n in range(8)))
    yield "several levels"
    player.go("library")
    yield "custom levels"
    player.tap("Enter")
    yield "a custom level"
    yield from _visit(player, "Remove")


def _editor(player):
    player.go("title")
    player.choose(_("Make"))
    yield "editor"
    player.tap("KeyA")
    yield "palette"
    player.choose(f"{_('Wind')} ({_('Up')})")
    player.tap("ArrowUp", "Enter", "Ctrl+S")
    yield "a selected thing"
    for key, stop in (("KeyD", "a thing's settings"), ("KeyW", "findings")):
        player.tap(key)
        yield stop
        player.tap("Escape")
    player.tap("Escape", "Escape")
    yield "the editor's menu"
    yield from _visit(player, "Share", "Help")
    for label, inner in (("Level settings", ["Level size"]), ("My levels", ["New level", "Pack"])):
        player.choose(_(label))
        yield label
        yield from _visit(player, *inner)
        player.tap("Escape")
    player.host.storage.full = True
    player.tap("Escape", "Ctrl+Z", "Ctrl+S")
    yield "not saved"
    player.host.storage.full = False
    player.tap("Escape", "Ctrl+S")
    player.go(ToLevel(current_pack().levels[0]))
    player.wait_for_picture()
    for _death in range(3):
        player.tap("Escape")
        player.choose(_("Back to the checkpoint"))
        player.wait(1)
    player.tap("Escape")
    yield "stuck"
    yield from _visit(player, "Show me")
