"""World 7, Tản Viên Mountain."""

from game.language import later
from game.view.scenery.theme import Dressing, Flock, Layer, Theme

THEME = Theme(
    atlas="mountain",
    world=later("Tản Viên Mountain"),
    map="mountain_map/land",
    sky="haze",
    flood="mountain/flood",
    backdrop=(
        Layer("sky"),
        Layer("far", parallax=0.02, y=66, sink=40, solid_from=113),
        Layer("peaks", parallax=0.035, y=18, sink=36, solid_from=169),
        Layer("high_mist", parallax=0.05, y=84, sink=44, drift=0.2),
        Flock("crane", 4, parallax=0.08, velocity=(12, 0), sway=(0, 4), band=(40, 110)),
        Layer("cliffs", parallax=0.08, y=76, sink=60, solid_from=145),
        Layer("hills", parallax=0.13, y=142, sink=64, solid_from=113),
        Layer("low_mist", parallax=0.17, y=184, sink=70, drift=-0.35),
        Layer("pines", parallax=0.22, y=128, sink=110, solid_from=141),
        Layer("tide", parallax=0.28, y=250, sink=130, drift=0.5),
    ),
    decorations=(
        "pine",
        "maple",
        "peach_tree",
        "temple_gate",
        "shrine",
        "stone_lantern",
        "tea_baskets",
        "sunflowers",
        "honeycombs",
        "stilt_house",
        "pine_crown",
        "spray",
    ),
    landmarks=("great_pine", "pagoda", "bronze_drum", "stone_elephant", "temple_roof", "tea_hill"),
    facings=("crags", "hall", "falls"),
    dressing=(
        Dressing("floor", ("fir", "young_pine", "fir", "tree_fern"), chance=0.7, stretch=8),
        Dressing("floor", ("tea", "tea", "tea_in_flower", "azalea", "rock"), chance=0.9, stretch=2),
        Dressing("floor", ("grass", "grass", "daisies", "mushrooms"), chance=0.7),
        Dressing("ceiling", ("lichen", "orchid"), chance=0.8, stretch=3),
        Dressing("ceiling", ("moss",), chance=0.5),
        Dressing("wall", ("crag_pine", "fern", "fern"), chance=0.8, stretch=4),
    ),
    buried=(*("boulders", "vein", "vein") * 6, "coins", "teapot", "tusk", "quartz"),
    near=(Flock("petal", 6, parallax=1.1, velocity=(-26, 14), sway=(9, 5)),),
)
