"""What an audit has found, in the current language. Places are as `--at` and `--via` take them."""

from collections.abc import Callable
from shlex import quote

from game.language import _
from game.levels.reach.survey import Survey
from game.levels.vocabulary import HEROES
from game.prover.audit.audit import Audit
from game.prover.audit.traps import Trap
from game.prover.openings import Breach
from game.replays import input_text
from game.sim.things.thing import Thing


def named(thing: Thing) -> str:
    return _("{kind} at {place}").format(kind=thing.kind, place=_place(thing))


def why_trapped(trap: Trap, named: Callable[[Thing], str] = named) -> str:
    if trap.cause.respawn:
        cause = _("The player touches the {thing}.")
    elif trap.cause.barrier:
        cause = _("The player opens the {thing}.")
    elif isinstance(trap.cause, Breach):
        cause = _("The player breaks the brittle tiles at {place}.")
    elif trap.cause.goal:
        cause = _("The player uses the {thing}.")
    else:
        cause = _("The player uses up the {thing}.")
    if not trap.certain:
        result = _("No way on to the {thing} was then found, even from the checkpoint. There may be one.")
    elif trap.missed:
        result = _("It is certain that the {thing} can then never be reached.")
    else:
        result = _("It is certain that the keys then run out.")
    missed = named(trap.missed[0]) if trap.missed else ""
    return f"{cause.format(thing=named(trap.cause), place=_place(trap.cause))} {result.format(thing=missed)}"


def why_not_proved(audit: Audit, named: Callable[[Thing], str] = named) -> list[str]:
    """And what is out of reach in a level that can be won without it."""
    found = audit.survey
    lines = [_("The {thing} cannot be reached.").format(thing=named(thing)) for thing in out_of_reach(found)]
    if found.lost and not found.culprits:
        lines.append(_("The keys run out, in whatever order the doors are opened."))
    if audit.nearest and audit.nearest.missed:
        message = _("The search did not get to the {thing}. There may still be a way.")
        lines.append(message.format(thing=named(audit.nearest.missed[0])))
    return lines


def out_of_reach(found: Survey) -> list[Thing]:
    """The goals that a maker should hear of. A lotus may be meant for another hero."""
    return [thing for thing in found.unreachable if thing.goal in ("needed", "helpful", "end")]


def watch_command(level_name: str, audit: Audit, trap: Trap) -> str:
    hero, inputs = HEROES[audit.stage.setup.character], input_text.write(trap.inputs)
    return f'rainhop watch --level {quote(level_name)} --character {hero} --inputs "{inputs}"'


def _place(thing: Thing) -> str:
    return f"{thing.x:g},{thing.y:g}"


def figure(deaths: float) -> str:
    return f"{deaths:.1f}" if deaths >= 1 else f"{deaths:.2f}" if deaths >= 0.1 else f"{deaths:.3f}"
