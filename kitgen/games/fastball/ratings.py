"""Ratings from statistics. The ruleset holds the formulas; this makes up short lines and fills the gaps."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

from kitgen.baseball.players import Batter, Pitcher, Player
from kitgen.baseball.stats import BATTING, PITCHING, Number, Stats, add_up, missing_counts, work_out
from kitgen.baseball.teams import League
from kitgen.engine.ballgame import OUTS
from kitgen.errors import KitgenError
from kitgen.games.fastball.extras import hit_chart
from kitgen.games.fastball.spec import FastballSpec, Formulas, RatingFormula
from kitgen.rules.conditions import clamp
from kitgen.rules.given import given_ratings
from kitgen.rules.rated import Rated
from kitgen.rules.rating_methods import rate
from kitgen.rules.ruleset import Ruleset
from kitgen.wording import listed

Measured = tuple[Number, str]
"""A statistic, and what stood in for it if anything did."""

_ESSENTIAL = ("obag", "slug")
_SHORT = "blended with part-timers' figures, for want of playing time"
_LEAGUES = "the league's figure, for want of {}"


@dataclass(frozen=True)
class Peers:
    """The batters that one is measured against: the league's hitters, or its pitchers."""

    average: Mapping[str, Fraction]
    part_time: Mapping[str, Fraction]


class LeagueRater:
    """Rates players against one league."""

    def __init__(self, rules: Ruleset, league: League) -> None:
        self.rules, self.league = rules, league
        self.spec = rules.section("fastball", FastballSpec)
        self.formulas: dict[str, RatingFormula] = dict(rules.section("formulas", Formulas))
        self._rated: WeakKeyDictionary[Player, Rated] = WeakKeyDictionary()
        """Held weakly, since any number of users' clubs may be rated against one league."""
        self._league_rates: dict[str, Number | None] = {}

    def rate(self, player: Player) -> Rated:
        rated = self._rated.get(player)
        if rated is None:
            rated = rate(player, self.league, self.rules, self._worked_out(player))
            self._rated[player] = rated
        return rated

    def given(self, player: Player) -> Collection[str]:
        """The ratings that his team file states."""
        return given_ratings(player, self.rules).keys()

    def averages_for(self, batter: Batter) -> Mapping[str, float]:
        """The OBAG and SLUG of the average hitter, or of the average pitcher at bat."""
        return self._average_ratings[_only_pitches(batter)]

    @property
    def average_bat(self) -> float:
        """The average hitter's OBAG and SLUG, added."""
        return sum(self._average_ratings[False].values())

    @cached_property
    def _average_ratings(self) -> dict[bool, dict[str, float]]:
        known = self.rules.ratings["batter"]
        return {
            pitches: {
                key: float(self._levelled(key, peers.average[key]) * known[key].times + known[key].plus)
                for key in _ESSENTIAL
                if key in peers.average
            }
            for pitches, peers in ((False, self._hitters), (True, self._pitchers_at_bat))
        }

    @cached_property
    def average_pg(self) -> int:
        return int(self.rules.ratings["pitcher"]["pg"].of(1))

    def _worked_out(self, player: Player) -> Rated:
        if isinstance(player, Batter):
            known, figures = self.rules.ratings["batter"], self._batting(player)
        else:
            known, figures = self.rules.ratings["pitcher"], self._pitching(player)
        ratings: dict[str, Any] = {}
        stand_ins = {}
        for key, (value, why) in figures.items():
            ratings[key] = clamp(int(known[key].of(value)), known[key].least, known[key].most)
            if why and self._in_use(key):
                stand_ins[key] = why
        if "pg" in ratings:
            ratings["pg"] = min(ratings["pg"], self.spec.worst_pg)
        if isinstance(player, Batter) and self.spec.hit_types:
            ratings["reached"] = hit_chart(self.spec, player.stats, self.league.batting)
        return Rated(ratings, stand_ins)

    def _in_use(self, key: str) -> bool:
        spec = self.spec
        return {"krat": spec.strikeouts, "kg": spec.strikeouts, "homer": spec.homers.used}.get(key, True)

    # Batters

    def _pooled(self, batters: Iterable[Batter], otherwise: Mapping[str, Fraction]) -> dict[str, Fraction]:
        lines = [batter.stats for batter in batters]
        pooled = dict(otherwise)
        for key, formula in self.formulas.items():
            # Those who lack the count would drag it down.
            parts = [each for line in lines if (each := formula.ratio.parts(line, BATTING))]
            if (per := sum(bottom for _, bottom in parts)) >= self.spec.small_samples.part_time_appearances:
                pooled[key] = Fraction(sum(top for top, _ in parts), per)
        return pooled

    @cached_property
    def _hitters(self) -> Peers:
        batters = [batter for team in self.league.teams for batter in team.batters]
        given = {
            key: sum(rates) / Fraction(len(rates))
            for key, formula in self.formulas.items()
            if (rates := [batter.stats[formula.rate] for batter in batters if formula.rate in batter.stats])
        }
        average = self._pooled(batters, given)
        limit = self.spec.small_samples.part_time_appearances
        return Peers(average, self._pooled((batter for batter in batters if batter.count("pa") < limit), average))

    @cached_property
    def _pitchers_at_bat(self) -> Peers:
        bats = [man.batting for team in self.league.teams for man in team.pitchers if man.batting]
        stated = {key: Fraction(formula.pitchers) for key, formula in self.formulas.items()}
        average = self._pooled(filter(_only_pitches, bats), stated)
        return Peers(average, average)

    @cached_property
    def _levelling(self) -> dict[str, Fraction]:
        """What each figure is multiplied by, to make this league hit like any other."""
        averages = self._hitters.average.items()
        return {key: level / average for key, average in averages if average and (level := self.spec.level_of(key))}

    def _levelled(self, key: str, value: Number) -> Number:
        return value * self._levelling[key] if key in self._levelling else value

    def _batting(self, batter: Batter) -> dict[str, Measured]:
        peers = self._pitchers_at_bat if _only_pitches(batter) else self._hitters
        given = given_ratings(batter, self.rules)
        figures: dict[str, Measured] = {"field": (0, "")}
        lacking = []
        turns_short = self._turns_short(batter)
        for key, formula in self.formulas.items():
            figure = None
            if key not in given:
                figure = self._figure(key, formula, batter, peers, turns_short)
                if figure is None and key in _ESSENTIAL:
                    lacking.append(key)
            value, why = figure or (peers.average.get(key, 0), _LEAGUES.format(formula.count[0]))
            if formula.spread != 1 and key in peers.average and not self.spec.is_balanced:
                value = peers.average[key] + Fraction(formula.spread) * (value - peers.average[key])
            figures[key] = self._levelled(key, value), why
        if lacking:
            needs = "; and ".join(self._needs(key, batter) for key in lacking)
            raise KitgenError(f"{batter.name}: {self.rules.title} needs {needs}.", batter.place)
        return figures

    def _needs(self, key: str, batter: Batter) -> str:
        formula = self.formulas[key]
        counts = [c for name in formula.ratio.essential for c in missing_counts(name, batter.stats, BATTING)]
        ready = f"ratings: {{{self.rules.name}: {{{key}: …}}}}"
        return f"{formula.rate} (or the counts {listed(dict.fromkeys(counts))}), or else {ready}"

    def _figure(self, key: str, formula: RatingFormula, batter: Batter, peers: Peers, made_up: int) -> Measured | None:
        """His rate as given, or else from his counts. A short line has `made_up` turns at part-timers' figures."""
        stats = batter.stats
        if formula.rate in stats:
            return stats[formula.rate], ""
        part_time = peers.part_time.get(key)
        if key == "obag" and "bb" not in stats and (average := batter.stat("avg")) is not None:
            return self._on_base_without_walks(batter, average, part_time)

        parts = formula.ratio.parts(stats, BATTING)
        if parts is None:
            if stats.get("ab") == 0 and part_time is not None:
                return part_time, _SHORT
            return None
        top, bottom = parts
        if not bottom:
            made_up = max(made_up, 1)
        if made_up and part_time is not None:
            # In whole numbers, since fractions are slow and most of a league's batters have short lines.
            count, turns = part_time.as_integer_ratio()
            return Fraction(top * turns + made_up * count, (bottom + made_up) * turns), _SHORT
        if not bottom:
            return None
        return Fraction(top, bottom), ""

    def _turns_short(self, batter: Batter) -> int:
        return max(self.spec.small_samples.plate_appearances - batter.count("pa"), 0)

    def _on_base_without_walks(self, batter: Batter, average: Number, part_time: Fraction | None) -> Measured:
        """As if he walked as often as the league. An average that was given is trusted, however little he played."""
        on_base = average + self._walks_add * (1 - average)
        turns, made_up = batter.count("pa"), self._turns_short(batter)
        if "avg" not in batter.stats and made_up and part_time is not None:
            on_base = (on_base * turns + made_up * part_time) / (turns + made_up)
        return on_base, "from avg and the league's walks, for want of obp or bb"

    @cached_property
    def _walks_add(self) -> Number:
        """The share of a batter's outs, by his average, that the league's walks turn into times on base."""
        on_base, average = self.league.batting_stat("obp"), self.league.batting_stat("avg")
        if not on_base or not average or average >= 1:
            return 0
        return (on_base - average) / Fraction(1 - average)

    def unrecorded(self, batters: Iterable[Batter]) -> list[str]:
        """The counts that OBAG and SLUG want and that none of these batters has."""
        counted = [batter.stats for batter in batters if batter.stats.get("ab") and "h" in batter.stats]
        formulas = [self.formulas[key] for key in _ESSENTIAL]
        names = dict.fromkeys(name for each in formulas for name in (*each.count[1:], *each.less, *each.per[1:]))
        return [BATTING[name].label for name in names if counted and not any(name in line for line in counted)]

    # Pitchers

    @cached_property
    def _part_time_pitching(self) -> Stats:
        limit = OUTS * self.spec.small_samples.part_time_innings
        lines = [man.stats for team in self.league.teams for man in team.pitchers if man.count("outs") < limit]
        totals = add_up(lines, PITCHING)
        if totals.get("outs", 0) < limit:
            return self.league.pitching  # There are too few part-timers to go by.
        return totals

    def _pitching(self, pitcher: Player) -> dict[str, Measured]:
        """What is left out here goes to the ruleset's own method, which says what the team file lacks."""
        figures = {"bfp": self._outing(pitcher)}
        for key in ("pg", "kg"):
            name = self.rules.ratings["pitcher"][key].statistic or ""
            average, figure = self._league_rate(name), self._own_rate(name, pitcher)
            if average and figure:
                figures[key] = Fraction(figure[0]) / average, figure[1]
            elif key == "kg" or figure:
                figures[key] = 1, _LEAGUES.format(name)
        return figures

    def _league_rate(self, name: str) -> Number | None:
        if name not in self._league_rates:
            self._league_rates[name] = self.league.pitching_stat(name) or self._average_given(name)
        return self._league_rates[name]

    def _average_given(self, name: str) -> Number | None:
        """For a league whose pitchers give a rate and not its counts."""
        given = [man.stats[name] for team in self.league.teams for man in team.pitchers if name in man.stats]
        if not given:
            return None
        return sum(given) / Fraction(len(given))

    def _own_rate(self, name: str, pitcher: Player) -> Measured | None:
        """A short line is made up with part-timers' innings."""
        stats, fewest_outs = pitcher.stats, OUTS * self.spec.small_samples.innings
        if name in stats or missing_counts(name, stats, PITCHING) or stats["outs"] >= fewest_outs:
            value, why = pitcher.stat(name), ""
        else:
            count, peers = PITCHING[name].needs[0], self._part_time_pitching
            for_each_out = Fraction(peers.get(count, 0), peers.get("outs") or 1)
            made_up = stats[count] + (fewest_outs - stats["outs"]) * for_each_out
            value, why = work_out(name, {count: made_up, "outs": fewest_outs}, PITCHING), _SHORT
        if value is None:
            return None
        return value, why

    def _outing(self, pitcher: Player) -> Measured:
        if (faced := pitcher.stat("bf_per_game")) is not None:
            return faced, ""
        innings, totals = pitcher.stat("ip_per_game"), self.league.pitching
        if innings is not None and totals.get("bf") and totals.get("outs"):
            return innings * OUTS * Fraction(totals["bf"], totals["outs"]), "from innings a game, for want of bf"
        why = "the usual outing for the role, for want of g and bf"
        if isinstance(pitcher, Pitcher) and pitcher.usually_starts:
            return self.spec.usual_outing.starter, why
        return self.spec.usual_outing.reliever, why


def _only_pitches(batter: Batter) -> bool:
    return batter.positions == ("P",)
