"""The base of everything that changes during a run."""

from typing import ClassVar, Self


class State:
    """Lists its fields in __slots__ and holds only immutable values, so a shallow copy is a whole one."""

    __slots__ = ()
    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls._fields = cls._fields + vars(cls)["__slots__"]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name in self._fields:
            setattr(twin, name, getattr(self, name))
        return twin

    def snapshot(self) -> tuple[object, ...]:
        """The plain values, for comparing runs. What is left out is shared, and never changes."""
        values = (getattr(self, name) for name in self._fields)
        return tuple(value for value in values if isinstance(value, int | float | str))
