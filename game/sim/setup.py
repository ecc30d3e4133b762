"""Everything besides the level and the inputs that decides a run."""

from math import sqrt
from typing import NamedTuple

from game.sim.characters import Character, Tuning
from game.sim.rules import NEWEST_RULES

MARGIN_STRENGTH = 0.92
MARGIN_GROWTH = 0.15


class Setup(NamedTuple):
    character: str = "balanced"
    invincible: bool = False  # only a pit or a crush kills
    extra_jump: bool = False
    margin: bool = False  # a weaker hero among larger hazards
    cleared: bool = False  # no boxes or ordinary enemies
    at: tuple[float, float] | None = None  # where to begin; the respawn point stays the start
    checkpoint: tuple[float, float] | None = None  # the place of a checkpoint to begin and respawn at
    holding: tuple[tuple[str, float, float], ...] = ()  # goals already met, and brittle tiles already broken
    rules: int = NEWEST_RULES

    @property
    def is_practice(self) -> bool:
        """Whether it is a start or a test that ordinary play does not offer. Older rules are neither."""
        return self != Setup(self.character, self.invincible, self.extra_jump, rules=self.rules)

    @property
    def hazard_growth(self) -> float:
        return MARGIN_GROWTH if self.margin else 0.0

    @property
    def strength(self) -> float:
        """The share of its usual reach that a hero's own move has."""
        return MARGIN_STRENGTH if self.margin else 1.0

    def tuning(self, character: Character) -> Tuning:
        """For any character, since a shrine can change who is played."""
        if self.extra_jump:
            character = character._replace(air_jumps=character.air_jumps + 1)
        if self.margin:
            character = character._replace(
                run_speed=character.run_speed * MARGIN_STRENGTH,
                jump_height=character.jump_height * MARGIN_STRENGTH,
                # Gravity stays as it was, or every bounce would go higher.
                time_to_apex=character.time_to_apex * sqrt(MARGIN_STRENGTH),
            )
        return Tuning(character)
