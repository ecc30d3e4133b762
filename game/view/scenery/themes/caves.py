"""World 3, Karst Caves."""

from game.language import later
from game.view.scenery.theme import Dressing, Flock, Layer, Theme

LANTERNS = ("lantern_red", "lantern_gold", "lantern_short", "lantern_long")
ORNAMENTS = ("stalagmite", "tree_fern", "lantern_post", "mushrooms", "well", "lamp", "geode")
FINDS = ("ammonite", "trilobite", "crinoid", "specks", "jade", "gold", "gold")

THEME = Theme(
    atlas="caves",
    world=later("Karst Caves"),
    map="maps/caves",
    sky="ink",
    backdrop=(
        Layer("vault", parallax=0.04, y=-16, sink=16),
        Layer("glints", parallax=0.04, y=188, sink=16),
        Flock("swift", 5, parallax=0.06, velocity=(16, 0), sway=(6, 7), sway_seconds=5, band=(45, 85)),
        Layer("roof", parallax=0.13, y=-30, sink=14),
        Layer("shore", parallax=0.13, y=98, sink=50, solid_from=169),
        Flock("drip", 6, parallax=0.2, velocity=(0, 90)),
        Layer("pillars", parallax=0.3, stacked=True),
        Flock("mote", 7, parallax=0.5, velocity=(3, -6), sway=(7, 3), sway_seconds=6),
    ),
    decorations=(
        "mushrooms",
        "stalagmite",
        "lantern_post",
        "jars",
        "well",
        "tree_fern",
        "buddha",
        "stupa",
        "lamp",
        "incense",
        "stele",
        "coracle",
    ),
    landmarks=("sage", "crystals", "lava_fall", "fossil", "gate", "light_hole"),
    facings=("dark_rock", "jade_rock", "hot_rock"),
    dressing=(
        Dressing("floor", ORNAMENTS, chance=0.9, stretch=5),
        Dressing("floor", ("fern", "buttons", "buds", "pearls", "stump"), chance=0.35),
        Dressing("floor", ("moss_a", "moss_b", "bare", "bare", "puddle"), chance=1),
        Dressing("ceiling", ("drips", "drips", "threads", "vine"), chance=0.65),
        Dressing("ceiling", ("curtain",), chance=0.7, stretch=4),
        Dressing("ceiling", LANTERNS, chance=0.7, stretch=7),
        Dressing("wall", ("brackets", "frond", "frond"), chance=0.5, stretch=2),
    ),
    buried=(*FINDS, *("crags", "boulder", "seam", "crack", "pits") * 3),
    near=(Flock("firefly", 12, parallax=1.1, velocity=(5, -2), sway=(12, 8), sway_seconds=7),),
)
