"""The leagues' blueprint, and the choices in its address: the league, the kind of entry, and the teams in it."""

import re
from collections.abc import Mapping
from datetime import date
from itertools import count

from flask import Blueprint, request

from kitgen.service.leagues.overview import LeagueOverview, LeagueTeam
from kitgen.service.leagues.shelf import find_league
from kitgen.service.references import FileRef
from kitgen.studio import choices
from kitgen.studio.folder import workspace

screen = Blueprint("leagues", __name__, url_prefix="/leagues")

Sides = Mapping[str, LeagueTeam]
"""The teams in an entry, each by the name of its field."""

KINDS = {"trade": "A trade", "move": "A roster move", "game": "A game", "end": "The season’s end"}
FIRST_TEAMS = ("1975-CIN", "1970-BAL", "1955-BRO", "1968-DET")
"""Each has a backup at every position, so a first league begins with no breach."""
USUAL_SIDES = ("first", "second")
NO_OPPONENT = "(none)"
"""As a game's second team, for a manager who keeps only one team's books."""
_TEAMS_TAKING_PART = {"trade": 2, "move": 1, "game": 2, "end": 0}
_FURTHER_SIDE = re.compile(r"team[0-9]+")


def league_file() -> FileRef:
    return find_league(workspace(), request.args.get("league_file", ""))


def kind() -> str:
    return choices.one_of("kind", KINDS)


def day() -> date:
    return choices.day("day") or date.today()


def sides(league: LeagueOverview) -> Sides:
    """No team is on two sides."""
    left = {team.id: team for team in league.teams}
    chosen = {}
    for side in _usual_sides():
        if left:
            chosen[side] = left.pop(choices.one_of(side, left))
    if kind() == "trade":
        for side, team in request.args.items():
            if _FURTHER_SIDE.fullmatch(side) and team in left:
                chosen[side] = left.pop(team)
    return chosen


def next_side(taken: Sides) -> str:
    """The field that brings one more team into a trade."""
    fields = (f"team{number}" for number in count(len(USUAL_SIDES) + 1))
    return next(field for field in fields if field not in taken)


def _usual_sides() -> tuple[str, ...]:
    if kind() == "game" and request.args.get("second") == NO_OPPONENT:
        return USUAL_SIDES[:1]
    return USUAL_SIDES[: _TEAMS_TAKING_PART[kind()]]
