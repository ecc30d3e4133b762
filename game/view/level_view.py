"""Draws a run of a level, from back to front."""

from collections.abc import Callable

from game.levels.packs import current_pack
from game.replays.ghost import Ghost
from game.sim.body import HEIGHT
from game.sim.events import Event
from game.sim.stage import Stage
from game.sim.world import World
from game.view.art import Art
from game.view.camera import Camera, Subject
from game.view.canvas import Canvas
from game.view.debug import draw_debug
from game.view.enemies import draw_enemies
from game.view.feedback.feedback import Feedback
from game.view.hero import GhostView, HeroView
from game.view.hud import draw_hud, draw_pockets, readouts
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.own.media_view import MediaView
from game.view.prompts import Prompts
from game.view.scenery.scene import Scenery
from game.view.secrets import Secrets
from game.view.things.layer import ThingsView
from game.view.things.looks import LOOKS
from game.view.tongue import height_of_pull
from game.view.viewport import USUAL_VIEWPORT, Viewport
from game.view.water import WaterView

# Read with the level, since reading one at its first use would drop a frame of play.
ATLASES = ("effects", "enemies", "heroes", "things", "weather")
FAINT = 170


class StageView:
    """The parts that take time to make, and so are kept from one try at a level to the next."""

    def __init__(self, art: Art, stage: Stage) -> None:
        theme = "plain" if stage.level.theme in current_pack().maker.left_out else stage.level.theme
        for atlas in (*ATLASES, *(atlas for kind in stage.kinds for atlas in LOOKS[kind.kind].atlases)):
            art.load(atlas)
        self.media = MediaView(art, stage)
        self.art = self.media.art
        self.stage = stage
        self.things = ThingsView(stage, draws_tiles=not self.media.scenery)
        self.water = None if self.media.scenery else WaterView(self.art, stage)
        places = [(thing.x, thing.y) for thing in stage.things]
        self.scenery = self.media.scenery or Scenery(self.art, stage.tiles, theme, places)

    def close(self) -> None:
        self.scenery.close()
        self.media.close()


class LevelView:
    def __init__(self, stage_view: StageView, world: World, feedback: Feedback, ghost: Ghost | None) -> None:
        self._scenery, self._things = stage_view.scenery, stage_view.things
        self._water = stage_view.water
        self._media = stage_view.media
        self.feedback = feedback
        self.aside = 0.0  # how far left of its usual place the hero is kept, to be clear of a menu
        self.as_ghost = False  # the hero is not the player, and is drawn faint
        self.moment = Moment(world)
        self.camera = Camera(world.stage.terrain.width, world.stage.terrain.height, self._subject())
        self._hero = HeroView(stage_view.art)
        self._secrets = Secrets(world.stage.tiles.foreground)
        self._art = stage_view.art
        self._viewport, self._picture = USUAL_VIEWPORT, USUAL_VIEWPORT.picture
        self.show_ghost(ghost)
        self.lens = self._aim()

    def fit(self, viewport: Viewport) -> None:
        """The level is drawn under a phone's notch too, but the camera keeps its ends clear of it."""
        if viewport != self._viewport:
            self._viewport, self._picture = viewport, viewport.picture
            picture, safe = self._picture, viewport.safe
            notch = max(safe.left - picture.left, picture.right - safe.right, 0)
            self.camera.resize(picture.width - 2 * notch, picture.height)
            self.lens = self._aim()

    def show_ghost(self, ghost: Ghost | None) -> None:
        self._ghost = GhostView(self._art, ghost) if ghost else None

    def after_step(self, events: list[Event]) -> None:
        self.moment.after_step(events)
        if any(event.name == "appear" for event in events):
            self.camera.snap(self._subject())
        self.feedback.listen(events, self.moment.world, self.camera.centre)

    def update(self, seconds: float, blend: float) -> None:
        self.moment.blend = blend
        self.camera.follow(self._subject(), seconds)
        self._hero.update(self.moment, seconds)
        self._secrets.update(self.moment, seconds)
        self.feedback.update(seconds)
        self.lens = self._aim()

    def draw(self, canvas: Canvas) -> None:
        self.fit(canvas.viewport)
        canvas.fill_around("ink", self._picture)
        with canvas.with_art(self._art).inside(self._picture) as picture:
            if self._media.is_ready():
                self._draw_level(picture)
            else:
                picture.fill("ink", *picture.viewport.box)

    def draw_hud(self, canvas: Canvas, prompts: Callable[[], Prompts]) -> None:
        if not self._media.is_ready():
            return
        with canvas.with_art(self._art).inside(self._picture) as picture:
            self._things.draw_hints(picture, self.lens, self.moment, prompts)
            draw_hud(picture, self.moment)
        with readouts(canvas.with_art(self._art)) as corner:
            draw_pockets(corner, self.moment)

    def draw_debug(self, canvas: Canvas, frame_seconds: float) -> None:
        things = [look.thing for look in self._things.in_view]
        with canvas.inside(self._picture) as picture:
            draw_debug(picture, self.lens, self.moment.world, things, frame_seconds)

    def _draw_level(self, canvas: Canvas) -> None:
        lens, moment, feedback = self.lens, self.moment, self.feedback
        ambient_time = 0.0 if feedback.comfort.reduced_motion else moment.now
        if self._media.scenery:
            self._media.scenery.world = moment.world
        self._scenery.draw_behind(canvas, lens.left, lens.top, ambient_time)
        self._things.draw(canvas, lens, moment)
        if self._ghost:
            self._ghost.draw(canvas, lens, moment)
        draw_enemies(canvas, lens, moment, feedback)
        opacity = FAINT if self.as_ghost else feedback.hero_opacity(moment.world)
        self._hero.draw(canvas, lens, moment, opacity, feedback.squash)
        self._things.draw_in_front(canvas, lens, moment)
        if self._water:
            self._water.draw(canvas, lens, ambient_time)
        feedback.particles.draw(canvas, lens)
        with self._secrets.fading(canvas, lens) as front:
            self._scenery.draw_in_front(front, lens.left, lens.top, ambient_time)

    def _aim(self) -> Lens:
        x, y = self.camera.shaken(*self.feedback.shake.offset)
        return Lens(x, y, self.moment.world.stage.terrain.height, self._picture.width, self._picture.height)

    def _subject(self) -> Subject:
        world = self.moment.world
        x, y = self.moment.player()
        footing = world.grounded or world.motor.sliding or world.wet
        hold = height_of_pull(world)
        return Subject(x + self.aside, y + HEIGHT / 2, world.motor.facing, footing, world.body.vy < 0, hold)
