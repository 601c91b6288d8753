"""The list of leagues, one league's books, its file in an editor, and what it prints."""

from datetime import date

from flask import render_template, request
from flask.typing import ResponseReturnValue

from kitgen.errors import KitgenError
from kitgen.service import deleting
from kitgen.service.leagues.editing import open_text
from kitgen.service.leagues.opening import standard_game
from kitgen.service.leagues.overview import league_overview
from kitgen.service.leagues.reports import league_forms, league_status
from kitgen.service.leagues.shelf import league_titles, title_of
from kitgen.service.printer.options import setup_for
from kitgen.service.teams.undoing import last_change
from kitgen.studio import choices, jobs
from kitgen.studio.entrants import chosen_entrants
from kitgen.studio.folder import LEAGUES, name_of, workspace
from kitgen.studio.problems import shown
from kitgen.studio.screens.leagues import address, game_form, rows, trade_form
from kitgen.studio.screens.leagues.address import screen

_VIEWS = {
    "rosters": "Rosters",
    "status": "Who may play",
    "check": "Check",
    "log": "Transaction log",
    "details": "Details",
}


@screen.get("")
def page() -> ResponseReturnValue:
    if "league_file" in request.args:
        return _league_page()
    return render_template(
        "leagues/start.html",
        leagues=league_titles(workspace()),
        entrants=chosen_entrants(address.FIRST_TEAMS),
        deleted=deleting.list_deleted(workspace(), LEAGUES),
    )


def _league_page() -> str:
    file = address.league_file()
    league, problems = None, []
    try:
        league = league_overview(file)
    except KitgenError as error:
        problems = shown(error.problems)
    return render_template(
        "leagues/league.html",
        file=file.name,
        teams_name=name_of(file),
        title=title_of(file),
        league=league,
        problems=problems,
        views=_VIEWS,
        view=choices.one_of("view", _VIEWS),
        address=address,
        newcomer_title=_newcomer_title(),
        rows=rows,
        trade_form=trade_form,
        game_form=game_form,
        today=date.today().isoformat(),
        last_change=last_change(open_text(file)),
        game=standard_game(),
        paper=setup_for(choices.print_options()).paper,
    )


def _newcomer_title() -> str:
    if not request.args.get("newcomer"):
        return ""
    return choices.team_title("newcomer")


@screen.get("/file")
def editor() -> ResponseReturnValue:
    file = address.league_file()
    return render_template("leagues/file.html", file=file.name, title=title_of(file), opened=open_text(file))


@screen.post("/forms")
def forms() -> ResponseReturnValue:
    """With no league, they are blank."""
    file = address.league_file() if "league_file" in request.args else None
    printing = choices.print_options()
    return jobs.start(lambda _: jobs.as_one_file(league_forms(file, printing)))


@screen.post("/status")
def status() -> ResponseReturnValue:
    file, printing = address.league_file(), choices.print_options()
    return jobs.start(lambda _: jobs.as_one_file(league_status(file, (), printing).output))
