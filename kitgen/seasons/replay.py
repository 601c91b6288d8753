"""Rolls a whole season under the full rules, and keeps the books."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache

from kitgen.baseball.players import Batter, Pitcher
from kitgen.baseball.teams import League, Team
from kitgen.engine.ballgame import Ballgame, Club
from kitgen.engine.chance import seeded
from kitgen.engine.routes import Routes
from kitgen.engine.unwatched import Unwatched
from kitgen.seasons.rated import RatedSeason

Counts = defaultdict[str, int]


def no_counts() -> Counts:
    return defaultdict(int)


@dataclass
class Record:
    """One club's totals over every replay, under a team file's keys."""

    team: Team
    totals: Counts = field(default_factory=no_counts)
    """g, w, l, r and ra; and h, hr and e, where the game counts them."""
    batting: dict[Batter, Counts] = field(default_factory=lambda: defaultdict(no_counts))
    pitching: dict[Pitcher, Counts] = field(default_factory=lambda: defaultdict(no_counts))
    margins: list[int] = field(default_factory=list)
    """Its wins less its losses in each replay."""

    def total(self, key: str) -> int:
        return self.totals[key] + sum(line[key] for line in self.batting.values())

    def per_game(self, key: str) -> float:
        """A club's runs are its own total, since not every game credits a run to a batter."""
        if key in ("r", "w", "l", "ra"):
            return self.totals[key] / self.totals["g"]
        return self.total(key) / self.totals["g"]


@dataclass(frozen=True)
class Replay:
    season: RatedSeason
    times: int
    records: dict[Team, Record]

    def of(self, league: League) -> list[Record]:
        return [self.records[team] for team in league.teams if team in self.records]

    def per_game(self, league: League, key: str) -> float:
        """For one side: `per_game(league, "r")` stands beside `league.team_stat("runs_per_game")`."""
        records = self.of(league)
        games = sum(record.totals["g"] for record in records)
        return sum(record.per_game(key) * record.totals["g"] for record in records) / games


def blank_records(season: RatedSeason) -> dict[Team, Record]:
    return {entry.team: Record(entry.team) for entry in season.schedule.entries}


def replay(
    season: RatedSeason,
    times: int = 1,
    seed: int = 0,
    on_game: Callable[[Ballgame], None] | None = None,
) -> Replay:
    """Each replay has dice of its own, so the first of ten is the same season as a single one."""
    records = blank_records(season)
    roll_into(records, season, range(times), seed, on_game)
    return Replay(season, times, records)


def roll_into(
    records: Mapping[Team, Record],
    season: RatedSeason,
    numbers: range,
    seed: int,
    on_game: Callable[[Ballgame], None] | None = None,
) -> None:
    """Adds the replays that have these numbers, which count from 0, to the clubs' records."""
    # A game may rate a team as a changed copy, as one does that lets everybody bat.
    as_rated = {season.rated[team].team: record for team, record in records.items()}
    days = [
        (game.occasion.day.toordinal(), season.game_for(game), season.sides(game)) for game in season.schedule.games
    ]
    routes = cache(Routes)
    for number in numbers:
        throw, carry_over = seeded(f"{seed} {number}"), season.game.frame.carry_over()
        for record in records.values():
            record.margins.append(0)
        for day, game, (away, home) in days:
            chance = Unwatched(routes(game.rules), throw)
            played = game.frame.play(carry_over.ready(away, day), carry_over.ready(home, day), chance)
            carry_over.record(played, day)
            _enter(as_rated[away.rated.team], played.away, played.home)
            _enter(as_rated[home.rated.team], played.home, played.away)
            if on_game:
                on_game(played)


def _enter(record: Record, club: Club, opponent: Club) -> None:
    won, lost = club.runs > opponent.runs, club.runs < opponent.runs
    record.margins[-1] += won - lost
    add_line(record.totals, club.totals)
    add_line(record.totals, {"g": 1, "w": won, "l": lost, "r": club.runs, "ra": opponent.runs})
    for batter, line in club.batting.items():
        add_line(record.batting[batter], line)
    for pitcher, line in club.pitching.items():
        add_line(record.pitching[pitcher], line)
        record.pitching[pitcher]["g"] += 1
    record.pitching[club.side.starter]["gs"] += 1


def add_line(totals: Counts, line: Mapping[str, int]) -> None:
    for key, count in line.items():
        totals[key] += count
