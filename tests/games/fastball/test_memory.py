"""A game may stay open while any number of clubs come and go."""

import gc
import weakref
from dataclasses import replace

from kitgen.baseball.teams import Entry
from kitgen.inputs.history import scheduled_leagues
from tests.games.fastball.clubs import fastball


def test_an_open_game_lets_go_of_a_player_who_was_rated_against_a_league_that_it_keeps(quick_collections):
    game = fastball()
    league = scheduled_leagues(1908)[0]
    team = league.teams[0]
    visitor = replace(team.batters[0], name="Passing Through")
    game.rater.rate_player(visitor, Entry(team, league))

    still_held = weakref.ref(visitor)
    del visitor
    gc.collect()
    assert still_held() is None
