"""World 2, Bamboo Grove."""

from game.language import later
from game.view.scenery.theme import Dressing, Flock, Layer, Theme

THEME = Theme(
    atlas="bamboo",
    world=later("Bamboo Grove"),
    map="maps/bamboo",
    sky="teal",
    backdrop=(
        Layer("sky"),
        Layer("crags", parallax=0.04, y=20, sink=70, solid_from=154),
        Flock("swallow", 3, parallax=0.1, velocity=(22, 0), sway=(0, 7), sway_seconds=7, band=(30, 100)),
        Layer("shafts", parallax=0.18),
        Layer("grove", parallax=0.12, y=54, sink=90, solid_from=111),
        Layer("canopy", parallax=0.18),
        Layer("middle_canes", parallax=0.26, stacked=True),
        Flock("far_leaf", 12, parallax=0.32, velocity=(-6, 11), sway=(7, 2), sway_seconds=4),
        Layer("near_canes", parallax=0.42, stacked=True),
        Layer("thicket", parallax=0.48, y=128, sink=70, solid_from=48),
    ),
    decorations=(
        "fern",
        "clump",
        "lantern",
        "taro",
        "monk",
        "sapling",
        "stele",
        "spout",
        "orchid",
        "stupa",
        "pack",
        "chimes",
    ),
    landmarks=("gate", "sage", "bell", "eaves", "great_roots", "moon_window"),
    facings=("screen", "ruin", "panels"),
    dressing=(
        Dressing("floor", ("clump", "sapling", "clump", "lantern", "sapling"), chance=0.9, stretch=7),
        Dressing("floor", ("fern", "taro", "fern", "orchid"), chance=0.8, stretch=4),
        Dressing("floor", ("sedge", "fiddleheads", "sedge", "violets", "cobble"), chance=0.45),
        Dressing("floor", ("turf_a", "turf_b", "turf_c"), chance=1),
        Dressing("ceiling", ("vine", "long_vine", "beard", "beard"), chance=0.75),
        Dressing("wall", ("frond", "ivy", "twig"), chance=0.8, stretch=2),
    ),
    subsoil="subsoil",
    buried=("mask", "tile", *("rhizome", "rock", "rocks", "grit") * 6),
    near=(
        Flock("leaf", 9, parallax=1.1, velocity=(-12, 22), sway=(12, 3)),
        Flock("dry_leaf", 4, parallax=1.2, velocity=(-17, 27), sway=(15, 4), sway_seconds=3.6),
        Flock("butterfly", 2, parallax=1, velocity=(11, -2), sway=(12, 10), sway_seconds=5),
    ),
)
