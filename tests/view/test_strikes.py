"""Strikes as they are drawn."""

import pytest

from game.hosts.pygame.images import PygameImages
from game.sim.bosses.guardian import Guardian
from game.sim.enemies.kinds import BOSSES
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.enemies import draw_enemies
from game.view.feedback.comfort import Comfort
from game.view.feedback.feedback import Feedback
from game.view.lens import Lens
from game.view.moment import Moment
from tests.fights import duel, is_in

ART = Art(PygameImages())
FIELDS = 11  # of one draw: first its image and the corner in that, and last its opacity


def draws(world, comfort):
    canvas = Canvas(ART)
    draw_enemies(canvas, Lens(16, 6, 11, width=2000), Moment(world), Feedback(ART, None, comfort))
    return canvas.draws


@pytest.mark.parametrize("kind", BOSSES)
def test_a_boss_has_a_clip_for_every_state(kind):
    for pose in (*BOSSES[kind].STATES, "flash", "dead", "icon"):
        assert ART[f"enemies/{kind}.{pose}"].ticks


@pytest.mark.parametrize("kind", [name for name, kind in BOSSES.items() if issubclass(kind, Guardian)])
def test_every_strike_is_drawn_from_its_warning_on(kind):
    last = {"catfish": "dive", "elephant": "charge", "water_lord": "stalk"}.get(
        kind, "recover"
    )  # those never tire
    for world in (
        duel(kind, hits=BOSSES[kind].FULL_HEALTH - 1, invincible=True).until(".", is_in(last), 700).worlds
    ):
        drawn = draws(world, Comfort())
        sources = set(zip(drawn[::FIELDS], drawn[1::FIELDS], drawn[2::FIELDS], strict=True))
        for strike in world.roster.near[0].strikes:
            if strike.shown <= world.steps:
                clip = strike.name if strike.is_live(world.steps) else f"{strike.name}.warning"
                assert sources & {(p.image, p.x, p.y) for p in ART[f"enemies/{clip}"].ticks}, clip


@pytest.mark.parametrize(("reduced", "shades"), [(False, 2), (True, 1)])
def test_lightning_lights_the_sky_unless_flashing_is_reduced(reduced, shades):
    worlds = duel("thunder_lord", invincible=True).until(".", is_in("recover")).worlds[1:]
    assert len({draws(world, Comfort(reduced_flashing=reduced))[FIELDS - 1] for world in worlds}) == shades


@pytest.mark.parametrize("hits", range(9))
def test_the_water_lord_is_drawn_with_his_water_and_each_strike(hits):
    run = duel("water_lord", hits, invincible=True).until(".", lambda world: world.roster.near[0].harmful)
    for world in run.then(".*100").worlds[-100::5]:
        lord, drawn = world.roster.near[0], draws(world, Comfort())
        sources = set(zip(drawn[::FIELDS], drawn[1::FIELDS], drawn[2::FIELDS], strict=True))
        clips = [s.name if s.is_live(world.steps) else f"{s.name}.warning" for s in lord.strikes]
        for clip in (*clips, "water_lord.foam", *["water_lord.pearl"] * (lord.state == "tower")):
            assert sources & {(p.image, p.x, p.y) for p in ART[f"enemies/{clip}"].ticks}, clip
