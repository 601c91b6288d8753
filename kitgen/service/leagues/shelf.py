"""The league files in a workspace, and starting one."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import PurePosixPath

from kitgen.bundled import bundled
from kitgen.errors import KitgenError, Problem
from kitgen.inputs.yaml_editing.source import pair
from kitgen.inputs.yaml_file import read_yaml
from kitgen.service.leagues.details import league_name, source_of
from kitgen.service.leagues.editing import mistakes_in
from kitgen.service.leagues.teams import league_named
from kitgen.service.records import free_name
from kitgen.service.references import YAML_SUFFIXES, FileRef, TeamRef, is_inside
from kitgen.service.results import Output
from kitgen.service.saving import save
from kitgen.service.scorebooks.shelf import FOLDER
from kitgen.service.workspace import Workspace


def league_titles(workspace: Workspace) -> dict[str, str]:
    """By their paths: those beside the scorebooks, and those at the top of the workspace."""
    folders = (workspace.file(FOLDER).path(), workspace.folder)
    paths = [path for folder in folders for path in sorted(folder.glob("*")) if path.suffix.lower() in YAML_SUFFIXES]
    names = [path.relative_to(workspace.folder).as_posix() for path in paths if is_inside(path, workspace.folder)]
    return {name: title_of(workspace.file(name)) for name in names if league_named(workspace.team(name))}


def find_league(workspace: Workspace, name: str) -> FileRef:
    """Any YAML file beside the scorebooks is taken for one, so that a faulty upload can be mended or deleted."""
    file, path = workspace.file(name), PurePosixPath(name)
    is_on_the_shelf = str(path.parent) == FOLDER and path.suffix.lower() in YAML_SUFFIXES and file.path().is_file()
    if not is_on_the_shelf and name not in league_titles(workspace):
        raise KitgenError("That league is no longer among yours. It may have been moved or deleted.")
    return file


def title_of(file: FileRef) -> str:
    """Its name, even if it has mistakes."""
    try:
        name = read_yaml(file.path()).get("name")
    except KitgenError:
        name = None
    if isinstance(name, str):
        return name
    return PurePosixPath(file.name).stem


def start_league(workspace: Workspace, name: str, teams: Sequence[TeamRef], days: Mapping[str, date | None]) -> FileRef:
    """`days` are those of "trading_opens" and of the "draft", if the league has them."""
    name = league_name(name)
    if len(teams) < 2:
        raise KitgenError("A league needs two teams or more. Add another.", field="teams")
    lines = ["kitgen: 1", pair("name", name)]
    lines += [f"{key}: {day}" for key, day in days.items() if day]
    lines += ["teams:", *(f"  - {pair('from', source_of(team, FOLDER))}" for team in teams)]
    return _keep(workspace, name, "\n".join([*lines, ""]))


def start_the_example(workspace: Workspace) -> FileRef:
    example = bundled("examples") / "league" / "league.yaml"
    return _keep(workspace, "Example league", example.read_text(encoding="utf-8"))


def _keep(workspace: Workspace, name: str, text: str) -> FileRef:
    file = workspace.file(f"{FOLDER}/{free_name(workspace.file(FOLDER), name, '.yaml')}")
    if mistakes := mistakes_in(file, text):
        raise KitgenError(Problem(mistake.text, field="teams") for mistake in mistakes)
    path = file.path()
    save(Output({path.name: text.encode()}), path.parent, overwrite=False)
    return file
