"""Finds the liveliest moments of the par runs, by measuring what is on the screen."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import dist
from typing import NamedTuple

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.hosts.pygame.images import PygameImages
from game.levels.campaign import campaign
from game.modes.courses import pack_course
from game.playback import Playback, recorded
from game.publish.errors import PublishError
from game.replays.replay import Replay
from game.replays.verify import stage_for
from game.sim.characters import CHARACTERS
from game.sim.clock import STEP
from game.sim.level import SOLID, Tiles
from game.sim.shapes import Rect
from game.sim.stage import Stage
from game.sim.things.thing import Thing
from game.view.art import Art
from game.view.feedback.comfort import Comfort
from game.view.feedback.feedback import Feedback
from game.view.level_view import LevelView, StageView

# What a picture scores for. A thing counts in full beside the hero, and for nothing at REACH tiles.
AIRBORNE, ENEMY, BOSS, SHOT, KIND_OF_THING = 4.0, 4.0, 8.0, 2.0, 1.5
OWN_MOVE = 8.0  # a tongue, a dash or a slam under way
OPEN_VIEW = 12.0  # for a screen with no rock or wall to hide the scenery
EVENTS: dict[str, float] = {"stomp": 3, "box_broken": 3, "spring": 2, "wall_jump": 2, "air_jump": 1}
EVENT_SHOWS = (0.08, 0.2)  # seconds after it: the flash is over, and the particles have spread

REACH = 14.0
EDGE = 64  # pixels that the hero keeps from the screen's sides
ENDS = 40  # steps at each end of a run, where nothing has begun or all is over
APART = 14.0  # tiles between two moments of one level


class Run(NamedTuple):
    stage: Stage
    replay: Replay


class Highlight(NamedTuple):
    run: Run
    step: int
    score: float
    place: tuple[float, float]  # the hero's, in the level
    hero: tuple[int, int]  # and on the screen

    @property
    def name(self) -> str:
        return f"{self.run.replay.level}.{self.run.replay.setup.character}:{self.step}"

    @property
    def traits(self) -> tuple[str, str, str]:
        stage = self.run.stage
        return stage.level.theme, stage.level.name, stage.setup.character

    @property
    def has_boss(self) -> bool:
        return bool(self.run.stage.numbers("boss"))

    def is_near(self, other: "Highlight") -> bool:
        return self.run.replay.level == other.run.replay.level and dist(self.place, other.place) < APART


def played(art: Art, run: Run) -> Iterator[LevelView]:
    """The view after each step."""
    stage_view = StageView(art, run.stage)
    playback = Playback(stage_view, recorded(run.replay), Feedback(stage_view.art, None, Comfort()))
    for _ in run.replay.inputs:
        playback.advance(STEP)
        yield playback.view
    stage_view.close()


def measure_campaign() -> list[Highlight]:
    """Every step of every par run."""
    art = Art(PygameImages())
    courses = map(pack_course, campaign())
    pars = [(course.level, course.par_run(character)) for course in courses for character in CHARACTERS]
    return [
        Highlight(run, step, _score(view), view.moment.player(), view.lens.point(*view.moment.player()))
        for run in (Run(stage_for(par, level), par) for level, par in pars if par)
        for step, view in enumerate(played(art, run), 1)
    ]


def choose(
    moments: Sequence[Highlight], taken: Sequence[Highlight], suits: Callable[[Highlight], bool]
) -> Highlight:
    """The best moment of the world, then the level, then the hero that `taken` has least of.

    One boss is enough: they would win every world, and spoil its end.
    """
    shown = Counter(trait for moment in taken for trait in moment.traits)
    boss_shown = any(moment.has_boss for moment in taken)
    candidates = [
        moment
        for moment in moments
        if ENDS < moment.step < moment.run.replay.steps - ENDS
        and suits(moment)
        and not (boss_shown and moment.has_boss)
        and not any(moment.is_near(other) for other in taken)
    ]
    if not moments:
        raise PublishError("No level has a winning run to picture. `rainhop prove` makes them.")
    if not candidates:  # a small game, so take what is furthest from the moments that it has
        return max(moments, key=lambda moment: (_steps_apart(moment, taken), moment.score))
    return min(candidates, key=lambda moment: ([shown[trait] for trait in moment.traits], -moment.score))


def _steps_apart(moment: Highlight, taken: Sequence[Highlight]) -> int:
    others = (other.step for other in taken if other.run is moment.run)
    return min(abs(moment.step - step) for step in (0, moment.run.replay.steps, *others))


def well_framed(moment: Highlight) -> bool:
    x, y = moment.hero
    return EDGE < x < VIEW_WIDTH - EDGE and EDGE < y < VIEW_HEIGHT - EDGE / 2


def _openness(tiles: Tiles, seen: Rect) -> float:
    left, bottom, right, top = map(int, (seen.left, seen.bottom, seen.right, seen.top))
    cells = [(x, y) for x in range(left + 2, right, 7) for y in range(bottom + 1, top, 5)]
    open_cells = sum(tiles.terrain.at(*cell) != SOLID and not tiles.background.at(*cell) for cell in cells)
    return open_cells / len(cells)


def _score(view: LevelView) -> float:
    world, lens = view.moment.world, view.lens

    def nearness(x: float, y: float) -> float:
        distance = abs(x - world.body.x) + abs(y - world.body.y)
        return max(0.0, 1 - distance / REACH) if lens.shows(x, y, reach=-1) else 0.0

    score = AIRBORNE * (not world.grounded) + OPEN_VIEW * _openness(world.stage.tiles, lens.seen)
    score += OWN_MOVE * bool(world.move.phase)
    for enemy in world.roster.near:
        score += enemy.alive * (BOSS if enemy.IS_BOSS else ENEMY) * nearness(enemy.x, enemy.y)
    score += sum(SHOT * nearness(ball.x, ball.y) for ball in world.balls)
    kinds: dict[str, float] = {}
    for number, thing in enumerate(world.stage.things):
        if _is_a_sight(thing) and number not in world.taken | world.passable:
            kinds[thing.kind] = max(kinds.get(thing.kind, 0.0), nearness(thing.x, thing.y))
    score += KIND_OF_THING * sum(kinds.values())
    first, last = EVENT_SHOWS
    return score + sum(worth for name, worth in EVENTS.items() if first <= view.moment.since(name) <= last)


def _is_a_sight(thing: Thing) -> bool:
    return bool(thing.collider or thing.solid or thing.points)
