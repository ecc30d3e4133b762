"""What a theme is made of. Clips are named without their atlas."""

from typing import Literal, NamedTuple


class Layer(NamedTuple):
    """A picture of the backdrop, repeated from side to side."""

    clip: str
    parallax: float = 0.0  # 0 sticks to the screen, 1 to the world
    y: int = 0  # of its top on the screen, when the view is at the bottom of the level
    sink: int = 0  # pixels that it approaches, and never passes, as the view climbs
    drift: float = 0.0  # units a second, to the right
    stacked: bool = False  # repeats upwards too, and follows the view by its parallax
    solid_from: int | None = None  # its row from which every pixel is painted; what that hides is not drawn


class Flock(NamedTuple):
    """Copies of a clip that cross the view and come round again."""

    clip: str
    number: int
    parallax: float
    velocity: tuple[float, float]  # pixels a second, right and down
    sway: tuple[int, int] = (0, 0)  # pixels either way
    sway_seconds: float = 3.0
    band: tuple[int, int] | None = None  # the heights on the screen that it keeps between; None for all


class Dressing(NamedTuple):
    """Clips strewn along bare terrain, with their pivots on its edge."""

    on: Literal["floor", "ceiling", "wall"]  # a clip for a wall is drawn growing to the right
    clips: tuple[str, ...]
    chance: float  # that a stretch has one
    stretch: int = 1  # in cells


class Theme(NamedTuple):
    atlas: str
    backdrop: tuple[Layer | Flock, ...]  # from far to near
    decorations: tuple[str, ...]  # in the order of their numbers
    dressing: tuple[Dressing, ...] = ()  # from back to front
    subsoil: str = ""  # a sheet laid over the second row of ground
    buried: tuple[str, ...] = ()  # 32 x 32, found deep in the ground
    near: tuple[Flock, ...] = ()  # in front of everything
    sky: str = "steel"  # the colour that stands in for the backdrop in a picture of a whole level
    water: Literal["blue", "jade", "night", "clear"] = "blue"
    flood: str = "weather/flood"  # with its atlas. FLOOD.crest runs along its top
    world: str = ""  # the name of its world, if it has a map
    map: str = ""  # with its atlas. MAP.green is shown once the journey has ended
    landmarks: tuple[str, ...] = ()  # large decorations, numbered on from the others
    facings: tuple[str, ...] = ()  # sheets laid over a back wall of solid, crumble and brittle tiles

    def decoration(self, number: int) -> str:
        names = self.decorations + self.landmarks
        return names[number % len(names)]
