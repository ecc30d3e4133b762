"""How far a thing is from every place, found by spreading backwards from it."""

from collections import defaultdict
from heapq import heappop, heappush
from math import inf

from game.prover.nav_grid import Foothold, NavGrid, Place, is_bridge
from game.work import Work

# In beats. A jump that seems too long is dear and not forbidden, since the real hero may know better.
OVERREACH = 500  # for each unit of lift that a jump lacks
SHORTFALL = 30  # times the square of what a hero in the air lacks
STRAIN, COMFORT = 25, 3  # a careful guide charges so much for each of the last few units of a jump


class Distances:
    """No way goes through a junction, so the same distances serve whichever doors are open."""

    def __init__(self, seeds: tuple[Place, ...]) -> None:
        self.seeds = seeds  # where the thing is met
        # For each place, pairs of beats and the lift needed. Each is slower than the last, and needs less.
        self._options: dict[Place, list[tuple[int, int]]] = defaultdict(list)

    def at(self, place: Place, lift: int) -> float:
        best = inf
        for beats, need in self._options.get(place, ()):
            if need <= lift:
                return min(best, beats)
            best = min(best, beats + SHORTFALL * (need - lift) ** 2)
        return best

    def spread(self, grid: NavGrid, open_bridges: frozenset[int] | None) -> Work[None]:
        """Dijkstra's algorithm, in which a place is visited again whenever that needs less lift.

        With None for the open bridges, each one is open or shut as suits the hero best.
        """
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
        own = junctions.get(self.seeds[0]) if self.seeds else None
        due, times = {0: [(0, place) for place in self.seeds]}, [0]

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
                least[place] = need
                self._options[place].append((now, need))
                visits += 1
                if not visits % 200:
                    yield
                if need and (foothold := footholds.get(place)):
                    if not (extra := foothold.toll + price(need - foothold.lift)):
                        need = least[place] = 0
                        self._options[place][-1] = (now, 0)
                    else:
                        offer(now + extra, 0, place)
                if (inside := junctions.get(place)) is own:
                    inside = None
                for start, beats, lift, rises, gives in grid.ways[place]:
                    before = (glide if rises and need < glide else need) + lift
                    if gives:
                        beats, before = beats + price(before - gives), 0
                    elif before > most:
                        beats, before = beats + OVERREACH, most
                    if before < least[start] and (not inside or junctions.get(start) is inside):
                        offer(now + beats, before, start)
