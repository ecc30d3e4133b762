"""A boss and a player on a bare floor."""

from game.sim.stage import Stage
from tests.playing import field, play

REACTION = ".*15"  # 0.3 s


def duel(kind, hits=0, character="balanced", x=12, **setup):
    """The floor is 40 wide with its top at y = 2, under a ceiling at 11. The boss stands at x = 20."""
    run = play(field(("boss", 20, 2, {"kind": kind}), height=11, start=(x, 2)), "", character, **setup)
    run.enemy().health -= hits
    return run


def is_in(state):
    return lambda world: world.roster.near[0].state == state


def strikes_of(run, name=None):
    """Each strike of a run once, in the order made."""
    made = (strike for step in range(len(run.worlds)) for strike in run.enemy(step).strikes)
    return [strike for strike in dict.fromkeys(made) if name in (None, strike.name)]


def mortal(run):
    """Go on from the end of an invincible run, as one who can die."""
    stage = run.end.stage
    run.end.stage = Stage(stage.level, stage.setup._replace(invincible=False))
    return run
