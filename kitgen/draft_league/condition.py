"""Who is rested and who is hurt. A league's log and a replayed season both drive this one value."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, TypeVar

from kitgen.baseball.players import Outing
from kitgen.draft_league.rules import LeagueRules, RestRules
from kitgen.wording import counted

Who = TypeVar("Who", bound=Hashable)


@dataclass(frozen=True)
class Bar:
    """Why a player may not do something in the next game, and for how many games that holds."""

    rule: str
    why: str
    games: int


class PlayerCondition(NamedTuple):
    """One player between games. Waits count down in his team's games, so they go with him in a trade."""

    out: int = 0
    """Games still to miss through injury."""
    keeps_turn: bool = False
    """His injury is too short to cost him a start."""
    start_to_start: int = 0
    start_to_relief: int = 0
    relief_to_start: int = 0
    games_running: int = 0
    short_start: bool = False
    """He has pitched emergency relief since his last start, so the next one is cut short."""

    def bar_to_playing(self) -> Bar | None:
        if not self.out:
            return None
        return Bar("injury-time", f"is injured for {counted(self.out, 'more game')}", self.out)

    def bar_to_starting(self) -> Bar | None:
        bars = []
        if not self.keeps_turn:
            bars.append(self._bar_to_pitching())
        bars.append(_rest("starter-rest", self.start_to_start, "a start"))
        bars.append(_rest("relief-to-start", self.relief_to_start, "relief"))
        return _longest(*bars)

    def bar_to_relieving(self, rules: LeagueRules, emergency: bool = False) -> Bar | None:
        bars = [self._bar_to_pitching()]
        if not emergency:
            bars.append(_rest("starter-rest", self.start_to_relief, "a start"))
        if self.games_running >= rules.rest.games_running:
            bars.append(Bar("relief-games", f"has pitched in {counted(self.games_running, 'game')} running", 1))
        return _longest(*bars)

    def after_game(
        self, rules: LeagueRules, outing: Outing | None = None, injury: int | None = None
    ) -> "PlayerCondition":
        """One game later. `outing` is None unless he faced a batter. `injury` is the games he will miss."""
        now = _one_game_on(self)
        if outing:
            now = now._after_pitching(outing, rules.rest, games_running=self.games_running + 1)
        if not injury or injury <= now.out:
            return now
        starter = outing in ("start", "emergency")
        if starter and injury > rules.injuries.starter_keeps_turn:
            # He starts as soon as the injury ends, even where a house rule asks for longer rest.
            return now._replace(out=injury, keeps_turn=False, start_to_start=min(now.start_to_start, injury))
        return now._replace(out=injury, keeps_turn=starter)

    def _after_pitching(self, outing: Outing, rest: RestRules, games_running: int) -> "PlayerCondition":
        if outing == "start":
            return self._replace(
                start_to_start=rest.between_starts, start_to_relief=rest.start_to_relief, short_start=False
            )
        if outing == "relief":
            return self._replace(relief_to_start=rest.relief_to_start, games_running=games_running)
        return self._replace(games_running=games_running, short_start=True)

    def _bar_to_pitching(self) -> Bar | None:
        bar = self.bar_to_playing()
        return bar and replace(bar, rule="pitcher-injury")


FRESH = PlayerCondition()


@lru_cache(maxsize=1024)
def _one_game_on(condition: PlayerCondition) -> PlayerCondition:
    """As he would be had he sat the game out."""
    return PlayerCondition(
        out=max(0, condition.out - 1),
        keeps_turn=condition.keeps_turn and condition.out > 1,
        start_to_start=max(0, condition.start_to_start - 1),
        start_to_relief=max(0, condition.start_to_relief - 1),
        relief_to_start=max(0, condition.relief_to_start - 1),
        short_start=condition.short_start,
    )


def after_game(
    conditions: Mapping[Who, PlayerCondition],
    rules: LeagueRules,
    outings: Mapping[Who, Outing],
    injuries: Mapping[Who, int],
) -> dict[Who, PlayerCondition]:
    """One team's conditions after one more game. Whoever is left out is `FRESH`, so a season starts from `{}`."""
    after = {who: _one_game_on(condition) for who, condition in conditions.items()}
    for who in (*outings, *injuries):
        after[who] = conditions.get(who, FRESH).after_game(rules, outings.get(who), injuries.get(who))
    return {who: condition for who, condition in after.items() if condition != FRESH}


def _rest(rule: str, games: int, after: str) -> Bar | None:
    if not games:
        return None
    return Bar(rule, f"needs {counted(games, 'more game')} of rest after {after}", games)


def _longest(*bars: Bar | None) -> Bar | None:
    return max((bar for bar in bars if bar), key=lambda bar: bar.games, default=None)
