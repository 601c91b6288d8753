"""Changes to what a league file says above its log: its name, its dates, the designated hitter, and its teams."""

import posixpath
from dataclasses import dataclass
from datetime import date

from kitgen.draft_league.season import DraftGame, DraftSeason
from kitgen.errors import KitgenError, Problems, about_field
from kitgen.inputs.nodes import Node
from kitgen.inputs.spellings import tidy
from kitgen.inputs.yaml_editing.changes import drop, insert, put
from kitgen.inputs.yaml_file import parse_yaml
from kitgen.service.catalogue import list_teams
from kitgen.service.leagues import editing
from kitgen.service.leagues.opening import read_season
from kitgen.service.leagues.teams import league_named
from kitgen.service.references import FileRef, TeamRef

_LONGEST_NAME = 60


@dataclass(frozen=True)
class LeagueDetails:
    name: str
    trading_opens: date | None
    draft: date | None
    dh: bool

    def written(self) -> dict[str, str]:
        """By the file's keys. A value that the league does without is empty."""
        return {
            "name": self.name,
            "trading_opens": str(self.trading_opens or ""),
            "draft": str(self.draft or ""),
            "dh": "yes" if self.dh else "no",
        }


def details_of(season: DraftSeason) -> LeagueDetails:
    return LeagueDetails(season.name, season.trading_opens, season.draft, season.dh)


def league_name(typed: str) -> str:
    name = tidy(typed) or "My League"
    if len(name) > _LONGEST_NAME:
        raise KitgenError(f"That name is longer than {_LONGEST_NAME} letters. Shorten it.", field="name")
    return name


def source_of(team: TeamRef, folder: str) -> str:
    """What a league file in that folder of the workspace writes after "from:"."""
    if team.is_bundled:
        return team.name
    return posixpath.relpath(f"/{team.name}", f"/{folder}")


def change_details(file: FileRef, wanted: LeagueDetails) -> None:
    """Only what differs is written, so the rest keeps its spelling."""
    season = read_season(file)
    if not wanted.dh and _has_used_a_dh(season):
        cure = "Keep the designated hitter, or first correct that game in the league file."
        raise KitgenError(f"A lineup in the log has a designated hitter. {cure}", field="dh")
    before = details_of(season).written()
    changes = {key: value for key, value in wanted.written().items() if value != before[key]}
    if "name" in changes:
        changes["name"] = league_name(changes["name"])

    def rewrite(text: str) -> str:
        for key, value in changes.items():
            path = (_top_value(text, key, file).key,)
            text = put(text, path, value) if value else drop(text, path)
        return text

    with about_field("details"):
        editing.change(file, "the new details", rewrite)


def add_team(file: FileRef, team: TeamRef) -> None:
    def rewrite(text: str) -> str:
        teams = _top_value(text, "teams", file)
        if not teams.is_list:
            raise KitgenError('The league file does not list its teams. Edit it, and put "- " before the first.')
        source = source_of(team, posixpath.dirname(file.name))
        return insert(text, (teams.key,), len(teams.value), {"from": source})

    with about_field("team"):
        if league_named(team):
            # The finder offers leagues' teams too, but "from:" cannot name one.
            raise KitgenError("That team is in a draft league already. Choose a real club, or one of your own teams.")
        title = list_teams(team)[0].title
        if any(club.name == title for club in read_season(file).clubs):
            raise KitgenError(f"This league has {title} already. Choose another team.")
        editing.change(file, "the new team", rewrite)


def _has_used_a_dh(season: DraftSeason) -> bool:
    sides = [side for event in season.log if isinstance(event, DraftGame) for side in event.sides]
    return any(spot.position == "DH" for side in sides for spot in side.lineup)


def _top_value(text: str, key: str, file: FileRef) -> Node:
    """Its `key` is spelt as in the file, such as "Trading opens"."""
    return Node.root(parse_yaml(text, file.name), Problems()).fields((key,))[key]
