"""Medal times, as multiples of the prover's par."""

MEDALS = {"gold": 120, "silver": 160, "bronze": 250}  # percent


def medal_steps(medal: str, par: int) -> int:
    return par * MEDALS[medal] // 100


def medal_for(steps: int, par: int) -> str | None:
    return next((medal for medal in MEDALS if steps <= medal_steps(medal, par)), None)
