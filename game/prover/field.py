"""Distance fields: how many ticks a goal is from every place and phase, found by spreading backwards."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.prover.chart import Chart, Places
from game.prover.gait import FALL_PHASES, FALLING, HIGHEST, PHASES, Gait

LIFTED = 2  # the tiles that a hero in an updraft always has still to rise


class Distances:
    """A number for each place, kept as one set of places for each binary digit."""

    def __init__(self) -> None:
        self.reached: Places = 0
        self._digits: defaultdict[int, Places] = defaultdict(int)

    def add(self, places: Places, ticks: int) -> Places:
        """Returns those that are new."""
        places ^= places & self.reached
        if places:
            self.reached |= places
            while ticks:
                digit = ticks & -ticks
                self._digits[digit] |= places
                ticks ^= digit
        return places

    def at(self, place: int) -> int | None:
        bit = 1 << place
        if not self.reached & bit:
            return None
        return sum(digit for digit, places in self._digits.items() if places & bit)

    def layers(self, among: Places) -> list[tuple[int, Places]]:
        """These places, grouped by their number."""
        layers = [(0, among & self.reached)]
        for digit, ones in self._digits.items():
            halves = (((ticks, group & ~ones), (ticks + digit, group & ones)) for ticks, group in layers)
            layers = [layer for pair in halves for layer in pair if layer[1]]
        return layers


def each(places: Places) -> Iterator[int]:
    while places:
        place = places.bit_length() - 1
        yield place
        places ^= 1 << place


def flight_field(chart: Chart, goal: Places) -> Distances:
    """For a hero who can fly and cannot be hurt: the guide of last resort."""
    distances, front, ticks = Distances(), goal, 0
    while front := distances.add(front & chart.roomy, ticks):
        chart.check_time()
        front = front << 1 | front >> 1 | front << chart.column | front >> chart.column
        ticks += 1
    return distances


def jump_field(
    chart: Chart, gait: Gait, ends: Iterable[tuple[int, int, Places]], bounces: Places
) -> list[Distances]:
    """By phase. An end is the ticks still to go from some places in one phase, that phase, and the places."""
    count = (gait.air_jumps + 1) * PHASES
    field = [Distances() for _ in range(count)]
    due: defaultdict[int, list[Places]] = defaultdict(lambda: [0] * count)
    for ticks, phase, places in ends:
        due[ticks][phase] |= places
    while due:
        chart.check_time()
        ticks = min(due)
        front = [known.add(places, ticks) for known, places in zip(field, due.pop(ticks), strict=True)]
        if not any(front):
            continue
        earlier = due[ticks + 1]
        for phase, places in enumerate(_tick_before(chart, gait, front, bounces)):
            earlier[phase] |= places
        if kicks := _kick_before(chart, gait, front[gait.air_jumps * PHASES + gait.kick_phase]):
            due[ticks + gait.kick_ticks] = [places | kicks for places in due[ticks + gait.kick_ticks]]
    return field


def _tick_before(chart: Chart, gait: Gait, front: list[Places], bounces: Places) -> list[Places]:
    """In a tick the hero may jump, then may move a tile sideways, then rises or falls."""
    fresh = gait.air_jumps * PHASES
    landed = front[fresh] & chart.floors | front[fresh + HIGHEST] & chart.springs
    landed |= front[fresh + gait.bounce] & bounces
    landings = [landed]
    for tiles in range(1, gait.drops[-1] + 1):
        landings.append(landings[-1] | chart.over(landed, tiles))

    coasting: list[Places] = []
    for first in range(0, len(front), PHASES):
        coasting += _coast_before(chart, gait, front[first : first + PHASES], landings)
    before = coasting[:PHASES]
    for phase in range(PHASES, len(front)):
        before.append(coasting[phase] | coasting[(phase // PHASES - 1) * PHASES + gait.air_jump])
    before[fresh] |= coasting[fresh + gait.jump] & chart.floors
    if lifted := chart.updrafts & before[fresh + LIFTED]:
        return [places | lifted for places in before]
    return before


def _coast_before(chart: Chart, gait: Gait, front: list[Places], landings: list[Places]) -> list[Places]:
    before = [front[FALLING] | landings[0]]
    cuts = [front[0]]  # a rise can be cut short at any height
    for rise in range(1, FALLING):
        left = gait.rise_left[rise]
        while len(cuts) <= rise - left:
            cuts.append(cuts[-1] | chart.under(front[0], len(cuts)))
        before.append(chart.under(front[left], rise - left) | cuts[rise - left])
    sliding = chart.over(front[FALLING], 1) & (chart.wall_left | chart.wall_right)
    for phase, drop in enumerate(gait.drops):
        faster = front[FALLING + min(phase + 1, FALL_PHASES - 1)]
        before.append(chart.over(faster, drop) | landings[drop] | sliding)
    # Slack at top speed, or a long fall could step over its goal.
    before[-1] |= chart.over(front[-1], gait.drops[-1] - 1)
    return [chart.beside(places) for places in before]


def _kick_before(chart: Chart, gait: Gait, front: Places) -> Places:
    """From where a wall jump ends among these places, going up first or out first."""

    def lower(places: Places) -> Places:
        for _ in range(gait.kick_up):
            places |= chart.under(places, 1)
        return places

    def inwards(places: Places, side: int, far_wall: Places) -> Places:
        for _ in range(gait.kick_out):
            moved = places << chart.column if side > 0 else places >> chart.column
            places = moved & chart.free | places & far_wall
        return places

    kicks, lowered = 0, lower(front)
    for side, wall, far in ((1, chart.wall_right, chart.wall_left), (-1, chart.wall_left, chart.wall_right)):
        kicks |= (inwards(lowered, side, far) | lower(inwards(front, side, far))) & wall
    return kicks & ~chart.floors
