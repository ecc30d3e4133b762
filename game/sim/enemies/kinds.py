"""The enemies and bosses that a level can name."""

from game.sim.bosses.boss import Boss
from game.sim.bosses.brute import Brute
from game.sim.bosses.catfish import Catfish
from game.sim.bosses.elephant import Elephant
from game.sim.bosses.hound import Hound
from game.sim.bosses.rooster import Rooster
from game.sim.bosses.serpent import Serpent
from game.sim.bosses.thunder_lord import ThunderLord
from game.sim.bosses.water_lord import WaterLord
from game.sim.enemies.cannon import Cannon
from game.sim.enemies.carp import Carp
from game.sim.enemies.charger import Charger
from game.sim.enemies.crab import Crab
from game.sim.enemies.enemy import Enemy
from game.sim.enemies.flyer import Flyer
from game.sim.enemies.patroller import Patroller
from game.sim.enemies.wasp import Wasp

ENEMIES: dict[str, type[Enemy]] = {
    kind.NAME: kind for kind in (Patroller, Charger, Cannon, Flyer, Crab, Wasp, Carp)
}
BOSSES: dict[str, type[Boss]] = {
    kind.NAME: kind for kind in (Brute, Rooster, Hound, ThunderLord, Catfish, Elephant, Serpent, WaterLord)
}
