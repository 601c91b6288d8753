"""Starting, changing and deleting a league."""

from flask import abort, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from kitgen.errors import Problem
from kitgen.service import deleting
from kitgen.service.leagues import details, editing
from kitgen.service.leagues.overview import league_overview
from kitgen.service.leagues.shelf import start_league, start_the_example, title_of
from kitgen.service.references import FileRef
from kitgen.studio import choices
from kitgen.studio.entrants import chosen_entrants
from kitgen.studio.folder import LEAGUES, team_ref, workspace
from kitgen.studio.problems import without_paths
from kitgen.studio.screens.leagues import address, details_form, entry_form
from kitgen.studio.screens.leagues.address import screen
from kitgen.wording import capitalized


def _open(file: FileRef) -> ResponseReturnValue:
    return jsonify(go=url_for(".page", league_file=file.name))


@screen.post("/start")
def start() -> ResponseReturnValue:
    teams = [team_ref(entrant.name) for entrant in chosen_entrants(address.FIRST_TEAMS)]
    days = {key: choices.day(key) for key in ("trading_opens", "draft")}
    return _open(start_league(workspace(), request.args.get("name", ""), teams, days))


@screen.post("/example")
def example() -> ResponseReturnValue:
    return _open(start_the_example(workspace()))


@screen.post("/log")
def add() -> ResponseReturnValue:
    """An entry that breaks a rule is kept, and the page turns to the check."""
    file = address.league_file()
    before = league_overview(file)
    editing.add_to_log(file, entry_form.entry(before), address.day())
    view = request.args.get("view")
    if set(league_overview(file).breaches) - set(before.breaches):
        view = "check"
    return jsonify(go=url_for(".page", league_file=file.name, view=view, kind=request.args.get("kind")))


@screen.post("/details")
def change_details() -> ResponseReturnValue:
    file = address.league_file()
    details.change_details(file, details_form.details(league_overview(file).details))
    return jsonify(go=url_for(".page", league_file=file.name, view="details"))


@screen.post("/team")
def add_team() -> ResponseReturnValue:
    file = address.league_file()
    details.add_team(file, details_form.newcomer())
    return _open(file)


@screen.post("/undo")
def undo() -> ResponseReturnValue:
    editing.undo(address.league_file())
    return jsonify({})


@screen.post("/file")
def retype() -> ResponseReturnValue:
    file = address.league_file()
    match request.get_json():
        case {"text": str(text), "over": str(over)}:
            mistakes = editing.retype(file, text, over)
        case _:
            abort(400)
    return jsonify(mistakes=[_for_the_editor(mistake, file) for mistake in mistakes])


def _for_the_editor(mistake: Problem, file: FileRef) -> dict[str, object]:
    """A mistake in another file, such as a team's, has no line here."""
    line = None
    if mistake.place and mistake.place.file == str(file.path()):
        line = mistake.place.line
    return {"text": capitalized(without_paths(mistake.text)), "line": line}


@screen.post("/delete")
def delete() -> ResponseReturnValue:
    file = address.league_file()
    gone = deleting.delete(workspace(), file, LEAGUES, title_of(file))
    return jsonify(go=url_for(".page", deleted=gone.number))


@screen.post("/bring-back/<int:number>")
def bring_back(number: int) -> ResponseReturnValue:
    return _open(deleting.bring_back(workspace(), LEAGUES, number))
