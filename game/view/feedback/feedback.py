"""Turns a step's events into their cues."""

from random import Random
from typing import Protocol

from game.hosts.protocol import OPAQUE
from game.sim.body import HALF_WIDTH
from game.sim.clock import steps
from game.sim.events import Event
from game.sim.things.spawn import Spawn
from game.sim.world import GRACE, World
from game.view.art import Art
from game.view.feedback import cues
from game.view.feedback.comfort import Comfort
from game.view.feedback.cues import Cue
from game.view.feedback.particles import Particles
from game.view.feedback.shake import Shake

EARSHOT_X, EARSHOT_Y = 21.0, 14.0  # from the camera's centre
GEM_SCALE = (0, 2, 4, 7, 9, 12, 14)  # pentatonic, in semitones
PITCHES = (0.94, 0.97, 1.0, 1.03, 1.06)
FLASH_TIME = 0.08
SQUASH_RECOVERY = 30.0  # pixels a second
BLINK_STEPS = steps(0.08)
BLINK_OPACITY = round(0.3 * OPAQUE)
STEADY_GRACE_OPACITY = round(0.6 * OPAQUE)
VANISH_STEP = steps(0.35)
SCRAPE_STEPS = 6
BREATH_STEPS = steps(1.3)
BREATH_DEPTH = 3.0  # above the feet, so that no bubble rises into the air
SKID_SPEED = 5.0


class Senses(Protocol):
    def play(self, effect: str, pitch: float = 1.0) -> None: ...

    def rumble(self, strength: float, seconds: float) -> None: ...


class Feedback:
    def __init__(self, art: Art, senses: Senses | None, comfort: Comfort) -> None:
        self._senses = senses
        self.comfort = comfort
        self._random = Random(0)
        self.shake = Shake(self._random)
        self.particles = Particles(art, self._random)
        self._squash = 0.0
        self._flashes: dict[int, float] = {}  # the seconds left, by thing
        self._facing = 1
        self._heard: set[str] = set()

    @property
    def squash(self) -> int:
        return round(self._squash)

    def is_flashing(self, thing: int) -> bool:
        return thing in self._flashes

    def hero_opacity(self, world: World) -> int:
        if not world.grace or world.complete:
            return OPAQUE
        if self.comfort.reduced_flashing:
            return STEADY_GRACE_OPACITY
        return BLINK_OPACITY if (GRACE - world.grace) // BLINK_STEPS % 2 else OPAQUE

    def listen(self, events: list[Event], world: World, centre: tuple[float, float]) -> None:
        self._heard.clear()
        for event in events:
            if abs(event.x - centre[0]) < EARSHOT_X and abs(event.y - centre[1]) < EARSHOT_Y:
                self._respond(event, world)
        self._follow_hero(world)

    def update(self, seconds: float) -> None:
        self.shake.update(seconds)
        self.particles.update(seconds)
        recovery = SQUASH_RECOVERY * seconds
        self._squash -= max(-recovery, min(self._squash, recovery))
        # A flash is counted down after it has been shown, so that no frame rate misses it.
        self._flashes = {thing: left - seconds for thing, left in self._flashes.items() if left > 0}

    def _respond(self, event: Event, world: World) -> None:
        cue = cues.CUES.get(event.name, Cue())
        x, facing, pitch = event.x, world.motor.facing, 1.0
        match event.name:
            case "land" if world.move.phase:
                return  # a move has its own landing
            case "land" if world.wet:
                cue = cues.BREATH._replace(lift=0.0, squash=cue.squash)
            case "splash" if event.speed < cues.GENTLE_SPLASH_SPEED:
                cue = cues.CUES["plop"]
            case "land" if event.speed >= cues.HARD_LANDING_SPEED:
                cue = cues.HARD_LANDING
            case _ if cue.climbs:
                pitch = 2 ** (GEM_SCALE[min(world.gems, len(GEM_SCALE)) - 1] / 12)
            case "wall_jump":
                x -= facing * HALF_WIDTH
            case "new_state":
                cue = cues.STATE_CUES.get((_enemy_name(world, event), event.state), cue)
                facing = next((e.facing for e in world.roster.near if e.number == event.thing), 1)
            case "enemy_killed":
                corpse = f"enemies/{_enemy_name(world, event)}.dead"
                self.particles.toss(corpse, x, event.y, 1 if x > world.body.x else -1)
            case "boss_hit" if not self.comfort.reduced_flashing:
                self._flashes[event.thing] = FLASH_TIME
        self._perform(cue, x, event.y, facing, pitch)

    def _follow_hero(self, world: World) -> None:
        """The few cues that belong to a state and not to an event."""
        body, facing = world.body, world.motor.facing
        if not world.alive:
            if world.dead_for == VANISH_STEP:
                self._perform(cues.VANISH, body.x, body.y, facing)
        elif water := world.wet and world.stage.water:
            if world.steps % BREATH_STEPS == 0 and water.covers(body.x, body.y + BREATH_DEPTH):
                self._perform(cues.BREATH, body.x + facing * HALF_WIDTH, body.y, facing)
        elif world.motor.sliding and not world.grounded and world.steps % SCRAPE_STEPS == 0:
            self._perform(cues.SCRAPE, body.x + facing * HALF_WIDTH, body.y, facing)
        elif world.grounded and facing != self._facing and abs(body.vx) > SKID_SPEED:
            self._perform(cues.SKID, body.x, body.y, facing)
        self._facing = facing

    def _perform(self, cue: Cue, x: float, y: float, facing: int, pitch: float = 1.0) -> None:
        # Equal sounds started together would only add up and clip.
        if self._senses and cue.sound and cue.sound not in self._heard:
            self._heard.add(cue.sound)
            self._senses.play(cue.sound, self._random.choice(PITCHES) if cue.varied else pitch)
        if self._senses and cue.rumble:
            self._senses.rumble(*cue.rumble)
        if cue.effect:
            self.particles.show(f"effects/{cue.effect}", x, y + cue.lift, facing < 0)
        if cue.squash:
            self._squash = cue.squash
        if self.comfort.reduced_motion:
            return
        if cue.debris[1]:
            self.particles.scatter(f"effects/{cue.debris[0]}", x, y + cue.lift, cue.debris[1])
        if cue.shake:
            self.shake.start(cue.shake[0] * self.comfort.shake, cue.shake[1])


def _enemy_name(world: World, event: Event) -> str:
    return world.stage.thing(event.thing, Spawn).actor.NAME
