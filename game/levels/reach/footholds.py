"""The places from which a hero may be able to jump."""

from collections.abc import Iterator
from math import ceil, dist

from game.levels.reach.leaps import leaps_of
from game.levels.reach.places import Layout, Places, slide
from game.sim.characters import Tuning
from game.sim.clock import STEP
from game.sim.enemies.enemy import Enemy
from game.sim.enemies.walker import Walker
from game.sim.index import ANCHOR_RANGE
from game.sim.level import BRITTLE, CRUMBLE, ONE_WAY, SOLID, SPIKES
from game.sim.moves.kinds import MOVES
from game.sim.platforms import Platform, Track
from game.sim.shapes import Rect
from game.sim.solids import cell_rect
from game.sim.stage import Stage
from game.sim.things.properties import TOP_SPEED
from game.sim.things.thing import Thing
from game.sim.world import GRACE, World

GRIP = 0.3  # how far off a solid thing still gives a wall jump
LATE_CATCH = 6.0  # how far a hero can fall past a hook's range, and still catch it
STOMP = 2  # how many places above and beside a walker's own it can be stomped from


class Footholds:
    def __init__(self, layout: Layout, world: World, hero: str) -> None:
        self._layout = layout
        stage, column, tuning = world.stage, layout.column, world.stage.tunings[hero]
        gain = MOVES[hero].GAIN if stage.level.moves and hero in MOVES else (0, 0)
        self.leaps = leaps_of(tuning).with_move(*gain or (0, 0))
        solid, spikes = layout.tiles(SOLID), layout.tiles(SPIKES)
        walls, room = solid | layout.tiles(CRUMBLE) | _unbroken(layout, world), layout.room
        if stage.setup.invincible:
            spikes = 0
        spikes &= ~self._graced(stage, tuning)

        # The outer edge of a row of spikes can be stood on, and so can a wall beside spikes on a floor.
        covered = spikes & (spikes | solid) << column & (spikes | solid) >> column
        shielded = spikes & ~(walls << 1) & ~(walls >> 1) | solid
        tops = (walls | layout.tiles(ONE_WAY)) << 1
        late = ceil(tuning.wall_coyote * STEP * tuning.spring_speed)  # a wall jump after rising past the top
        self.wall_left = layout.grown(room & _level_with(walls << column & ~shielded) << column, 0, late)
        self.wall_right = layout.grown(room & _level_with(walls >> column & ~shielded), 0, late)

        self.floors = layout.under_feet(tops & ~covered)
        if stage.water:
            self.floors |= layout.grown(layout.covering(layout.tiles(1, of=stage.water.wet)), 1, 2)
        for thing in stage.present:
            if not (thing.clearable and thing.number in world.passable):
                for area in _areas(thing, stage, tuning):
                    self.floors |= layout.may_touch(area)
        enemies = [enemy for enemy in world.roster.everyone() if enemy.alive]
        self.floors |= self._on_enemies(enemies, stage, layout.under_feet(tops))
        if not gain:
            self.floors = layout.inside
        if not self.leaps.kick:
            self.floors |= self.wall_left | self.wall_right

    def _graced(self, stage: Stage, tuning: Tuning) -> Places:
        """For a moment after coming back, the player can run over spikes."""
        run = (GRACE + 1) * STEP * tuning.run_speed
        places = 0
        for x, _ in stage.respawn_points.values():
            places |= self._layout.may_touch(Rect(x - run, 0, x + run, stage.terrain.height))
        return places

    def _on_enemies(self, enemies: list[Enemy], stage: Stage, floors: Places) -> Places:
        layout, walkers, places = self._layout, 0, 0
        for enemy in enemies:
            if area := enemy.range_of_flight():
                places |= layout.may_touch(area)
            elif isinstance(enemy, Walker) and not enemy.IS_BOSS:
                walkers |= layout.may_touch(Rect(enemy.x, enemy.y, enemy.x, enemy.y))
            else:
                return layout.inside
        # A walker keeps to its floor, and falls if that goes.
        floors |= self.floors
        before, room = 0, layout.room
        while walkers != before:
            before = walkers
            for allowed, shift in (
                (room, -1),
                (room & floors, layout.column),
                (room & floors, -layout.column),
            ):
                walkers = slide(walkers, allowed, shift)
        return places | layout.grown(walkers, STOMP, STOMP)


def _unbroken(layout: Layout, world: World) -> Places:
    terrain = world.stage.terrain
    cells = (cell_rect(terrain, id) for id in world.fallen)
    broken = sum(layout.span(*[int(cell.left), int(cell.bottom)] * 2) for cell in cells)
    return layout.tiles(BRITTLE) & ~broken


def _level_with(tiles: Places) -> Places:
    """The places whose body may be level with one of these tiles."""
    return tiles | tiles >> 1 | tiles >> 2


def _areas(thing: Thing, stage: Stage, tuning: Tuning) -> Iterator[Rect]:
    """What is stronger than a jump gets an area so large that a jump from its edge matches it."""
    if platform := stage.platforms.get(thing.number):
        yield _swept(platform, tuning)
    if track := stage.anchors.get(thing.number):
        yield _bounds(track).grown(ANCHOR_RANGE + LATE_CATCH)
    if thing.respawn:
        x, y = stage.respawn_points[thing.number]
        yield Rect(x, y, x, y)
    if thing.solid:
        yield thing.bounds().grown(GRIP)
    if thing.bounce == "launch" or thing.blows is not None:
        speed = max(tuning.spring_speed, tuning.raised(TOP_SPEED, 1.0))
        lasts = ceil((speed - tuning.jump_speed) / tuning.rising_gravity) * STEP
        left, bottom, right, top = thing.bounds().edges
        side = lasts * max(tuning.run_speed, tuning.wall_jump_push)
        yield Rect(left - side, bottom, right + side, top + lasts * speed)


def _swept(platform: Platform, tuning: Tuning) -> Rect:
    """With the stretch in which a jump from it keeps some of its speed, perhaps on top of another's."""
    left, bottom, right, top = _bounds(platform).edges
    speed = 2 * dist(platform.place(0), platform.place(1)) / STEP
    lasts = speed / (tuning.acceleration * tuning.air_control) * STEP
    side = platform.half_width + (lasts * (tuning.run_speed + speed / 2) if right - left > 1 else 0.0)
    return Rect(left - side, bottom, right + side, top)


def _bounds(track: Track) -> Rect:
    xs, ys = zip(*track.track(), strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys)).grown(0.5)
