"""A league's details as they are being changed, and the team that is about to join it."""

from datetime import date

from flask import request

from kitgen.errors import KitgenError
from kitgen.service.leagues.details import LeagueDetails
from kitgen.service.references import TeamRef
from kitgen.studio import choices
from kitgen.studio.folder import team_ref


def details(before: LeagueDetails) -> LeagueDetails:
    """What is not in the address stays as it was."""
    dh = before.dh
    if "dh" in request.args:
        dh = choices.one_of("dh", ("yes", "no")) == "yes"
    return LeagueDetails(
        name=request.args.get("name", before.name),
        trading_opens=_day("trading_opens", before.trading_opens),
        draft=_day("draft", before.draft),
        dh=dh,
    )


def newcomer() -> TeamRef:
    if not request.args.get("newcomer"):
        raise KitgenError("Find a team first, and choose it from the list.", field="team")
    return team_ref(request.args["newcomer"])


def _day(field: str, before: date | None) -> date | None:
    if field in request.args:
        return choices.day(field)
    return before
