"""World 6, Dragon Bay."""

from game.language import later
from game.view.scenery.theme import Dressing, Flock, Layer, Theme

THEME = Theme(
    atlas="bay",
    world=later("Dragon Bay"),
    map="bay_map/land",
    sky="haze",
    water="jade",
    backdrop=(
        Layer("sky"),
        Flock("lightning", 2, parallax=0.02, velocity=(-40, 0), band=(50, 60)),
        Layer("clouds", parallax=0.02, drift=-0.3),
        Layer("far", parallax=0.04, y=106, sink=50),
        Layer("sea", parallax=0.1, y=166, sink=50, solid_from=0),
        Layer("glitter", y=166, sink=50),
        Layer("middle", parallax=0.08, y=82, sink=56),
        Flock("gull", 5, parallax=0.12, velocity=(14, 0), sway=(0, 6), band=(70, 140)),
        Layer("near", parallax=0.15, y=54, sink=68),
        Layer("fleet", parallax=0.22, y=118, sink=80, drift=0.3),
        Flock("rain", 12, parallax=0.7, velocity=(-220, 220)),
    ),
    decorations=(
        "junk",
        "palm",
        "beacon",
        "stilt_house",
        "nets",
        "coracle",
        "whale_shrine",
        "anchor",
        "pearl_oyster",
        "fish_rack",
        "fish_sauce",
        "coral",
    ),
    landmarks=("skull", "ribs", "wreck", "lighthouse", "sea_arch", "great_pearl"),
    facings=("sea_cave", "rampart", "grotto"),
    dressing=(
        Dressing("floor", ("fig", "pandanus", "flame_tree", "pandanus"), chance=0.8, stretch=7),
        Dressing("floor", ("cycad", "lily", "pebbles"), chance=0.7, stretch=3),
        Dressing("floor", ("grass", "grass", "morning_glory", "shells"), chance=0.7),
        Dressing("ceiling", ("creeper", "roots"), chance=0.8, stretch=3),
        Dressing("ceiling", ("moss",), chance=0.5),
        Dressing("wall", ("bush", "crag_tree", "fern", "bush"), chance=0.8, stretch=4),
    ),
    buried=(*("seam_a", "seam_b") * 3, "ammonite", "fish_bones", "jade", "scallop"),
    near=(Flock("leaf", 5, parallax=1.1, velocity=(-70, 12), sway=(6, 9)),),
)
