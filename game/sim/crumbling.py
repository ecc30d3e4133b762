"""Tiles that give way under the player, and come back."""

from typing import TYPE_CHECKING

from game.sim.clock import steps
from game.sim.events import Event
from game.sim.solids import Block, cell_rect

if TYPE_CHECKING:
    from game.sim.world import World

HOLD = steps(0.5)
RETURN = HOLD + steps(2.5)


def tread_on(world: "World", tile: Block, events: list[Event]) -> None:
    if tile.id is not None and tile.id not in world.crumbling:
        world.crumbling = world.crumbling | {tile.id: world.steps}
        events.append(Event("crumble", tile.left + 0.5, tile.bottom + 0.5))


def crumble(world: "World", events: list[Event]) -> None:
    for id, since in world.crumbling.items():
        if world.steps - since == HOLD:
            world.fallen |= {id}
            cell = cell_rect(world.stage.terrain, id)
            events.append(Event("collapse", cell.left + 0.5, cell.bottom + 0.5))
        elif world.steps - since >= RETURN:
            _restore(world, id)


def restore_all(world: "World") -> None:
    for id in world.crumbling:
        _restore(world, id)


def _restore(world: "World", id: int) -> None:
    """A tile waits for as long as anyone is in its cell."""
    if not world.is_occupied(cell_rect(world.stage.terrain, id)):
        world.fallen -= {id}
        world.crumbling = {other: since for other, since in world.crumbling.items() if other != id}
