"""World 8, the Water Palace."""

from game.language import later
from game.view.scenery.theme import Dressing, Flock, Layer, Theme

THEME = Theme(
    atlas="palace",
    world=later("Water Palace"),
    map="palace_map/land",
    sky="jade",
    water="clear",
    backdrop=(
        Layer("sea"),
        Layer("surface", parallax=0.03, drift=0.3),
        Layer("giants", parallax=0.03, y=48, sink=20, drift=0.4),
        Layer("far", parallax=0.06, y=76, sink=50, solid_from=132),
        Layer("shoals", parallax=0.1, y=80, sink=50, drift=1.1),
        Layer("palace", parallax=0.13, y=34, sink=64, solid_from=178),
        Flock("jellyfish", 4, parallax=0.2, velocity=(3, -7), sway=(4, 5)),
        Layer("kelp", parallax=0.26, y=136, sink=90),
        Layer("reef", parallax=0.26, y=172, sink=90, solid_from=80),
        Flock("bubble", 9, parallax=0.5, velocity=(0, -22), sway=(3, 0)),
    ),
    decorations=(
        "coral_tree",
        "clam",
        "pearl_lamp",
        "seahorse",
        "throne",
        "sea_fan",
        "amphorae",
        "treasure",
        "banner",
        "bell",
        "kelp_bed",
        "crane",
    ),
    dressing=(
        Dressing("floor", ("red_coral", "gold_coral", "weed", "pink_coral"), chance=0.8, stretch=6),
        Dressing("floor", ("anemone", "sponges", "brain", "conch"), chance=0.8, stretch=3),
        Dressing("floor", ("pearls", "starfish", "polyps"), chance=0.5),
        Dressing("ceiling", ("pearl_strings", "swag", "streamers"), chance=0.9, stretch=3),
        Dressing("wall", ("spout_head", "shelf_coral", "sprig"), chance=0.8, stretch=4),
    ),
    buried=(*("stud",) * 9, "drum_star", "lac_bird", "carp_relief", "inlay"),
    near=(Flock("mote", 7, parallax=1.1, velocity=(-3, -9), sway=(6, 3)),),
)
