"""Exact odds for a game, and the league's chances that its Runs Table is fitted to."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial

from kitgen.engine.ballgame import Side
from kitgen.engine.exact import every_way
from kitgen.engine.odds import GameOdds
from kitgen.engine.points_fit import Contest
from kitgen.engine.points_plays import Play
from kitgen.games.fastball.frame import FastballFrame
from kitgen.games.fastball.grades import Matchup
from kitgen.games.fastball.manager import relief_work
from kitgen.rules.rated import RatedTeam

Bats = Mapping[tuple[int, int], float]
"""A club's turns at bat, as the share that each OBAG and SLUG takes."""

_PLAIN = {"homer": 0}
_RARE = 5e-4


def game_odds(frame: FastballFrame, away: Side, home: Side) -> GameOdds:
    # NumPy is slow to load, and most jobs have no use for it.
    from kitgen.engine.points_odds import half_table
    from kitgen.engine.solver import Innings, Mixture, solve_game

    def innings(side: Side, grade: int) -> Innings:
        order = []
        for slot in side.lineup:
            matchup = frame.grades.matchup(side.rated.facts(slot.batter), grade)
            order.append(every_way(frame.chart_odds, partial(_swing(frame), matchup=matchup)))
        table = half_table(frame, [partial(lambda plays, outs: plays, plays) for plays in order])
        return lambda inning: table

    def days(batting: Side, fielding: Side) -> Mixture:
        odds = frame.grades.day_odds(frame.grades.starters_pg(fielding))
        return [(float(chance), innings(batting, grade)) for grade, chance in odds.items()]

    return solve_game(days(away, home), days(home, away), frame.rules.innings, frame.assumptions())


def _swing(frame: FastballFrame) -> "partial[Play]":
    """A turn without the layers that leave the score alone."""
    return partial(frame.swing, batter=_PLAIN, can_double=frame.double_plays)


def pitching_shares(frame: FastballFrame, teams: Sequence[RatedTeam]) -> dict[int, float]:
    """The share of the league's batters who face each grade. A reliever's step is as good as ten grades."""
    grades, tens, ways = frame.grades, frame.spec.tens, frame.spec.relief_step
    full_game = sum(rated.team.pitching.get("bf", 0) for rated in teams) / (
        sum(rated.team.pitching.get("gs", 0) for rated in teams) or 1
    )
    shares: dict[int, float] = defaultdict(float)
    for rated in teams:
        starts = {man: man.count("gs") for man in rated.roster.pitchers if man.count("gs")}
        starts = starts or dict.fromkeys(rated.roster.starters, 1)
        pen: Counter[int] = Counter()
        for man in rated.roster.relievers:
            pen[rated.facts(man)["pg"]] += round(relief_work(man))
        total, work = sum(starts.values()) * len(teams), pen.total()
        for man, count in starts.items():
            own = rated.facts(man)
            outing = max(own["bfp"], frame.spec.spot_start) / float(full_game or 1)
            stays = min(outing, 1) if pen and frame.spec.fatigue.used else 1
            steps: dict[int, float] = defaultdict(float, {0: stays})
            for pg, faced in pen.items():
                gap, share = pg - own["pg"], (1 - stays) * faced / work
                chance = abs(gap) % ways / ways
                steps[grades.relief_steps(gap, 0)] += share * chance
                steps[grades.relief_steps(gap, ways - 1)] += share * (1 - chance)
            for grade, faces in grades.days(own["pg"]).items():
                for step, share in steps.items():
                    shares[grade + tens * step] += share * count / total * len(faces) / grades.die.sides
    common = {grade: share for grade, share in sorted(shares.items()) if share >= _RARE}
    return {grade: share / sum(common.values()) for grade, share in common.items()}


def contests(frame: FastballFrame, clubs: Sequence[Bats], grades: Mapping[int, float]) -> Iterator[Contest]:
    spec, swing = frame.spec, _swing(frame)
    by_on = [
        {play.outcome: float(chance) for play, chance in odds.items()}
        for on in range(spec.most_on + 1)
        for odds in [every_way(frame.chart_odds, partial(swing, matchup=Matchup(on, 1, -1)))]
    ]

    @cache
    def matchup(obag: int, slug: int) -> Matchup:
        return frame.grades.matchup({"obag": obag, "slug": slug, "krat": 0}, 0)

    @cache
    def play(outcome: str, spt: int) -> Play:
        return Play(outcome, 0 if frame.OUTCOMES[outcome].out else spt)

    for bats in clubs:
        for grade, weight in grades.items():
            matchups: dict[Matchup, float] = defaultdict(float)
            for (obag, slug), share in bats.items():
                matchups[matchup(obag + grade, slug + grade)] += share
            plays: dict[Play, float] = defaultdict(float)
            for (on, spt, _), share in matchups.items():
                for outcome, chance in by_on[on].items():
                    plays[play(outcome, spt)] += share * chance
            yield weight / len(clubs), dict(sorted(plays.items()))
