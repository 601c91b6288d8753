"""A season rolled by the computer, with its standings and leaders beside the real ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import count, pairwise

from kitgen.baseball.teams import League, Team
from kitgen.errors import KitgenError
from kitgen.seasons.leaders import Leader, Leaders, league_leaders
from kitgen.seasons.packet.standings import by_division
from kitgen.seasons.rated import RatedSeason
from kitgen.seasons.replay import Record, Replay, blank_records, roll_into
from kitgen.seasons.tallies import Tally, added_up, tally_of
from kitgen.service.progress import Progress, quietly
from kitgen.service.results import Result, without_repeats
from kitgen.service.seasons.processes import Task, side_by_side
from kitgen.service.seasons.request import SeasonRequest
from kitgen.service.seasons.years import each_season, open_season, year_by_year

MOST_TIMES = 10_000
_REAL_STATISTICS = {
    "games": "g",
    "wins": "w",
    "losses": "l",
    "runs": "r",
    "runs_allowed": "ra",
    "hits": "h",
    "home_runs": "hr",
    "errors": "e",
}


@dataclass(frozen=True)
class Standing(Result):
    """Totals over every time that the season was played. An event that the game lacks is None."""

    id: str
    name: str
    league: str
    division: str | None
    games: int
    wins: int
    losses: int
    runs: int
    runs_allowed: int
    hits: int | None
    home_runs: int | None
    errors: int | None
    first_places: int
    real: Mapping[str, int | None]
    """The real season's figures, by the same names."""


@dataclass(frozen=True)
class LeadingPlayer(Result):
    name: str
    team: str
    replayed: float | None
    real: float | None


@dataclass(frozen=True)
class Leaderboard(Result):
    statistic: str
    role: str
    title: str
    places: int
    """Decimal places."""
    replayed: Sequence[LeadingPlayer]
    real: Sequence[LeadingPlayer]


@dataclass(frozen=True)
class ReplayedLeague(Result):
    id: str
    name: str
    runs_per_game: float
    real_runs_per_game: float | None
    leaders: Sequence[Leaderboard]


@dataclass(frozen=True)
class Replayed(Result):
    game: str
    seed: int
    times: int
    schedule: str
    teams: Sequence[Standing]
    leagues: Sequence[ReplayedLeague]
    credits: Sequence[str]
    notes: Sequence[str]


def replay_seasons(request: SeasonRequest, times: int = 1, progress: Progress = quietly, cores: int = 1) -> Replayed:
    """More `cores` start other processes, which share out a range of seasons, or the replays of one."""
    if times < 1:
        raise KitgenError(f"times is {times}. Replay the season at least once.", field="times")
    years = year_by_year(request)
    cores_for_each = cores if len(years) == 1 else 1
    seasons = list(each_season(partial(_replay_one, times, cores_for_each), years, progress, cores))
    return replace(
        seasons[0],
        teams=[team for season in seasons for team in season.teams],
        leagues=[league for season in seasons for league in season.leagues],
        notes=without_repeats(note for season in seasons for note in season.notes),
    )


@dataclass
class _Replays:
    """One season's replays, in a batch for each core."""

    request: SeasonRequest
    times: int
    cores: int

    @property
    def batches(self) -> int:
        return min(self.cores, self.times)

    @cached_property
    def season(self) -> RatedSeason:
        return open_season(self.request, self.cores)

    def tasks(self) -> list[Task[list[Tally]]]:
        edges = [self.times * batch // self.batches for batch in range(self.batches + 1)]
        batches = [range(first, end) for first, end in pairwise(edges)]
        return [Task(partial(self._roll, numbers), self._games_in(numbers)) for numbers in batches]

    def _games_in(self, numbers: range) -> int:
        return len(numbers) * len(self.season.schedule.games)

    def _roll(self, numbers: range, progress: Progress) -> list[Tally]:
        played, total = count(1), self._games_in(numbers)
        records = blank_records(self.season)
        roll_into(records, self.season, numbers, self.request.seed, lambda game: progress(next(played), total))
        return [tally_of(record) for record in records.values()]


def _replay_one(times: int, cores: int, request: SeasonRequest, progress: Progress) -> Replayed:
    replays = _Replays(request, times, cores)
    batches = side_by_side(replays.tasks, progress, replays.batches)
    season = replays.season
    rolled = added_up(season, times, batches)
    return Replayed(
        game=season.game.rules.title,
        seed=request.seed,
        times=times,
        schedule=season.schedule.source,
        teams=[team for league in season.leagues for team in _standings(rolled, league)],
        leagues=[_league(rolled, league) for league in season.leagues],
        credits=season.credits,
        notes=season.notes,
    )


def _standings(rolled: Replay, league: League) -> list[Standing]:
    frame = rolled.season.game.frame
    counted = [key for key in ("h", "hr", "e") if key in frame.TOTALS and frame.counts(key)]
    standings = []
    for division, members in by_division([record.team for record in rolled.of(league)]).items():
        records = [rolled.records[team] for team in members]
        records.sort(key=lambda record: record.totals["l"] - record.totals["w"])
        for record in records:
            events = {key: record.total(key) for key in counted}
            standing = Standing(
                id=record.team.id,
                name=record.team.name,
                league=league.id,
                division=division or None,
                games=record.totals["g"],
                wins=record.totals["w"],
                losses=record.totals["l"],
                runs=record.totals["r"],
                runs_allowed=record.totals["ra"],
                hits=events.get("h"),
                home_runs=events.get("hr"),
                errors=events.get("e"),
                first_places=_first_places(record, records),
                real=_real_figures(record.team),
            )
            standings.append(standing)
    return standings


def _real_figures(team: Team) -> dict[str, int | None]:
    figures: dict[str, int | None] = dict.fromkeys(_REAL_STATISTICS)
    for name, key in _REAL_STATISTICS.items():
        if key in team.recorded_stats:
            figures[name] = int(team.recorded_stats[key])
    return figures


def _first_places(record: Record, rivals: list[Record]) -> int:
    """A tie for first counts for each club in it."""
    firsts = 0
    for time, margin in enumerate(record.margins):
        if margin == max(rival.margins[time] for rival in rivals):
            firsts += 1
    return firsts


def _league(rolled: Replay, league: League) -> ReplayedLeague:
    real = league.team_stat("runs_per_game")
    return ReplayedLeague(
        id=league.id,
        name=league.title,
        runs_per_game=rolled.per_game(league, "r"),
        real_runs_per_game=None if real is None else float(real),
        leaders=[_leaderboard(leaders) for leaders in league_leaders(rolled.of(league), rolled.times)],
    )


def _leaderboard(leaders: Leaders) -> Leaderboard:
    category = leaders.category
    replayed, real = _players(leaders.replayed), _players(leaders.real)
    return Leaderboard(category.key, category.role, category.title, category.places, replayed, real)


def _players(leaders: Sequence[Leader]) -> list[LeadingPlayer]:
    return [LeadingPlayer(leader.name, leader.clubs, leader.replayed, leader.real) for leader in leaders]
