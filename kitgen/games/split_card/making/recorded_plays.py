"""Every fielder's plays in a bundled season.

They come straight from the season's rows, since making its clubs would take several times as long.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from kitgen.baseball.stats import PITCHING, add_up
from kitgen.games.split_card.making.plays_made import Defence, Fielder, PlaysByMan, UsualPlays, add_plays
from kitgen.inputs.history import season_table, seasons
from kitgen.inputs.history_files import as_dicts
from kitgen.inputs.lahman.records import PlayerSeason, records_by_club

_TABLES = ("people", "batting", "pitching", "appearances", "fielding")
_handed_over: dict[int, PlaysByMan] = {}


@lru_cache(maxsize=24)
def plays_of_season(year: int) -> PlaysByMan:
    return _handed_over.pop(year, None) or _read(year)


def read_plays(years: Iterable[int]) -> dict[int, PlaysByMan]:
    return {year: plays_of_season(year) for year in years}


def hand_over(plays: Mapping[int, PlaysByMan]) -> None:
    """Takes the seasons that another process has read, so that this one need not."""
    _handed_over.clear()
    _handed_over.update(plays)


def _read(year: int) -> PlaysByMan:
    if year not in seasons():
        return {}
    records = records_by_club({table: season_table(year, table) for table in _TABLES})
    leagues = defaultdict(list)
    for club in as_dicts(season_table(year, "teams")):
        if club["team"] in records:
            leagues[club["league"]].append(_recorded_defence(records[club["team"]]))
    plays: PlaysByMan = {}
    for clubs in leagues.values():
        for key, more in UsualPlays(clubs).of_the_league().items():
            add_plays(plays, key, more)
    return plays


def _recorded_defence(club: Sequence[PlayerSeason]) -> Defence:
    fielders = [Fielder(man.person["id"], _with_innings_pitched(man), man.games_at, man.batting) for man in club]
    staff = add_up((man.pitching for man in club), PITCHING)
    return Defence(fielders, staff, whole=True)


def _with_innings_pitched(man: PlayerSeason) -> dict[str, dict[str, int]]:
    """A pitcher's time in the field is always known."""
    if "P" not in man.fielding:
        return man.fielding
    return {**man.fielding, "P": {**man.fielding["P"], "outs": man.pitching.get("outs", 0)}}
