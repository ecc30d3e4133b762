"""World 4, Heaven's Gate."""

from game.language import later
from game.view.scenery.theme import Dressing, Flock, Layer, Theme

THEME = Theme(
    atlas="heaven",
    world=later("Heaven's Gate"),
    map="maps/heaven",
    sky="mauve",
    backdrop=(
        # The sky sinks too, so a climb leads out of the sunset and up among the stars.
        Layer("sky", y=-96, sink=96),
        Flock("star", 12, parallax=0, velocity=(0, 0), band=(2, 56)),
        Layer("thunderheads", parallax=0.03, y=56, sink=70, drift=0.04),
        Layer("far_isles", parallax=0.06, y=70, sink=76),
        Flock("far_lantern", 22, parallax=0.1, velocity=(1.5, -3), sway=(2, 0), sway_seconds=7),
        Layer("cloud_sea", parallax=0.09, y=168, sink=74, drift=0.08, solid_from=26),
        Layer("citadel", parallax=0.14, y=40, sink=74),
        Flock("sarus", 3, parallax=0.18, velocity=(15, 0), sway=(0, 4), sway_seconds=11, band=(8, 84)),
        Flock("sky_lantern", 9, parallax=0.24, velocity=(3, -6), sway=(4, 0), sway_seconds=8),
        Layer("near_clouds", parallax=0.34, y=206, sink=100, drift=0.2, solid_from=41),
    ),
    decorations=(
        "urn",
        "mandarin",
        "bronze_crane",
        "lamp",
        "parasol",
        "bonsai",
        "peach_tree",
        "stele",
        "bell",
        "elephant",
        "vase",
        "pillar",
    ),
    dressing=(
        Dressing(
            "floor", ("peach_tree", "parasol", "peach_tree", "pillar", "bronze_crane"), chance=0.85, stretch=8
        ),
        Dressing("floor", ("lamp", "bonsai", "vase", "orchid"), chance=0.7, stretch=5),
        Dressing("floor", ("petals_a", "petals_b", "moss"), chance=0.5),
        Dressing("floor", ("ridge",), chance=1),
        Dressing("ceiling", ("silk_lantern", "streamer"), chance=0.9, stretch=4),
        Dressing("ceiling", ("fringe",), chance=1),
        Dressing("ceiling", ("scroll_a", "scroll_b"), chance=0.6),
        Dressing("ceiling", ("long_cloud",), chance=0.9, stretch=4),
        Dressing("wall", ("spray", "ivy"), chance=0.5, stretch=3),
    ),
    subsoil="subsoil",
    buried=(
        "longevity",
        "dipper",
        "carved_cloud",
        "carved_cloud",
        *("bricks_a", "bricks_b", "bricks_c", "bricks_d") * 2,
    ),
    near=(Flock("petal", 9, parallax=1.1, velocity=(20, 10), sway=(9, 5)),),
)
