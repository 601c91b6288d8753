"""Each club's chance of winning a tournament, as it stands.

The odds of single games are worked out on the first day, and kept. A knock-out's chances follow from them exactly.
A round robin's are counted over many seeded runs, since its endings are too many to list.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations, product
from random import Random

from kitgen.scorebook.book import Scorebook
from kitgen.scorebook.bracket import Series, all_series, champion, visitors_and_hosts
from kitgen.scorebook.kept import Kept
from kitgen.scorebook.sides import ROTATION, in_rotation
from kitgen.scorebook.standings import records
from kitgen.scorebook.values import SeriesPlan
from kitgen.seasons.measures import Progress

Matchup = tuple[str, str, int]
"""The visitors, the hosts, and the place in the rotations."""
Chances = dict[str, float]

MOST_SOLVED = 120
"""With more match-ups than this, each club is solved against one yardstick, and the rest follows by log5."""
_MOST_RUNS = 10_000
_GAMES_IN_ALL_RUNS = 1_000_000
_NEVER_SURE = 1e-6


def keep_game_odds(book: Scorebook, progress: Progress) -> None:
    kept = Kept(book)
    wanted = list(dict.fromkeys(_matchups(book)))
    estimated = len(wanted) > MOST_SOLVED
    yardstick = book.contest.clubs[0].id
    to_solve = wanted
    if estimated:
        to_solve = [(club, yardstick, turn) for club in book.clubs for turn in sorted({each[2] for each in wanted})]
    odds = {}
    for done, matchup in enumerate(to_solve):
        progress(done, len(to_solve))
        meeting = in_rotation(kept, *matchup)
        odds[matchup] = meeting.game.odds(meeting.away, meeting.home).home_win
    if estimated:
        odds = {matchup: _log5(matchup, yardstick, odds) for matchup in wanted}
    home_wins = [[*matchup, round(chance, 6)] for matchup, chance in odds.items()]
    book.put_copy("odds", {"estimated": estimated, "home_wins": home_wins})


def _log5(matchup: Matchup, yardstick: str, solved: Mapping[Matchup, float]) -> float:
    away, home, turn = matchup

    def odds_on(club: str) -> float:
        """As visitors to the yardstick."""
        loses = min(max(solved[club, yardstick, turn], _NEVER_SURE), 1 - _NEVER_SURE)
        return (1 - loses) / loses

    # The yardstick against itself shows what being at home is worth.
    hosts = odds_on(home) / odds_on(yardstick)
    return hosts / (hosts + odds_on(away))


def _matchups(book: Scorebook) -> Iterator[Matchup]:
    if not book.contest.series:
        yield from ((game.away, game.home, game.turn % ROTATION) for game in book.games.values())
        return
    plan = book.contest.series[0]
    for (higher, lower), turn in product(combinations(book.clubs, 2), range(len(plan.hosts))):
        yield _matchup(plan, turn, higher, lower)


def _matchup(plan: SeriesPlan, turn: int, higher: str, lower: str) -> Matchup:
    """A game that a tie has added is reckoned as the last one."""
    turn = min(turn, len(plan.hosts) - 1)
    return *visitors_and_hosts(plan, turn, higher, lower), turn % ROTATION


def title_chances(book: Scorebook) -> Chances:
    """Empty for a season or a draft league."""
    if book.contest.kind in ("season", "league"):
        return {}
    chances = dict.fromkeys(book.clubs, 0.0)
    if winner := champion(book):
        return chances | {winner: 1.0}
    odds = {(away, home, turn): chance for away, home, turn, chance in book.copy("odds")["home_wins"]}
    if book.contest.series:
        return chances | _knock_out(book, odds)
    return chances | _round_robin(book, odds)


def _knock_out(book: Scorebook, odds: Mapping[Matchup, float]) -> Chances:
    seeds = list(book.clubs)
    arrives: dict[str, Chances] = {f"club {club}": {club: 1.0} for club in seeds}
    wins: Chances = {}
    for series in all_series(book):
        wins = defaultdict(float)
        first, second = (arrives[side] for side in series.plan.sides)
        for one, other in product(first, second):
            meet = first[one] * second[other]
            higher, lower = sorted([one, other], key=seeds.index)
            chance = _series_chance(series, higher, lower, odds)
            wins[higher] += meet * chance
            wins[lower] += meet * (1 - chance)
        wins = {club: chance for club, chance in wins.items() if chance}
        arrives[f"winner {series.plan.key}"] = wins
    return wins


def _series_chance(series: Series, higher: str, lower: str, odds: Mapping[Matchup, float]) -> float:
    """The better seed's. Playing out every game gives the same winner as stopping when one is sure."""
    if series.winner:
        return float(series.winner == higher)
    played = {game.turn for game in series.games if game.score}
    ties = len(played) - series.wins(higher) - series.wins(lower)
    by_wins = {series.wins(higher): 1.0}
    for turn in range(len(series.plan.hosts) + ties):
        if turn in played:
            continue
        matchup = _matchup(series.plan, turn, higher, lower)
        wins_it = odds[matchup] if matchup[1] == higher else 1 - odds[matchup]
        after: dict[int, float] = defaultdict(float)
        for wins, chance in by_wins.items():
            after[wins + 1] += chance * wins_it
            after[wins] += chance * (1 - wins_it)
        by_wins = after
    return sum(chance for wins, chance in by_wins.items() if wins >= series.plan.wins_needed)


def _round_robin(book: Scorebook, odds: Mapping[Matchup, float]) -> Chances:
    """Clubs that end level share that run."""
    so_far = records(book.games.values())
    left = [(*game.clubs, odds[*game.clubs, game.turn % ROTATION]) for game in book.games.values() if not game.score]
    decided = Counter({club: record.wins + record.losses for club, record in so_far.items()})
    decided.update(club for away, home, _ in left for club in (away, home))
    runs = min(_MOST_RUNS, _GAMES_IN_ALL_RUNS // len(book.games))
    draw = Random(0).random
    titles: Chances = defaultdict(float)
    for _ in range(runs):
        wins = {club: so_far[club].wins for club in book.clubs}
        for away, home, home_win in left:
            wins[home if draw() < home_win else away] += 1
        shares = {club: won / max(decided[club], 1) for club, won in wins.items()}
        best = max(shares.values())
        level = [club for club, share in shares.items() if share == best]
        for club in level:
            titles[club] += 1 / len(level) / runs
    return titles
