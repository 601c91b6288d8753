"""The bundled history forgets seasons, but never makes a second copy of a club that is in use."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from kitgen.inputs import history
from kitgen.inputs.lookup import find_teams

pytestmark = pytest.mark.usefixtures("quick_collections")


def read_other_seasons():
    for year in range(1876, 1876 + history.SEASONS_KEPT):
        history.season_leagues(year)
    gc.collect()


def test_a_season_that_nobody_holds_is_freed():
    league = weakref.ref(history.bundled_league("1873-NA"))
    player = weakref.ref(league().teams[0].batters[0])
    read_other_seasons()
    assert (league(), player()) == (None, None)


def test_a_league_in_use_outlives_its_season():
    league, majors = history.bundled_league("1874-NA"), history.bundled_league("1874")
    read_other_seasons()
    assert history.bundled_league("1874-NA") is league
    assert history.bundled_league("1874") is majors


def test_a_club_in_use_is_still_a_member_of_its_league():
    club = find_teams(["1875-BOS"])[0].team
    read_other_seasons()
    entry = find_teams(["1875-BOS"])[0]
    assert entry.team is club
    assert club in entry.league.teams


def test_threads_that_read_one_season_get_one_league():
    read_other_seasons()
    with ThreadPoolExecutor(4) as threads:
        leagues = list(threads.map(history.bundled_league, ["1889-NL"] * 8))
    assert len(set(leagues)) == 1
