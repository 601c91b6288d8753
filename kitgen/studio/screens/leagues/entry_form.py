"""The entry that is being filled in, of whichever kind."""

from kitgen.service.leagues import entries
from kitgen.service.leagues.entries import LogEntry, Part
from kitgen.service.leagues.overview import LeagueOverview
from kitgen.studio.screens.leagues import address, game_form, trade_form
from kitgen.studio.screens.leagues.address import Sides
from kitgen.studio.screens.leagues.rows import names, typed


def entry(league: LeagueOverview) -> LogEntry:
    return _of_its_kind(address.sides(league)).with_note(typed("note"))


def _of_its_kind(sides: Sides) -> LogEntry:
    match address.kind():
        case "trade":
            return trade_form.entry(sides)
        case "move":
            return _move(sides)
        case "game":
            return game_form.entry(sides)
    return entries.end_of_season()


def _move(sides: Sides) -> LogEntry:
    parts = [Part(team.id, up=names(f"{side}.up"), down=names(f"{side}.down")) for side, team in sides.items()]
    return entries.move(parts)
