"""Changes to a league file. One that would leave the file unreadable is refused; a breach of the rules is kept."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from kitgen.errors import KitgenError, Problem
from kitgen.inputs.yaml_editing.changes import insert, start_list
from kitgen.inputs.yaml_editing.source import Value
from kitgen.inputs.yaml_file import parse_yaml
from kitgen.service.leagues.entries import LogEntry
from kitgen.service.leagues.opening import read_season
from kitgen.service.references import FileRef, TeamRef
from kitgen.service.results import Output
from kitgen.service.saving import save
from kitgen.service.teams import undoing
from kitgen.service.teams.editing import TeamDraft, open_team


def open_text(file: FileRef) -> TeamDraft:
    return open_team(_as_teams(file))


def add_to_log(file: FileRef, entry: LogEntry, day: date) -> None:
    """The rest of the file stays as it was typed."""
    written = {"date": day.isoformat(), **entry.written}
    change(file, entry.words, lambda text: _with_entry(text, written, file.name))


def change(file: FileRef, words: str, rewrite: Callable[[str], str]) -> None:
    """Saves the rewritten text, unless it has mistakes. `words` name the change, for undoing it."""

    def checked(before: TeamDraft) -> str:
        text = rewrite(before.text)
        if mistakes := mistakes_in(file, text):
            # Their lines are those of a text that was never saved.
            raise KitgenError(Problem(mistake.text) for mistake in mistakes)
        return text

    undoing.change(_as_teams(file), words, checked)


def _with_entry(text: str, entry: Value, file: str) -> str:
    if log := parse_yaml(text, file).get("log"):
        return insert(text, ("log",), len(log), entry)
    return start_list(text, "log", entry)


def retype(file: FileRef, text: str, over: str) -> Sequence[Problem]:
    """Returns the text's mistakes. If it has any, nothing is saved."""
    mistakes = mistakes_in(file, text)
    if not mistakes:
        undoing.retype(_as_teams(file), text, over)
    return mistakes


def undo(file: FileRef) -> None:
    undoing.undo(_as_teams(file))


def mistakes_in(file: FileRef, text: str) -> Sequence[Problem]:
    """It is tried in a hidden file beside the league's, since it names other files from there."""
    trial = replace(file, name=f"{file.name.rpartition('/')[0]}/.trial-{secrets.token_hex(4)}".lstrip("/"))
    path = trial.path()
    save(Output({path.name: text.encode(errors="replace")}), path.parent)
    try:
        read_season(trial)
    except KitgenError as error:
        return [_placed_in(problem, str(path), str(file.path())) for problem in error.problems]
    finally:
        path.unlink()
    return []


def _placed_in(problem: Problem, trial: str, league: str) -> Problem:
    if problem.place and problem.place.file == trial:
        return replace(problem, place=replace(problem.place, file=league))
    return problem


def _as_teams(file: FileRef) -> TeamRef:
    return TeamRef(file.name, file.within)
