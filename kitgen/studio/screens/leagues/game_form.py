"""The game that is being filled in."""

from kitgen.errors import KitgenError
from kitgen.service.leagues import entries
from kitgen.service.leagues.entries import LogEntry, Part, Sub, TimeOut
from kitgen.service.leagues.overview import LeagueTeam
from kitgen.studio import choices
from kitgen.studio.screens.leagues.address import Sides
from kitgen.studio.screens.leagues.rows import Row, names, rows, typed

TOURNAMENT = {"": "Go by the season’s end", "yes": "A tournament game", "no": "A regular-season game"}
OFF_THE_FIELD = {"PH": "As a pinch hitter", "PR": "As a pinch runner"}


def lineup(side: str, team: LeagueTeam) -> dict[str, str]:
    """By position, each name that is chosen."""
    chosen = {place.position: typed(f"{side}.lineup.{place.position}") for place in team.lineup_places}
    return {position: name for position, name in chosen.items() if name}


def playing(side: str, team: LeagueTeam, subs_made: int) -> list[str]:
    """Who is in the game after so many substitutions. The log does not say when a pitcher came in, so all count."""
    players = [*lineup(side, team).values(), *names(f"{side}.pitchers")]
    for sub in rows(f"{side}.subs")[:subs_made]:
        players = [name for name in players if name != sub.beside("for")]
        players.append(sub.name)
    return players


def entry(sides: Sides) -> LogEntry:
    parts = [_part(side, team) for side, team in sides.items()]
    return entries.game(parts, choices.one_of("tournament", TOURNAMENT))


def _part(side: str, team: LeagueTeam) -> Part:
    pitchers, subs, injured = f"{side}.pitchers", f"{side}.subs", f"{side}.injured"
    starters = lineup(side, team)
    if rows(subs) and not starters:
        raise KitgenError("Substitutions need a lineup. Choose who started at each position.", field=subs)
    return Part(
        team.id,
        pitchers=[_stint(row, pitchers) for row in rows(pitchers)],
        lineup=[f"{name} {position}" for position, name in starters.items()],
        subs=[_sub(row, subs) for row in rows(subs)],
        injured=[_time_out(row, injured) for row in rows(injured)],
        up=names(f"{side}.up"),
        down=names(f"{side}.down"),
    )


def _stint(row: Row, field: str) -> str:
    innings = row.required("figure", "type the innings pitched", field)
    if innings == "0" and row.beside("no_batter"):
        innings = "no-batter"
    return f"{row.name} {innings}"


def _sub(row: Row, field: str) -> Sub:
    leaves = row.required("for", "choose who left the game", field)
    shifts = []
    for shift in rows(f"{row.field}.shift"):
        position = shift.required("pos", "choose the new position", field)
        shifts.append(f"{shift.name} {position}")
    return Sub(row.name, leaves, row.beside("pos"), shifts)


def _time_out(row: Row, field: str) -> TimeOut:
    if not row.beside("chart"):
        row.required("figure", "type the games to be missed, or the injury chart’s figure", field)
    return TimeOut(row.name, games=row.beside("figure"), chart=row.beside("chart"))
