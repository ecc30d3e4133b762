"""World 5, Lantern River."""

from game.language import later
from game.view.scenery.theme import Dressing, Flock, Layer, Theme

THEME = Theme(
    atlas="river",
    world=later("Lantern River"),
    map="river_map/land",
    sky="navy",
    water="night",
    backdrop=(
        Layer("sky"),
        Layer("clouds", parallax=0.03, drift=0.2),
        Layer("hills", parallax=0.07, y=34, sink=50, solid_from=104),
        Layer("waterfront", parallax=0.16, y=62, sink=50),
        Layer("river", parallax=0.16, y=162, sink=50, solid_from=0),
        Layer("boats", parallax=0.26, y=156, sink=60, drift=0.2),
        Flock("drizzle", 30, parallax=0.4, velocity=(-50, 170)),
        Flock("rain", 26, parallax=0.8, velocity=(-80, 330)),
    ),
    decorations=(
        "lantern_pole",
        "lantern_stall",
        "bougainvillea",
        "bicycle",
        "jars",
        "sampan",
        "shrine",
        "kumquat",
        "tea_stall",
        "cat",
        "silks",
        "garland",
    ),
    landmarks=("dragon_head", "dragon_coil", "water_wheel", "sky_lanterns", "carp_lantern", "gate"),
    facings=("panelling", "quay", "drapes"),
    dressing=(
        Dressing("floor", ("bougainvillea", "kumquat", "jars"), chance=0.7, stretch=10),
        Dressing("floor", ("fern", "orchid", "candles"), chance=0.7, stretch=4),
        Dressing("floor", ("moss", "puddle", "petals"), chance=0.5),
        Dressing("ceiling", ("little_lanterns", "vine"), chance=0.9, stretch=4),
        Dressing("ceiling", ("drips",), chance=0.4),
        Dressing("wall", ("spray", "bracket", "shop_sign", "spray"), chance=0.7, stretch=5),
    ),
    subsoil="subsoil",
    buried=(
        *("lit_window", "shutters") * 2,
        "arched_window",
        "round_window",
        "bricks_a",
        "bricks_b",
        "damp",
        "crack",
    ),
    near=(Flock("petal", 6, parallax=1.1, velocity=(-18, 14), sway=(7, 4)),),
)
