"""World 1, Dry Paddies."""

from game.language import later
from game.view.scenery.theme import Dressing, Flock, Layer, Theme

THEME = Theme(
    atlas="paddies",
    world=later("Dry Paddies"),
    map="maps/paddies",
    sky="mist",
    backdrop=(
        Layer("sky"),
        Layer("clouds", parallax=0.03, y=8, sink=16, drift=0.15),
        Layer("far_peaks", parallax=0.06, y=70, sink=30, solid_from=90),
        Layer("near_peaks", parallax=0.12, y=66, sink=50, solid_from=96),
        Flock("egret", 3, parallax=0.16, velocity=(14, 0), sway=(0, 3), sway_seconds=9, band=(70, 130)),
        Layer("terraces", parallax=0.22, y=138, sink=80, solid_from=65),
        Layer("hedges", parallax=0.38, y=158, sink=130, solid_from=101),
    ),
    decorations=(
        "rice",
        "haystack",
        "scarecrow",
        "jar",
        "fence",
        "banana",
        "shrine",
        "dead_tree",
        "areca",
        "baskets",
        "milestone",
        "cartwheel",
    ),
    landmarks=("fossil", "granary", "banyan", "stores", "great_roots", "light_hole"),
    facings=("limewash", "earth", "planks"),
    dressing=(
        Dressing("floor", ("banana", "haystack", "dead_tree", "areca", "fence"), chance=0.8, stretch=9),
        Dressing("floor", ("rice", "reeds", "shrub"), chance=0.7, stretch=4),
        Dressing("floor", ("tuft", "tuft", "tuft_green", "stubble", "pebbles"), chance=0.4),
        Dressing("floor", ("turf_a", "turf_b", "turf_c"), chance=1),
        Dressing("ceiling", ("root", "roots", "root", "creeper"), chance=0.6),
        Dressing("wall", ("sprig", "twig"), chance=0.5, stretch=2),
    ),
    subsoil="subsoil",
    buried=("fish", "shard", "snail", *("stones", "pebble", "gravel", "seam") * 3),
    near=(
        Flock("chaff", 9, parallax=1.1, velocity=(26, 7), sway=(8, 5)),
        Flock("butterfly", 2, parallax=1, velocity=(7, 0), sway=(14, 9), sway_seconds=6, band=(110, 190)),
    ),
)
