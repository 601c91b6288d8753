"""The leagues' blueprint, and the choices in its address: the league, and the entry that is being filled in."""

from collections.abc import Sequence
from datetime import date

from flask import Blueprint, request

from kitgen.errors import KitgenError
from kitgen.service.leagues import entries
from kitgen.service.leagues.entries import LogEntry, Part
from kitgen.service.leagues.overview import LeagueOverview, LeagueTeam
from kitgen.service.leagues.shelf import find_league
from kitgen.service.references import FileRef
from kitgen.studio import choices
from kitgen.studio.folder import workspace

screen = Blueprint("leagues", __name__, url_prefix="/leagues")

KINDS = {"trade": "A trade", "move": "A roster move", "game": "A game", "end": "The season’s end"}
_TEAMS_TAKING_PART = {"trade": 2, "move": 1, "game": 2, "end": 0}
FIRST_TEAMS = ("1975-CIN", "1970-BAL", "1955-BRO", "1968-DET")
"""Each has a backup at every position, so a first league begins with no breach."""
_SIDES = ("first", "second")


def league_file() -> FileRef:
    return find_league(workspace(), request.args.get("league_file", ""))


def kind() -> str:
    return choices.one_of("kind", KINDS)


def day() -> date:
    return choices.day("day") or date.today()


def sides(league: LeagueOverview) -> dict[str, LeagueTeam]:
    """The teams in the entry, each by the name of its field. No team is on both sides."""
    left = {team.id: team for team in league.teams}
    chosen = {}
    for side in _SIDES[: _TEAMS_TAKING_PART[kind()]]:
        if left:
            chosen[side] = left.pop(choices.one_of(side, left))
    return chosen


def rows(field: str) -> list[tuple[str, str]]:
    """A list that grows by a row as it is filled in: each name that is chosen, with the figure beside it."""
    numbered = [name for name in request.args if name.rpartition(".")[0] == field]
    return [(request.args[name], request.args.get(f"{name}.figure", "").strip()) for name in numbered]


def lineup(side: str, team: LeagueTeam) -> dict[str, str]:
    """By position, each name that is chosen."""
    names = {place.position: request.args.get(f"{side}.lineup.{place.position}") for place in team.lineup_places}
    return {position: name for position, name in names.items() if name}


def entry(league: LeagueOverview) -> LogEntry:
    parts = [_part(side, team) for side, team in sides(league).items()]
    match kind():
        case "trade":
            return entries.trade(parts)
        case "move":
            return entries.move(parts)
        case "game":
            return entries.game(parts)
    return entries.end_of_season()


def _part(side: str, team: LeagueTeam) -> Part:
    picks = request.args.get(f"{side}.picks", "").split(",")
    return Part(
        team.id,
        gives=_names(f"{side}.gives"),
        picks=[pick.strip() for pick in picks if pick.strip()],
        up=_names(f"{side}.up"),
        down=_names(f"{side}.down"),
        pitchers=_with_figures(f"{side}.pitchers", "the innings pitched"),
        lineup=[f"{name} {position}" for position, name in lineup(side, team).items()],
        injured=_with_figures(f"{side}.injured", "the games to be missed"),
    )


def _names(field: str) -> Sequence[str]:
    return [name for name, _ in rows(field)]


def _with_figures(field: str, wanted: str) -> Sequence[str]:
    for name, figure in rows(field):
        if not figure:
            raise KitgenError(f"Beside {name}, type {wanted}.", field=field)
    return [f"{name} {figure}" for name, figure in rows(field)]
