"""Rates a team with its league's card maker, and notes what the cards could not capture."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, ClassVar

from kitgen.baseball.players import Player
from kitgen.baseball.teams import Entry, League
from kitgen.engine.rater import LEAGUES_KEPT, Groundwork, Rater
from kitgen.games.split_card.frame import SplitCardFrame
from kitgen.games.split_card.making.lines import EVENT_WORDS, FULL_SEASON
from kitgen.games.split_card.making.maker import CardMaker
from kitgen.games.split_card.making.norms import Norms, yardstick
from kitgen.games.split_card.making.platoon import Platoon
from kitgen.games.split_card.making.ranges import seasons_around
from kitgen.games.split_card.making.recorded_plays import hand_over, read_plays
from kitgen.games.split_card.sections import CardMakerSpec
from kitgen.games.split_card.squads import backup_note
from kitgen.rules.rated import Rated, RatedTeam
from kitgen.rules.rating_methods import rate
from kitgen.wording import listed


class SplitCardRater(Rater[SplitCardFrame]):
    TUNABLE: ClassVar[bool] = False
    AIMS_AT_RUNS: ClassVar[bool] = True
    KEPT_KINDS: ClassVar[Mapping[str, type]] = {"platoon": Platoon}

    def __init__(self, frame: SplitCardFrame) -> None:
        super().__init__(frame)
        self.maker: Callable[[League], CardMaker] = lru_cache(LEAGUES_KEPT)(self._new_maker)

    def _new_maker(self, league: League) -> CardMaker:
        measure = yardstick(league)
        if measure is not league:
            return self.maker(measure)
        return CardMaker(Norms(self.frame, league))

    def rate_player(self, player: Player, entry: Entry) -> Rated:
        return rate(player, entry.league, self.rules, self.maker(entry.league).rate(player, entry.team))

    def rate_team(self, entry: Entry) -> Rated:
        return rate(entry.team, entry.league, self.rules, Rated({"gloves": self.maker(entry.league).norms.field}))

    def rate(self, entry: Entry) -> RatedTeam:
        rated = super().rate(entry)
        return replace(rated, rater=rated.of, noter=partial(self._notes, rated))

    def groundwork(self, leagues: Sequence[League]) -> Groundwork | None:
        spec = self.rules.section("card_maker", CardMakerSpec).range
        years = {year for league in leagues if league.year for year, _ in seasons_around(league.year, spec)}
        if not years:
            return None
        return Groundwork(partial(read_plays, years), hand_over)

    def _notes(self, rated: RatedTeam) -> Iterator[str]:
        maker = self.maker(rated.league)
        if maker.norms.league is not rated.league:
            yield f"its league has too few counts to average, so its cards are made for the {maker.norms.league.title}."
        for player in (*rated.roster.batters, *rated.roster.pitchers):
            if player.season or player.real_stats or not maker.is_regular(player):
                continue
            if misses := maker.misses(player, rated.facts(player)):
                errors = listed(f"{error:+.0f} {EVENT_WORDS[event]}" for event, error in misses.items())
                yield f"{player.name}’s card is off the real season by {errors} in {FULL_SEASON} plate appearances."
        regulations = self.frame.regulations
        is_held_to_it = regulations.backups.required and not rated.team.own_level
        if is_held_to_it and (note := backup_note(rated, self.frame.active(rated), regulations)):
            yield note

    def scoring_miss(self, league: League) -> float | None:
        norms = self.maker(league).norms
        if norms.league is not league:
            return None
        return norms.pace.miss

    def league_ratings(self, league: League) -> Mapping[str, Any]:
        return {"pace": self.maker(league).norms.pace.setting}
