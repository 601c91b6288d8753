"""Requests from the words of a command line or a script. They may reach any path, so a server must not use them."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from datetime import date, datetime
from os import PathLike, fspath
from typing import Any, Literal, TypeVar, cast

from kitgen.errors import KitgenError, in_field, suggest
from kitgen.service.printer.options import PrintOptions, require_choice
from kitgen.service.references import FileRef, GameRef, SeasonRef, Selection, TeamRef
from kitgen.service.seasons.request import ScheduleOptions

Word = str | PathLike[str]
Item = TypeVar("Item")

_PRINTING = {each.name: each.name for each in fields(PrintOptions) if each.name != "landscape"} | {
    "eight_up": "landscape"
}
"""By the name that users know, each field of `PrintOptions`."""


def game(word: Word) -> GameRef:
    return GameRef(fspath(word), anywhere=True)


def team(word: Word) -> TeamRef:
    return TeamRef(fspath(word), anywhere=True)


def season(word: Word) -> SeasonRef:
    return SeasonRef(fspath(word), anywhere=True)


def file(word: Word) -> FileRef:
    return FileRef(fspath(word), anywhere=True)


def optional_file(word: Word | None) -> FileRef | None:
    if word is None:
        return None
    return file(word)


def options(given: Mapping[str, str | int] | None) -> dict[str, str]:
    return {key: str(value) for key, value in (given or {}).items()}


def selection(
    name: Word,
    teams: Iterable[Word] = (),
    given: Mapping[str, str | int] | None = None,
    on: str | None = None,
    starters: Iterable[str] = (),
    substitutes: Iterable[str] = (),
    batting_orders: Iterable[str] = (),
) -> Selection:
    return Selection(
        game(name),
        tuple(map(team, teams)),
        options(given),
        on=on or "",
        starters=several(starters),
        substitutes=several(substitutes),
        batting_orders=several(batting_orders),
    )


def several(given: Iterable[Item]) -> tuple[Item, ...]:
    """One name given alone is not taken letter by letter."""
    if isinstance(given, str | PathLike):
        return (cast(Item, given),)
    return tuple(given)


def print_options(given: Mapping[str, Any]) -> PrintOptions:
    """From the names that users know them by, with paths for the fonts and the logo."""
    chosen = {}
    for name, value in given.items():
        if name not in _PRINTING:
            raise KitgenError(f'there is no "{name}". {suggest(name, _PRINTING)}', in_field("printing"))
        chosen[_PRINTING[name]] = value
    chosen["fonts"] = tuple(map(file, several(chosen.get("fonts", ()))))
    chosen["logo"] = optional_file(chosen.get("logo"))
    return PrintOptions(**chosen)


def scheduling(
    game_log: Word | None,
    schedule: Word | None,
    as_played: bool,
    date_order: Literal["mdy", "dmy"] | None,
    encoding: str,
    games: int | None,
    opening_day: date | str | None,
    usual_lineups: bool,
) -> ScheduleOptions:
    require_date_order(date_order)
    if games is not None and games < 1:
        raise KitgenError(f"{games} is too few. Give each team one game or more.", in_field("games"))
    return ScheduleOptions(
        game_log=optional_file(game_log),
        schedule=optional_file(schedule),
        as_played=as_played,
        date_order=date_order,
        encoding=encoding,
        games=games,
        opening_day=_opening_day(opening_day),
        usual_lineups=usual_lineups,
    )


def require_date_order(order: str | None) -> None:
    require_choice("date_order", order, ("mdy", "dmy"))


def _opening_day(given: date | str | None) -> date | None:
    if isinstance(given, datetime):
        return given.date()
    if not isinstance(given, str):
        return given
    try:
        return date.fromisoformat(given)
    except ValueError:
        raise KitgenError(f'"{given}" is not a date. Write it as 1968-04-10.', in_field("opening_day")) from None
