"""What a build does with each of a maker's levels: audits it, and makes the pars that it lacks."""

from collections.abc import Mapping
from pathlib import Path

from game.prover.audit.audit import Audit
from game.prover.audit.wording import why_not_proved, why_trapped
from game.prover.prove import Prover, Task
from game.publish.errors import PublishError, log
from game.replays.replay import Replay
from game.sim.level import Level
from game.work import finish, for_seconds, until

SECONDS = 30.0  # for each level and hero: to audit, and as long again to shorten a par
PAR_EFFORT = 2


def audited_pars(level: Level, pars: Mapping[str, Replay], folder: Path) -> dict[str, Replay]:
    """A new par is kept in the folder, so that the next build sets the same medals."""
    pars = dict(pars)
    for character in level.heroes:
        audit, in_time = Audit(level, character, proofs=pars.values()), for_seconds(SECONDS)
        finish(audit.prove(in_time))
        finish(audit.find_traps(in_time))
        whose = f"{level.name}, {character}"
        if audit.verdict == "impossible":
            raise PublishError(f"{whose}: {' '.join(why_not_proved(audit))} Nothing was built.")
        if not audit.proof and character not in pars:
            log.warning(f"{whose}: no winning run was found. {' '.join(why_not_proved(audit))}")
        for trap in audit.traps:
            log.warning(f"{whose}: a trap. {why_trapped(trap)} `rainhop audit` shows how.")
        if audit.proof and character not in pars:
            prover = Prover(Task(level, audit.stage.setup, old_run=audit.proof.inputs))
            finish(until(for_seconds(SECONDS), prover.run(PAR_EFFORT)))
            pars[character] = prover.outcome().proof or audit.proof
            _keep(pars[character], folder / "proofs" / f"{level.name}.{character}.json")
    return {character: pars[character] for character in level.heroes if character in pars}


def _keep(par: Replay, path: Path) -> None:
    """An old proof of that name is left for `rainhop reprove`, which saves its time for players' medals."""
    try:
        path.parent.mkdir(exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(par.to_json())
    except OSError as error:
        log.warning(f"{path} is not written ({error.strerror}), so the next build will make this par again")
    else:
        log.info(f"Made a par: {path}")
