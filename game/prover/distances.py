"""How far a thing is from every place, found by spreading backwards from it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from math import inf
from typing import TypeAlias

from game.prover.nav_grid import Foothold, Place, is_bridge
from game.prover.ways import Ways
from game.work import Work

Bridges: TypeAlias = frozenset[int] | None  # those that are open, or None for each as suits the hero best
# For each place, pairs of beats and the lift needed. Each is slower than the last, and needs less.
Options: TypeAlias = dict[Place, list[tuple[int, int]]]

# In beats. A jump that seems too long is dear and not forbidden, since the real hero may know better.
OVERREACH = 500  # for each unit of lift that a jump lacks
SHORTFALL = 30  # times the square of what a hero in the air lacks
STRAIN, COMFORT = 25, 3  # a careful guide charges so much for each of the last few units of a jump


class Distances:
    """No way goes through a junction, so the same distances serve whichever doors are open."""

    def __init__(self, seeds: tuple[Place, ...], ways: Ways, open_bridges: Bridges) -> None:
        self.seeds = seeds  # where the thing is met
        self._options: Options = defaultdict(list)
        self._spreading = _spread(self._options, seeds, ways, open_bridges)

    def spread(self) -> Work[None]:
        """To every place."""
        for _ in self._spreading:
            yield

    def spread_to(self, places: Sequence[Place], lift: int) -> Work[None]:
        """Only so far that `nearest` can be asked about these."""
        for beats in self._spreading:
            yield
            if self.nearest(places, lift) <= beats:
                return

    def nearest(self, places: Sequence[Place], lift: int) -> float:
        return min((self.at(place, lift) for place in places), default=inf)

    def at(self, place: Place, lift: int) -> float:
        best = inf
        for beats, need in self._options.get(place, ()):
            if need <= lift:
                return min(best, beats)
            best = min(best, beats + SHORTFALL * (need - lift) ** 2)
        return best


def _spread(options: Options, seeds: Sequence[Place], ways: Ways, open_bridges: Bridges) -> Iterator[int]:
    """Dijkstra's algorithm, in which a place is visited again whenever that needs less lift.

    It pauses now and then, and gives the beats below which every distance is known.
    """
    grid = ways.grid
    glide, deck = grid.model.glide, Foothold(grid.model.jump)
    footholds = {
        place: deck for place, n in grid.decks.items() if n not in (open_bridges or ())
    } | grid.footholds
    junctions = {
        place: thing
        for place, thing in grid.junctions.items()
        if not (is_bridge(thing) and (open_bridges is None or thing.number in open_bridges))
    }
    most = max(grid.model.kick, *(foothold.lift for foothold in footholds.values()), grid.model.jump)
    comfort = COMFORT * grid.careful
    least: dict[Place, int] = dict.fromkeys(grid.room, most + 1)
    own = junctions.get(seeds[0]) if seeds else None
    due, times = {0: [(0, place) for place in seeds]}, [0]

    def offer(beats: int, need: int, place: Place) -> None:
        if beats in due:
            due[beats].append((need, place))
        else:
            due[beats] = [(need, place)]
            heappush(times, beats)

    def price(lack: int) -> int:
        return OVERREACH * max(lack, 0) + STRAIN * min(lack + comfort, comfort) if lack > -comfort else 0

    visits = 0
    while times:
        now = heappop(times)
        for need, place in sorted(due.pop(now)):
            if need >= least[place]:
                continue
            visits += 1
            if not visits % 200:
                yield now
            least[place] = need
            options[place].append((now, need))
            if need and (foothold := footholds.get(place)):
                if not (extra := foothold.toll + price(need - foothold.lift)):
                    need = least[place] = 0
                    options[place][-1] = (now, 0)
                else:
                    offer(now + extra, 0, place)
            if (inside := junctions.get(place)) is own:
                inside = None
            for start, beats, lift, rises, gives in ways.by_end[place]:
                before = (glide if rises and need < glide else need) + lift
                if gives:
                    beats, before = beats + price(before - gives), 0
                elif before > most:
                    beats, before = beats + OVERREACH, most
                if before < least[start] and (not inside or junctions.get(start) is inside):
                    offer(now + beats, before, start)
