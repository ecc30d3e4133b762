"""Keeps the enemies near the player to hand and the rest filed away, so far ones cost nothing."""

from collections.abc import Iterable
from math import floor
from operator import attrgetter

from game.sim.enemies.enemy import Enemy
from game.sim.state import State

WAKING_RANGE = 48
SECTOR = 16
_SPAN = range(-WAKING_RANGE // SECTOR, WAKING_RANGE // SECTOR + 1)
_IN_MAP_ORDER = attrgetter("number")


class Roster(State):
    """`near` holds every enemy that may be awake. Filed enemies never change, so copies share them."""

    __slots__ = ("_filed", "_sector", "near")

    def __init__(self, enemies: Iterable[Enemy]) -> None:
        self.near = list(enemies)
        self._filed: dict[tuple[int, int], tuple[Enemy, ...]] = {}
        self._sector: tuple[int, int] | None = None

    def copy(self) -> "Roster":
        twin = Roster([enemy.copy() for enemy in self.near])
        twin._filed, twin._sector = self._filed, self._sector
        return twin

    def snapshot(self) -> tuple[object, ...]:
        return tuple(enemy.snapshot() for enemy in self.everyone())

    def everyone(self) -> list[Enemy]:
        """For reading only."""
        filed = [enemy for sector in self._filed.values() for enemy in sector]
        return sorted(self.near + filed, key=_IN_MAP_ORDER)

    def around(self, x: float, y: float) -> list[Enemy]:
        """All who may be close to a place, awake or asleep. For reading only."""
        column, row = _sector_of(x, y)
        homes = [(column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        return self.near + [enemy for home in homes for enemy in self._filed.get(home, ())]

    def follow(self, x: float, y: float) -> None:
        sector = _sector_of(x, y)
        if sector == self._sector:
            return
        self._sector = sector
        self._filed = filed = dict(self._filed)
        for enemy in self.near:
            home = sector if enemy.ROAMS else _sector_of(enemy.x, enemy.y)
            filed[home] = (*filed.get(home, ()), enemy)
        in_range = [(sector[0] + dx, sector[1] + dy) for dx in _SPAN for dy in _SPAN]
        self.near = [enemy.copy() for home in in_range for enemy in filed.pop(home, ())]
        self.near.sort(key=_IN_MAP_ORDER)


def _sector_of(x: float, y: float) -> tuple[int, int]:
    return floor(x / SECTOR), floor(y / SECTOR)
