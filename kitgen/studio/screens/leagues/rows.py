"""A list of players in the address, which grows by a row as it is filled in."""

from collections.abc import Iterable
from dataclasses import dataclass

from flask import request

from kitgen.errors import KitgenError


@dataclass(frozen=True)
class Row:
    field: str
    """Such as first.pitchers.2. The page numbers its rows afresh, so it may draw this one under another."""
    name: str

    def beside(self, key: str) -> str:
        """What is typed or chosen in another field of this row."""
        return typed(f"{self.field}.{key}")

    def required(self, key: str, cure: str, list_field: str) -> str:
        if not self.beside(key):
            raise KitgenError(f"Beside {self.name}, {cure}.", field=list_field)
        return self.beside(key)


def typed(field: str) -> str:
    return request.args.get(field, "").strip()


def rows(field: str) -> list[Row]:
    return [Row(each, name) for each, name in request.args.items() if name and each.rpartition(".")[0] == field]


def names(field: str) -> list[str]:
    return [row.name for row in rows(field)]


def any_chosen(field: str, keys: Iterable[str]) -> bool:
    """Whether anything is filled in under these keys of a field. With no field, the keys stand alone."""
    beginnings = tuple(f"{field}.{key}".lstrip(".") for key in keys)
    return any(each.startswith(beginnings) for each in request.args)
