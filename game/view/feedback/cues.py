"""What each event sounds, looks and feels like."""

from typing import NamedTuple

from game.sim.bosses.serpent import DEPTH


class Cue(NamedTuple):
    sound: str = ""
    effect: str = ""  # a clip of the effects atlas
    lift: float = 0.0  # of the effect and the debris, above the event
    debris: tuple[str, int] = ("", 0)
    shake: tuple[float, float] | None = None  # radius, seconds
    rumble: tuple[float, float] | None = None  # strength, seconds
    squash: int = 0  # of the hero, in pixels; negative stretches
    varied: bool = False  # in pitch, for sounds that come often
    climbs: bool = False  # a scale, by one note for each raindrop taken


_KILL = (0.18, 0.15)

CUES: dict[str, Cue] = {
    "jump": Cue("jump", "dust.jump", squash=-4, varied=True),
    "air_jump": Cue("air_jump", "ring", varied=True),
    "wall_jump": Cue("wall_jump", "dust.wall", 0.5, squash=-3, varied=True),
    "tongue": Cue("tongue", varied=True),
    "latch": Cue("latch", rumble=(0.25, 0.06), varied=True),
    "sling": Cue("sling", "flare", debris=("ember", 7), shake=(0.07, 0.08), rumble=(0.35, 0.08), varied=True),
    "relight": Cue("relight", "sparkle"),
    "splash": Cue("splash", "splash", debris=("droplet", 5), rumble=(0.2, 0.08), varied=True),
    "plop": Cue("plop", "plop", varied=True),
    "stroke": Cue("stroke", "bubbles", 1.0, varied=True),
    "leap": Cue("jump", squash=-4, varied=True),
    "dash": Cue("dash", "dash", 0.8, shake=(0.10, 0.10), rumble=(0.35, 0.08), varied=True),
    "dash_hit": Cue("stomp", "impact", rumble=(0.6, 0.1), varied=True),
    "long_jump": Cue("long_jump", "dust.turn", rumble=(0.3, 0.06)),
    "skim": Cue("skim", "skim", varied=True),
    "bump": Cue("land", "puff", 0.9, shake=(0.08, 0.08), squash=-4, varied=True),
    "slam": Cue("hang", "ring", varied=True),
    "quake": Cue("quake", "quake", debris=("rubble", 6), shake=(0.30, 0.22), rumble=(0.9, 0.16), varied=True),
    "rebound": Cue("rebound", "dust.land", squash=-6, rumble=(0.4, 0.08)),
    "land": Cue("land", "dust.land", squash=3, varied=True),
    "gem": Cue("gem", "sparkle", debris=("droplet", 6), climbs=True),
    "lotus": Cue("lotus", "sparkle", debris=("twinkle", 10), rumble=(0.2, 0.1)),
    "key": Cue("key", "sparkle"),
    "door": Cue("door", "sparkle", 1.5, ("splinter", 4), rumble=(0.3, 0.15)),
    "switch": Cue("switch", "sparkle", 0.8, rumble=(0.3, 0.1)),
    "gate": Cue("gate", "dust.jump"),
    "friend": Cue("friend", varied=True),
    "tick": Cue("tick"),
    "swap": Cue("swap", "appear", 0.9, ("twinkle", 8), rumble=(0.3, 0.12), squash=-4),
    "spring": Cue("spring", "dust.jump", squash=-5, rumble=(0.3, 0.08)),
    "checkpoint": Cue("checkpoint", "sparkle", 2.4, ("twinkle", 6)),
    "stomp": Cue("stomp", "impact", squash=-3, rumble=(0.4, 0.08), varied=True),
    "box_cracked": Cue("box_cracked", lift=1.2, debris=("splinter", 3)),
    "box_broken": Cue("box_broken", "dust.land", 0.4, ("splinter", 9), shake=_KILL),
    "crumble": Cue("crumble", varied=True),
    "collapse": Cue("collapse", debris=("rubble", 3), varied=True),
    "shatter": Cue(
        "shatter", "puff", debris=("shard", 3), shake=(0.2, 0.18), rumble=(0.6, 0.12), varied=True
    ),
    "flood": Cue("thunder", rumble=(0.5, 0.5)),
    "enemy_killed": Cue(effect="dust.land", shake=_KILL),
    "dazed": Cue("stunned"),
    "shot": Cue("shot", "pop", varied=True),
    "ball_burst": Cue("pop", "pop", varied=True),
    "boss_hit": Cue("boss_hit", lift=1.5, debris=("twinkle", 8), shake=(0.32, 0.25), rumble=(0.9, 0.25)),
    "death": Cue("death", "impact", 0.9, shake=(0.30, 0.30), rumble=(1.0, 0.3)),
    "appear": Cue("respawn", "appear", 0.9),
    "exit_shut": Cue("exit_shut", rumble=(0.2, 0.08)),
    "exit_open": Cue("exit_open"),
    "complete": Cue("complete", "sparkle", 2.0, ("droplet", 28), rumble=(0.6, 0.3)),
}

HARD_LANDING_SPEED = 18.0
HARD_LANDING = CUES["land"]._replace(shake=(0.10, 0.12), rumble=(0.25, 0.08), squash=5)
GENTLE_SPLASH_SPEED = 12.0
BREATH = Cue(effect="bubbles", lift=1.3)
VANISH = Cue(effect="vanish", lift=0.9, debris=("droplet", 8))
SKID = Cue(effect="dust.turn")
SCRAPE = Cue("slide", "dust.slide", 1.2, varied=True)

_CRASH = Cue("boss_crash", "dust.land", 0.0, ("rubble", 6), rumble=(0.5, 0.15))
_BREACH = Cue("breach", "splash", 0.9, ("droplet", 18), rumble=(0.5, 0.15))
_WATER_STRIKES = {
    "surge.starts": Cue("splash", "plop", varied=True),
    "surge.ends": Cue(effect="plop"),
    "spout.shown": Cue("wind_up"),
    "spout.starts": Cue("breach", "splash", varied=True),
    "spout.ends": Cue(effect="splash", debris=("droplet", 8)),
    "caltrop.shown": Cue("alert"),
    "caltrop.ends": Cue("plop", "plop", varied=True),
}
_DEFEAT = Cue("boss_dead", "sparkle", 1.0, ("droplet", 16))

# For an enemy's entering a state, or a stage of one of its strikes.
# None shakes, so that a shake always means the player's own doing.
STATE_CUES: dict[tuple[str, str], Cue] = {
    ("charger", "telegraph"): Cue("alert", "alert", 2.3),
    ("charger", "charge"): Cue("charge", "dust.turn"),
    ("charger", "stunned"): Cue("stunned", "impact", 1.2, ("rubble", 3)),
    ("cannon", "telegraph"): Cue("wind_up"),
    ("flyer", "telegraph"): Cue("alert", "alert", 1.5),
    ("flyer", "dive"): Cue("dive"),
    ("crab", "turning"): Cue("alert", "alert", 2.0),
    ("crab", "block"): Cue("clang", lift=1.0, debris=("twinkle", 5), rumble=(0.5, 0.1), varied=True),
    ("carp", "telegraph"): Cue(effect="bubbles", lift=0.2),
    ("wasp", "telegraph"): Cue("buzz", "alert", 1.1),
    ("wasp", "knocked"): Cue(effect="pop", debris=("twinkle", 3)),
    ("brute", "telegraph"): Cue("boss_alert", "alert", 2.5),
    ("brute", "charge"): Cue("boss_charge", "dust.turn"),
    ("brute", "recover"): _CRASH,
    ("brute", "dead"): _DEFEAT,
    ("rooster", "rouse"): Cue("crow"),
    ("rooster", "crow"): Cue("crow", "alert", 3.8),
    ("rooster", "crouch"): Cue("alert", "alert", 3.6),
    ("rooster", "leap"): Cue("boss_leap", "dust.jump"),
    ("rooster", "landing.ends"): Cue("land", "dust.land", rumble=(0.3, 0.1)),
    ("rooster", "feather.shown"): Cue("wind_up"),
    ("rooster", "feather.starts"): Cue("shot", varied=True),
    ("rooster", "feather.ends"): Cue(effect="pop"),
    ("rooster", "wave.ends"): Cue(effect="pop", lift=0.4),
    ("rooster", "recover"): _CRASH,
    ("rooster", "dead"): _DEFEAT,
    ("hound", "rouse"): Cue("howl"),
    ("hound", "growl"): Cue("boss_alert", "alert", 3.0),
    ("hound", "run"): Cue("boss_charge", "dust.turn"),
    ("hound", "climb"): Cue("boss_leap", "dust.jump"),
    ("hound", "howl"): Cue("howl", rumble=(0.3, 0.6)),
    ("hound", "hang"): Cue("alert"),
    ("hound", "drop"): Cue("dive"),
    ("hound", "rock.shown"): Cue("crumble", varied=True),
    ("hound", "rock.ends"): Cue("collapse", "dust.land", debris=("rubble", 5), varied=True),
    ("hound", "flame.starts"): Cue("shot", varied=True),
    ("hound", "flame.ends"): Cue(effect="pop", lift=0.5),
    ("hound", "recover"): _CRASH,
    ("hound", "dead"): _DEFEAT,
    ("serpent", "rouse"): _BREACH._replace(sound="roar"),
    ("serpent", "dive"): Cue("gurgle"),
    ("serpent", "rise"): _BREACH._replace(sound="roar", lift=DEPTH),
    ("serpent", "turning"): Cue("alert", "alert", 6.0),
    ("serpent", "block"): Cue("clang", lift=1.0, debris=("twinkle", 5), rumble=(0.5, 0.1), varied=True),
    ("serpent", "brine.shown"): Cue("wind_up"),
    ("serpent", "brine.starts"): Cue("shot", varied=True),
    ("serpent", "brine.ends"): Cue(effect="pop", lift=0.4),
    ("serpent", "hump.shown"): Cue("gurgle", "plop"),
    ("serpent", "hump.starts"): Cue("breach", "splash", debris=("droplet", 8), varied=True),
    ("serpent", "hump.ends"): Cue("splash", "splash", varied=True),
    ("serpent", "bolt.shown"): Cue("war_drum", varied=True),
    ("serpent", "bolt.starts"): Cue("thunder", "splash", debris=("twinkle", 3), rumble=(0.4, 0.12)),
    ("serpent", "dead"): _DEFEAT._replace(debris=("droplet", 48)),
    ("catfish", "swim"): Cue("gurgle", "splash", 0.9),
    ("catfish", "coil"): Cue("boss_alert", "alert", 3.0),
    ("catfish", "leap"): _BREACH,
    ("catfish", "dive"): _BREACH._replace(sound="splash"),
    ("catfish", "hauled"): _BREACH._replace(sound="haul"),
    ("catfish", "recover"): _BREACH,
    ("catfish", "dead"): _DEFEAT._replace(debris=("droplet", 48)),
    ("elephant", "rouse"): Cue("snort"),
    ("elephant", "trumpet"): Cue("trumpet", "alert", 5.0, rumble=(0.3, 0.6)),
    ("elephant", "rear"): Cue("boss_leap", "dust.jump"),
    ("elephant", "paw"): Cue("boss_alert", "alert", 4.8),
    ("elephant", "charge"): Cue("boss_charge", "dust.turn"),
    ("elephant", "tremor.starts"): _CRASH,
    ("elephant", "tremor.ends"): Cue(effect="pop", lift=0.4),
    ("elephant", "rock.shown"): Cue("crumble", varied=True),
    ("elephant", "rock.ends"): Cue("collapse", "dust.land", debris=("rubble", 5), varied=True),
    ("elephant", "recover"): _CRASH,
    ("elephant", "hurt"): Cue(lift=2.0, debris=("tusk", 1)),
    ("elephant", "retreat"): Cue("trumpet", "dust.turn"),
    ("elephant", "dead"): _DEFEAT._replace(debris=("droplet", 48)),
    **{(boss, stage): cue for boss in ("catfish", "water_lord") for stage, cue in _WATER_STRIKES.items()},
    ("water_lord", "whirl"): Cue("gurgle", "splash"),
    ("water_lord", "rouse"): _BREACH,
    ("water_lord", "tower"): Cue("war_drum"),
    ("water_lord", "recover"): Cue("haul", debris=("twinkle", 6), lift=3.0),
    ("water_lord", "coil"): Cue("boss_alert", "alert", 5.0),
    ("water_lord", "charge"): Cue("boss_charge", "splash"),
    ("water_lord", "stalk"): Cue("roar"),
    ("water_lord", "trident.shown"): Cue("wind_up"),
    ("water_lord", "trident.starts"): Cue("shot", varied=True),
    ("water_lord", "trident.ends"): Cue("clang", "pop", varied=True),
    ("water_lord", "dead"): _DEFEAT._replace(debris=("droplet", 48)),
    ("thunder_lord", "rouse"): Cue("boss_alert"),
    ("thunder_lord", "soar"): Cue("boss_leap", "dust.jump"),
    ("thunder_lord", "bolt.shown"): Cue("war_drum", varied=True),
    ("thunder_lord", "bolt.starts"): Cue("thunder", "impact", 0.3, ("twinkle", 3), rumble=(0.4, 0.12)),
    ("thunder_lord", "orb.shown"): Cue("wind_up"),
    ("thunder_lord", "orb.starts"): Cue("boss_charge", "impact", 0.5),
    ("thunder_lord", "orb.ends"): Cue(effect="pop", lift=0.5),
    ("thunder_lord", "raise"): Cue("boss_alert"),
    ("thunder_lord", "chop"): Cue("dive"),
    ("thunder_lord", "recover"): _CRASH._replace(debris=("rubble", 14)),
    ("thunder_lord", "dead"): _DEFEAT._replace(debris=("droplet", 48)),
}
