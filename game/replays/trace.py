"""A run as plain data, a line to a step."""

from collections.abc import Iterable, Iterator

from game.sim.bosses.boss import Boss
from game.sim.buttons import Buttons
from game.sim.enemies.enemy import Enemy
from game.sim.world import World


def trace(world: World, inputs: Iterable[Buttons]) -> Iterator[dict[str, object]]:
    for buttons in inputs:
        events = world.step(buttons)
        body = world.body
        yield {
            "step": world.steps,
            "character": world.character,
            "x": body.x,
            "y": body.y,
            "vx": body.vx,
            "vy": body.vy,
            "grounded": world.grounded,
            "alive": world.alive,
            "gems": world.gems,
            "events": [event.name for event in events if event.name != "new_state"],  # `things` shows those
            "things": [_describe(enemy) for enemy in world.roster.everyone()],
        }
        if world.complete:
            return


def _describe(enemy: Enemy) -> dict[str, object]:
    line: dict[str, object] = {"class": enemy.NAME, "x": enemy.x, "y": enemy.y, "state": enemy.state}
    if isinstance(enemy, Boss):
        line |= {"class": "boss", "health": enemy.health}
    return line
