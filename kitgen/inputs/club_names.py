"""Finds a bundled club from however it was typed: 1968-BAL, 1980-sdn, "1968 Orioles", "Baltimore 1968"."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache

from kitgen.baseball.names import folded, matching
from kitgen.baseball.teams import Team
from kitgen.errors import KitgenError, Message, Task
from kitgen.inputs import history
from kitgen.inputs.history_files import as_dicts
from kitgen.inputs.lahman.names import is_scheduled
from kitgen.wording import listed

_YEAR = re.compile(r"(?<![0-9])[0-9]{4}(?![0-9])")
_SHORT_YEAR = re.compile(r"(?<![0-9])[0-9]{2}(?![0-9])")
_CODE_SYSTEMS = 3
PET_NAMES = {"as": "athletics", "yanks": "yankees", "cards": "cardinals", "dbacks": "diamondbacks", "os": "orioles"}
# The codes of MLB's own site and of the broadcasters, where they differ from the record books', by franchise.
_MLB_CODES = {
    "az": "ARI", "cws": "CHW", "kc": "KCR", "sd": "SDP", "sf": "SFG", "tb": "TBD", "wsh": "WSN", "ath": "OAK",
}  # fmt: skip
_CITY_CODES = {"kc": "Kansas City", "la": "Los Angeles", "ny": "New York", "wsh": "Washington"}


def find_club(name: str) -> Team:
    if not (found := _YEAR.search(name)):
        if meant := _by_short_year(name):
            raise KitgenError(f'"{name}" needs its year in full. Did you mean {_with_codes(meant)}?')
        raise KitgenError(
            Message(
                f'"{name}" is not a team file, a folder or a bundled club. A club needs its year, as in 1968-DET or '
                '"1968 Tigers"; ',
                Task("teams", "the season's page", "1968"),
                " lists them.",
            )
        )
    year, word = int(found[0]), folded(name[: found.start()] + name[found.end() :])
    teams = history.season_clubs(year)
    matches = matching_clubs(word, teams)
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise KitgenError(f'"{name}" could be {_with_codes(matches)}. Use one of those codes.')
    for row in as_dicts(history.season_table(year, "teams")):
        if word in (folded(row["bbref"]), folded(row["name"])):
            raise KitgenError(f"No players are on record for the {year} {row['name']}. Choose another club.")
    nearest = sorted(teams, key=lambda team: -_likeness(word, team))[:3]
    listing = Task("teams", f"The page for {year}", str(year))
    raise KitgenError(
        Message(f'There is no club "{name}". Did you mean {_with_codes(nearest)}? ', listing, " lists them.")
    )


def _by_short_year(name: str) -> list[Team]:
    """The clubs that "27 Yanks" could be, in any century. It is never taken for one: a new season could add another."""
    found = _SHORT_YEAR.search(name)
    if not found:
        return []
    word = name[: found.start()] + name[found.end() :]
    years = [year for year in history.seasons() if year % 100 == int(found[0])]
    return [team for year in years for team in matching_clubs(word, history.season_clubs(year))]


def matching_clubs(name: str, teams: Sequence[Team]) -> list[Team]:
    """The first kind of name that fits wins, so a Baseball-Reference code is never taken for another system's."""
    word = PET_NAMES.get(folded(name), folded(name))
    if not word:
        return []
    return _by_code(word, teams) or matching(
        teams,
        lambda team: word == folded(team.name),
        lambda team: word in (folded(team.nickname), folded(team.city)),
        lambda team: word == folded(team.franchise) and is_scheduled(team.league_id),
        lambda team: _has_mlb_code(word, team),
        lambda team: word in _runs_of_words(team.name),
        lambda team: _has_city_code(word, team),
    )


def _has_city_code(code: str, team: Team) -> bool:
    return _CITY_CODES.get(code) == team.city and is_scheduled(team.league_id)


def _has_mlb_code(code: str, team: Team) -> bool:
    """A franchise had another code before it moved: the Giants of 1954 are not SF."""
    if _MLB_CODES.get(code) != team.franchise or not is_scheduled(team.league_id):
        return False
    return code == "ath" or folded(team.name).startswith(code[0])


@cache
def major_league_codes() -> frozenset[str]:
    """Every code that a club has gone by, in capitals."""
    codes = {code.upper() for code in _MLB_CODES}
    for year in history.seasons():
        for row in as_dicts(history.season_table(year, "teams")):
            codes |= {row["bbref"], row["team"], row["retro"]}
    return frozenset(codes)


def _by_code(word: str, teams: Sequence[Team]) -> list[Team]:
    for system in range(_CODE_SYSTEMS):
        if coded := [team for team in teams if folded(team.codes[system]) == word]:
            return coded
    return []


def _runs_of_words(name: str) -> set[str]:
    """Every unbroken part of a name, folded: red, sox and redsox."""
    words = [folded(word) for word in re.split(r"[ /-]+", name)]
    return {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}


def _likeness(word: str, team: Team) -> float:
    spellings = (*team.codes, team.name, team.nickname, team.city)
    return max(SequenceMatcher(None, word[:60], folded(spelling)).ratio() for spelling in spellings if spelling)


def _with_codes(teams: Sequence[Team]) -> str:
    return listed((f"{team.id} ({team.name})" for team in teams), "or")
