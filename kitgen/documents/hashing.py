"""Lets a large value be a cache's key again and again, for the price of a small one."""

from functools import cached_property
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


def hashed_once(frozen: type[Value]) -> type[Value]:
    """A frozen dataclass whose instances remember their hashes. Those hold in one process only: never pickle one."""
    work_out = frozen.__hash__

    def remembered(value: Any) -> int:
        known: int | None = value._hash
        if known is None:
            known = work_out(value)
            object.__setattr__(value, "_hash", known)
        return known

    frozen._hash = None  # type: ignore[attr-defined]
    frozen.__hash__ = remembered  # type: ignore[method-assign,assignment]
    return frozen


class TupleHashedOnce(tuple[Value, ...]):
    """The same for a tuple, such as the columns that every scoresheet of a season shares."""

    @cached_property
    def _hash(self) -> int:
        return super().__hash__()

    def __hash__(self) -> int:
        return self._hash


class Itself(Generic[Value]):
    """A key that matches only the very same value. It suits one that is either used again or never equalled."""

    __slots__ = ("value",)

    def __init__(self, value: Value) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Itself) and other.value is self.value
