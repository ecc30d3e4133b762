"""Every kind of thing that a map can hold."""

from game.sim.enemies.kinds import ENEMIES
from game.sim.things.box import Box
from game.sim.things.checkpoint import Checkpoint
from game.sim.things.door import Door
from game.sim.things.exit import Exit
from game.sim.things.flood import Flood
from game.sim.things.friend import Friend
from game.sim.things.gate import Gate
from game.sim.things.gem import Gem
from game.sim.things.hook import Hook
from game.sim.things.key import Key
from game.sim.things.lotus import Lotus
from game.sim.things.mover import Mover
from game.sim.things.shrine import Shrine
from game.sim.things.sign import Sign
from game.sim.things.spawn import BossSpawn, spawn_of
from game.sim.things.spring import Spring
from game.sim.things.start import Start
from game.sim.things.switch import Switch
from game.sim.things.thing import Thing
from game.sim.things.trap import Trap
from game.sim.things.wind import Wind

# Kinds act before the player's move in this order. Stored runs rely on it, so add new kinds at the end.
_CLASSES: tuple[type[Thing], ...] = (
    *(Start, Exit, Checkpoint, Gem, Lotus, Sign, Spring, Box, Trap, Mover, Key, Door, Flood, Wind),
    *(*map(spawn_of, ENEMIES.values()), BossSpawn),
    *(Switch, Gate, Shrine, Hook, Friend),
)
KINDS = {kind.kind: kind for kind in _CLASSES}
HOLDABLE = [name for name, kind in KINDS.items() if kind.holdable]
