"""Lets a long tuple be a cache's key again and again, for the price of a short one."""

from functools import cached_property
from typing import TypeVar

Value = TypeVar("Value")


class TupleHashedOnce(tuple[Value, ...]):
    """Such as the columns that a season's scoresheets share. Its hash holds in one process only: never pickle one."""

    @cached_property
    def _hash(self) -> int:
        return super().__hash__()

    def __hash__(self) -> int:
        return self._hash
