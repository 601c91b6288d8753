"""The trade that is being filled in."""

from collections.abc import Sequence

from kitgen.errors import KitgenError, Problem
from kitgen.service.leagues import entries
from kitgen.service.leagues.entries import Handover, LogEntry, Part
from kitgen.service.leagues.overview import LeagueTeam, RosterLine
from kitgen.studio.screens.leagues.address import USUAL_SIDES, Sides
from kitgen.studio.screens.leagues.rows import names, typed


def takers(giver: str, sides: Sides) -> dict[str, LeagueTeam]:
    """The other teams, each by how the fields begin that say what it gets from this one."""
    return {_handover_field(giver, side): team for side, team in sides.items() if side != giver}


def arriving(taker: str, sides: Sides) -> dict[str, list[RosterLine]]:
    """The players whom a team gets, by where they land. They too may be in its move after the trade."""
    landing: dict[str, list[RosterLine]] = {"roster": [], "reserves": []}
    for giver, team in sides.items():
        if giver != taker:
            given = names(f"{_handover_field(giver, taker)}.gives")
            landing["roster"] += [man for man in team.roster if man.name in given]
            landing["reserves"] += [man for man in team.reserves if man.name in given]
    return landing


def entry(sides: Sides) -> LogEntry:
    parts = [_part(side, sides) for side in sides]
    trade = entries.trade(parts)
    idle = [team for team in sides.values() if team.id in entries.bystanders(parts)]
    if idle:
        cure = "Choose what changes hands, or take that team out of the trade."
        raise KitgenError(Problem(f"Nothing goes to or from {team.name}. {cure}") for team in idle)
    return trade


def _handover_field(giver: str, taker: str) -> str:
    """What the first two teams give each other stays as it was chosen when another team joins or leaves."""
    if giver in USUAL_SIDES and taker in USUAL_SIDES:
        return giver
    return f"{giver}.to.{taker}"


def _part(side: str, sides: Sides) -> Part:
    return Part(
        sides[side].id,
        handovers=[_handover(field, taker) for field, taker in takers(side, sides).items()],
        up=names(f"{side}.up"),
        down=names(f"{side}.down"),
    )


def _handover(field: str, taker: LeagueTeam) -> Handover:
    picks = [pick.strip() for pick in typed(f"{field}.picks").split(",")]
    return Handover(
        taker.id,
        gives=names(f"{field}.gives"),
        picks=_not_empty(picks),
        later=_not_empty([*names(f"{field}.later"), typed(f"{field}.promised")]),
        back=names(f"{field}.back"),
        other=_not_empty([typed(f"{field}.other")]),
    )


def _not_empty(texts: Sequence[str]) -> list[str]:
    return [text for text in texts if text]
