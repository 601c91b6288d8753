"""How like real baseball a game is: its levels, and whether teams and players keep their order and spread."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import StatisticsError, correlation, fmean, pvariance

from kitgen.audit.batters import BatterRow, Batters, regular_batters
from kitgen.audit.findings import Finding
from kitgen.baseball.stats import scoreless_share
from kitgen.seasons.measures import RATIOS, Measure, Tallies, Trial, real_line

_LEVEL_TOLERANCE = 0.10
_SPREAD_RANGE = (0.6, 1.6)
_WEAK_ORDER = 0.5
_WORST_SHOWN = 8
_FEWEST_TO_RANK = 4


@dataclass(frozen=True)
class RealAndGame:
    """One team's or batter's figure, as it really was and as the game has it."""

    name: str
    real: float
    game: float
    error: float


@dataclass(frozen=True)
class KeptOrder:
    """How well teams or batters keep their real order and spread."""

    key: str
    label: str
    points: Sequence[RealAndGame]
    correlation: float
    spread: float
    """The game's standard deviation over the real one, once the luck of the replay is taken out."""
    exact: bool


@dataclass(frozen=True)
class Realism:
    season: str
    games: int
    measures: dict[str, Measure]
    rankings: Sequence[KeptOrder]
    statistic: str
    worst: Sequence[BatterRow]
    """The batters who stand furthest from their real place in the league."""
    inflation: float
    """The regulars' average figure in the game, over their real one."""
    innings: Sequence[float]
    real_innings: Sequence[float]
    scores: Sequence[float]
    credits: Sequence[str]


def measures_of(trial: Trial, real: Tallies, batters: Batters) -> dict[str, Measure]:
    found = {key: measure for key in RATIOS if (measure := trial.measure(key, real))}
    for key in ("avg", "obp", "slg"):
        if key in found and batters.exact_league and (exact := RATIOS[key].of(batters.exact_league)) is not None:
            found[key] = replace(found[key], game=exact, error=0)
    return found


def realism_of(name: str, trial: Trial) -> Realism:
    season, batters = trial.replay.season, regular_batters(trial)
    real = real_line(season)
    measures = measures_of(trial, real, batters)
    points = [RealAndGame(row.name, row.real, row.game, row.error) for row in batters.rows]
    rankings = [*_team_rankings(trial), _ranking("batters", f"Batters’ {batters.statistic}", points)]
    inflation = sum(row.game for row in batters.rows) / (sum(row.real for row in batters.rows) or 1)
    scores = [int(line["r"]) for line in trial.lines]
    return Realism(
        season=name,
        games=trial.games,
        measures=measures,
        rankings=[ranking for ranking in rankings if ranking],
        statistic=batters.statistic,
        worst=_worst(batters.rows, inflation),
        inflation=inflation,
        innings=[trial.innings[runs] / trial.innings.total() for runs in range(max(trial.innings) + 1)],
        real_innings=_usual_innings(RATIOS["runs_per_inning"].of(real) or 0),
        scores=[scores.count(runs) / len(scores) for runs in range(max(scores) + 1)],
        credits=season.credits,
    )


def _usual_innings(mean: float) -> list[float]:
    """The chance of each number of runs in a real inning, by Tango's curve."""
    if not mean:
        return []
    scoreless = scoreless_share(mean)
    onward = 1 - (1 - scoreless) / mean
    return [scoreless, *((1 - scoreless) * (1 - onward) * onward**runs for runs in range(30))]


def _team_rankings(trial: Trial) -> Iterator[KeptOrder | None]:
    variance = pvariance([line["r"] for line in trial.lines])
    for key, label, total, each in (
        ("runs_scored", "Teams’ runs scored", "r", variance),
        ("runs_allowed", "Teams’ runs allowed", "ra", variance),
        ("wins", "Teams’ winning share", "w", 0.25),
    ):
        points = [
            RealAndGame(team.short, float(real / games), record.per_game(total), sqrt(each / record.totals["g"]))
            for team, record in trial.replay.records.items()
            if (real := team.stat(total)) is not None and (games := team.stat("g"))
        ]
        yield _ranking(key, label, points)


def _ranking(key: str, label: str, points: Sequence[RealAndGame]) -> KeptOrder | None:
    reals, games = [point.real for point in points], [point.game for point in points]
    if len(points) < _FEWEST_TO_RANK or not pvariance(reals):
        return None
    try:
        order = correlation(reals, games)
    except StatisticsError:  # The game treats them all alike.
        order = 0
    luck = fmean(point.error**2 for point in points)
    spread = sqrt(max(pvariance(games) - luck, 0) / pvariance(reals))
    return KeptOrder(key, label, points, correlation=order, spread=spread, exact=not luck)


def _worst(rows: Sequence[BatterRow], inflation: float) -> list[BatterRow]:
    """A gap that the dice could explain does not count against the game."""
    gaps = {row: abs(row.game - row.real * inflation) - 2 * row.error for row in rows}
    return sorted((row for row in rows if gaps[row] > 0), key=gaps.__getitem__, reverse=True)[:_WORST_SHOWN]


def against_real(measure: Measure) -> str:
    """About twice the real 4.79."""
    ratio, real = measure.game / (measure.real or 1), measure.shown(measure.real)
    if abs(ratio - 2) < 0.3:
        return f"about twice the real {real} ({ratio:.1f} times)"
    if ratio > 1.7:
        return f"{ratio:.1f} times the real {real}"
    gap = abs(ratio - 1)
    side = "above" if ratio >= 1 else "below"
    if gap > 0.1:
        return f"{gap:.0%} {side} the real {real}"
    return f"{gap:.1%} {side} the real {real}"


def warnings(realism: Realism) -> Iterator[Finding]:
    for measure in realism.measures.values():
        gap = abs(measure.game - (measure.real or measure.game)) - 2 * measure.error
        if measure.key != "runs_per_inning" and gap > _LEVEL_TOLERANCE * (measure.real or 1):
            fit = " A fit can tune the charts to it." if measure.key == "runs_per_game" else ""
            text = f"{measure.label} in {realism.season}: {measure.shown(measure.game)}, {against_real(measure)}.{fit}"
            yield Finding("realism", text)
    for ranking in realism.rankings:
        if not _SPREAD_RANGE[0] <= ranking.spread <= _SPREAD_RANGE[1]:
            yield Finding("realism", f"{ranking.label}: spread {ranking.spread:.1f} times as widely as in life.")
        if ranking.correlation < _WEAK_ORDER:
            text = f"{ranking.label}: the real order is not well kept (correlation {ranking.correlation:.2f})."
            yield Finding("realism", text)
