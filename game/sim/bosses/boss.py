"""What every boss has in common: health, strikes, and a spell of safety after each hit."""

from typing import TYPE_CHECKING, ClassVar

from game.sim.enemies.walker import Walker
from game.sim.events import Event

if TYPE_CHECKING:
    from game.sim.stage import Stage


class Boss(Walker):
    """It waits in the state "idle". It can be stomped in "recover", which puts it in "hurt"."""

    __slots__ = ("health", "strikes")

    FULL_HEALTH: ClassVar = 3
    NEEDS_MOVES: ClassVar = False  # only a hero's own move can beat it
    BOUNCE = 22.0
    IS_BOSS = True

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        self.health = self.FULL_HEALTH
        self.strikes = ()

    @property
    def hits(self) -> int:
        return self.FULL_HEALTH - self.health

    @property
    def stompable(self) -> bool:
        return self.state == "recover"

    def take_stomp(self, events: list[Event]) -> None:
        self.health -= 1
        events.append(Event("boss_hit", self.x, self.y, self.number))
        self.enter("hurt" if self.health else "dead", events)

    def follow_strikes(self, step: int, events: list[Event]) -> None:
        """Report each one's stages as "bolt.shown", "bolt.starts" and "bolt.ends", and forget the spent."""
        spent = False
        for strike in self.strikes:
            if step in (strike.shown, strike.starts) or step >= strike.ends:
                stage = "ends" if step >= strike.ends else "shown" if step == strike.shown else "starts"
                x, y = strike.place(step)
                events.append(Event("new_state", x, y, self.number, state=f"{strike.name}.{stage}"))
                spent |= stage == "ends"
        if spent:
            self.strikes = tuple(strike for strike in self.strikes if step < strike.ends)
