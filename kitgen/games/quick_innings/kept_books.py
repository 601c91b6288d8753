"""Keeps the books that were fitted lately, for every open game that plays by the same rules.

A book takes a second or more to fit, and a designer who changes only the prose or the colours has a new game each time.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from kitgen.baseball.teams import Entry, League
from kitgen.engine.rater import LEAGUES_KEPT, Overlay
from kitgen.games.quick_innings.books import fit_book, own_charts
from kitgen.rules.rated import RatedTeam
from kitgen.rules.ruleset import Ruleset

_NOT_PLAYED = ("name", "title", "tagline", "extends", "include", "look", "kit", "booklet")
"""The sections that make no difference to a rating or a roll."""


@dataclass(frozen=True)
class _Fitting:
    """Two that are equal give the same book."""

    league: League
    rules_of_play: str
    rules: Ruleset = field(compare=False)
    rate: Callable[[Entry], RatedTeam] = field(compare=False)


def league_book(rules: Ruleset, league: League, rate: Callable[[Entry], RatedTeam]) -> Overlay | None:
    """A user's own league is never shared, since its files may give each game ratings under that game's name."""
    fitting = _Fitting(league, _rules_of_play(rules), rules, rate)
    if league.bundled:
        return _kept_book(fitting)
    return _book(fitting)


def _rules_of_play(rules: Ruleset) -> str:
    sections = {key: value for key, value in rules.source.tree.items() if key not in _NOT_PLAYED}
    return json.dumps([sections, sorted(rules.settings.items()), sorted(own_charts(rules))])


def _book(fitting: _Fitting) -> Overlay | None:
    league = fitting.league
    return fit_book(fitting.rules, [league], fitting.rate, league.title, league.id)


_kept_book = lru_cache(LEAGUES_KEPT)(_book)
