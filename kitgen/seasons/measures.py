"""A game's season beside the real one, figure by figure."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from kitgen.baseball.stats import BATTING, PITCHING, TEAM, add_up, format_number
from kitgen.engine.ballgame import Ballgame, Club
from kitgen.seasons.rated import RatedSeason
from kitgen.seasons.replay import Replay, blank_records, roll_into

Tallies = Mapping[str, float]
"""Counts under a team file's keys, for one side of one game or for a whole season."""
Progress = Callable[[int, int], None]
"""Is told how much is done, and how much there is. For the layers that may not import the service's."""

USUAL_GAMES = 2400
"""About one modern season, which puts runs a game within about 1% (one standard error)."""


@dataclass(frozen=True)
class Ratio:
    label: str
    places: int
    top: Mapping[str, int]
    bottom: Mapping[str, int]

    def parts(self, line: Tallies) -> tuple[float, float]:
        top = sum(weight * line.get(key, 0) for key, weight in self.top.items())
        return top, sum(weight * line.get(key, 0) for key, weight in self.bottom.items())

    def of(self, line: Tallies) -> float | None:
        top, bottom = self.parts(line)
        return top / bottom if bottom else None


RATIOS = {
    "runs_per_game": Ratio("Runs a game", 2, {"r": 1}, {"g": 1}),
    "runs_per_inning": Ratio("Runs an inning", 3, {"r": 3}, {"outs": 1}),
    "avg": Ratio("Batting average", 3, {"h": 1}, {"ab": 1}),
    "obp": Ratio("On-base percentage", 3, {"on": 1}, {"chances": 1}),
    "slg": Ratio("Slugging percentage", 3, {"h": 1, "2b": 1, "3b": 2, "hr": 3}, {"ab": 1}),
    "hits_per_game": Ratio("Hits a game", 2, {"h": 1}, {"g": 1}),
    "hr_per_game": Ratio("Home runs a game", 2, {"hr": 1}, {"g": 1}),
    "errors_per_game": Ratio("Errors a game", 2, {"e": 1}, {"g": 1}),
}
# The event that a game must count for each ratio to mean anything.
_NEEDS = {"avg": "h", "slg": "h", "hits_per_game": "h", "hr_per_game": "hr", "errors_per_game": "e"}


@dataclass(frozen=True)
class Measure:
    key: str
    game: float
    error: float
    """One standard error; zero if the figure is exact."""
    real: float | None

    @property
    def label(self) -> str:
        return RATIOS[self.key].label

    def shown(self, value: float | None) -> str:
        return format_number(value, RATIOS[self.key].places)

    @property
    def margin(self) -> str:
        """Two standard errors: nineteen runs in twenty fall within it."""
        if not self.error:
            return "exact"
        return f"± {self.shown(2 * self.error)}"


def with_on_base(line: Mapping[str, float] | Mapping[str, int]) -> dict[str, float]:
    """Adds times on base and the chances to get there. A game that has no at-bats counts `on` and `pa` itself."""
    full: dict[str, float] = dict(line)
    free = full.get("bb", 0) + full.get("hbp", 0)
    if full.get("ab"):
        return full | {"on": full.get("h", 0) + free, "chances": full["ab"] + free + full.get("sf", 0)}
    return full | {"on": full.get("on", free), "chances": full.get("pa", 0)}


@dataclass(frozen=True)
class Trial:
    """Seasons that the engine has played."""

    replay: Replay
    lines: Sequence[Tallies]
    """One for each side in each game."""
    innings: Counter[int]
    """How many half-innings had each number of runs."""

    @property
    def games(self) -> int:
        return len(self.lines) // 2

    def measure(self, key: str, real: Tallies) -> Measure | None:
        """None if this game has no such event. The error is that of a ratio of sums over independent games."""
        ratio, frame = RATIOS[key], self.replay.season.game.frame
        if key in _NEEDS and not (_NEEDS[key] in frame.TOTALS and frame.counts(_NEEDS[key])):
            return None
        parts = [ratio.parts(line) for line in self.lines]
        total = sum(bottom for _, bottom in parts)
        if not total:
            return None
        value = sum(top for top, _ in parts) / total
        error = sqrt(sum((top - value * bottom) ** 2 for top, bottom in parts)) / total
        return Measure(key, value, error, ratio.of(real) or None)


def real_line(season: RatedSeason) -> Tallies:
    leagues = season.leagues
    batting = add_up((league.batting for league in leagues), BATTING)
    teams = add_up((league.totals for league in leagues), TEAM)
    outs = add_up((league.pitching for league in leagues), PITCHING).get("outs", 0)
    line = {**batting, "g": 0, "r": 0, **teams, "outs": outs}
    return with_on_base({key: float(value) for key, value in line.items()})


def run_trial(season: RatedSeason, seed: int, games: int = USUAL_GAMES, progress: Progress | None = None) -> Trial:
    """Plays whole seasons, as many as come nearest to `games`."""
    unplayed = Trial(Replay(season, 0, blank_records(season)), [], Counter())
    return played_on(unplayed, seed, games, progress)


def played_on(trial: Trial, seed: int, games: int, progress: Progress | None = None) -> Trial:
    """The trial as if it had been run for so many games. The shorter one shares its records, so keep only this."""
    season, records = trial.replay.season, trial.replay.records
    scheduled = len(season.schedule.games)
    times = max(ceil(games / scheduled - 0.5), 1)
    lines, innings = list(trial.lines), trial.innings.copy()

    def on_game(game: Ballgame) -> None:
        lines.extend((_side_line(game.away, game.home), _side_line(game.home, game.away)))
        innings.update(game.away.innings + game.home.innings)
        if progress:
            progress(len(lines) // 2, times * scheduled)

    roll_into(records, season, range(trial.replay.times, times), seed, on_game)
    return Trial(Replay(season, times, records), lines, innings)


def _side_line(club: Club, opponent: Club) -> Tallies:
    line: dict[str, int] = dict(club.totals)
    for batting in club.batting.values():
        for key, count in batting.items():
            line[key] = line.get(key, 0) + count
    outs = sum(pitching["outs"] for pitching in opponent.pitching.values())
    return with_on_base(line | {"g": 1, "r": club.runs, "outs": outs})
