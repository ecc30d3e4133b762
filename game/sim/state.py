"""What changes during a run: objects that can be copied and compared, and the variables of things."""

from typing import ClassVar, Generic, Literal, Self, TypeVar

T = TypeVar("T")


class State:
    """Lists its fields in __slots__. A field's value is replaced, never changed, so copies can share it."""

    __slots__ = ()
    FIELDS: ClassVar[tuple[str, ...]] = ()  # its own slots and those that it inherits
    PARTS: ClassVar[tuple[str, ...]] = ()  # fields that hold another State, which each copy needs its own of
    SHARED: ClassVar[tuple[str, ...]] = ()  # fields that stay the same for the whole run

    def __init_subclass__(cls) -> None:
        cls.FIELDS += vars(cls)["__slots__"]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name in self.FIELDS:
            setattr(twin, name, getattr(self, name))
        for name in self.PARTS:
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def snapshot(self) -> tuple[object, ...]:
        """All that can change, as plain values. Worlds with the same snapshot have the same future."""
        return tuple(_plain(getattr(self, name)) for name in self.FIELDS if name not in self.SHARED)


class Variable(Generic[T]):
    """A piece of the world's state that a kind of thing declares for itself. Use it as `world[VARIABLE]`.

    `progress` says that it changes where the player can go. Its values must then be hashable.
    """

    def __init__(
        self,
        name: str,
        initial: T,
        progress: bool = True,
        after_death: Literal["kept", "reset", "as_at_checkpoint"] = "kept",
    ) -> None:
        self.name = name
        self.initial = initial
        self.progress = progress
        self.after_death = after_death


def _plain(value: object) -> object:
    match value:
        case State():
            return value.snapshot()
        case Variable():
            return value.name
        case frozenset():
            return tuple(sorted(value))
        case dict():
            return tuple((_plain(key), _plain(entry)) for key, entry in value.items())
    return value
