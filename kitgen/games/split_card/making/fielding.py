"""Range, errors and arms, each measured against the league at that position."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from kitgen.baseball.players import FIELD_POSITIONS, OUTFIELD, Batter, Player
from kitgen.baseball.stats import Stats
from kitgen.baseball.teams import Team
from kitgen.draft_league.cover import rated_at
from kitgen.games.split_card.gloves import GLOVE_RATINGS, Glove, glove
from kitgen.games.split_card.making.balance import CHANCES
from kitgen.games.split_card.making.figures import Figures
from kitgen.games.split_card.making.packing import SPLIT_DIE
from kitgen.games.split_card.making.plays_made import group_of
from kitgen.games.split_card.making.ranges import RangeNorms
from kitgen.games.split_card.making.real_men import RealMen
from kitgen.games.split_card.sections import CardMakerSpec
from kitgen.rules.ratings import Rating

_OUTS_A_GAME = 24
"""Where innings in the field were not recorded. It allows for games that a man did not finish."""
_ARM_STEPS = 4
"""An outfielder with twice the usual assists has an arm this much better, before the limits."""
_LEAST_CATCHER_SHARE = 0.3


def card_positions(batter: Batter, team: Team) -> list[str]:
    """The main one first. They include the position that his club's lineup gives him."""
    usual = [slot.position for slot in team.lineup if slot.batter is batter]
    named = [*batter.positions, *usual]
    return list(dict.fromkeys(each for name in named for each in FIELD_POSITIONS if each in rated_at([name])))


def _line(player: Player, position: str) -> Stats:
    """Early seasons lump the three outfield positions together."""
    return player.fielding.get(position) or player.fielding.get(group_of(position), {})


def _time(line: Stats) -> float:
    """The outs for which he was in the field."""
    return float(line.get("outs") or _OUTS_A_GAME * line.get("g", 0))


class FieldingNorms:
    def __init__(
        self, real_men: RealMen, spec: CardMakerSpec, known: Mapping[str, Rating], steal_attempts: float
    ) -> None:
        """Fielders are measured against the league of `real_men`."""
        league = real_men.league
        self.spec, self.known = spec, known
        self._usual_throwing = int(known["throwing"].default or 0)
        self._ranges = RangeNorms(real_men, spec.range, spec.priors.range)
        self.totals: dict[str, Counter[str]] = defaultdict(Counter)
        for team in league.teams:
            for player in team.everyone:
                for position, line in player.fielding.items():
                    self._add(position, line)
                    if position in OUTFIELD and "OF" not in player.fielding:
                        self._add("OF", line)
        self.error = self._error_numbers(float(league.batting_stat("pa") or 1), steal_attempts)
        """The average fielder's, by position."""

    def _error_numbers(self, turns: float, steal_attempts: float) -> dict[str, float]:
        """The rolls of the twenty-sided die that make the fielding tests give the league's errors."""
        errors = {position: float(self.totals[group_of(position)]["e"]) for position in ("P", *FIELD_POSITIONS)}
        for position in OUTFIELD:
            errors[position] /= len(OUTFIELD)
        # Some of a catcher's errors come on the steal roll instead.
        wild_throws = steal_attempts * self._usual_throwing / SPLIT_DIE.sides
        errors["C"] = max(errors["C"] - wild_throws, _LEAST_CATCHER_SHARE * errors["C"])
        tests = self.spec.test_sizes
        return {
            position: SPLIT_DIE.sides * CHANCES * count / turns / tests.get(position, 1)
            for position, count in errors.items()
        }

    def _add(self, position: str, line: Stats) -> None:
        totals: Any = self.totals[position]
        totals["time"] += _time(line)
        for key in ("po", "a", "e", "pb", "sb", "cs"):
            totals[key] += line.get(key, 0)

    def average_field(self) -> dict[str, Glove]:
        nobody = Batter(name="")
        return {position: self.glove(nobody, position, None, Figures(self.known, {})) for position in self.error}

    def _against(self, line: Stats, position: str, key: str, prior: float) -> float:
        """His count over the league's for the same time in the field, drawn toward 1."""
        totals = self.totals[group_of(position)]
        return (float(line.get(key, 0)) + prior) / (totals[key] * _time(line) / (totals["time"] or 1) + prior)

    def glove(self, player: Player, position: str, team: Team | None, figures: Figures) -> Glove:
        line = _line(player, position)
        self._range(player, position, team, figures)
        throwing = None
        if "e" in line and _time(line):
            form = self._against(line, position, "e", self.spec.priors.errors)
            figures.rate("error", self.error[position] * form)
            throwing = form * self._usual_throwing
        else:
            figures.rate("error", self.error[position])
            figures.default("error", figures.ratings["error"], "fielding records")
        if position == "C":
            figures.rate("arm", self._catchers_arm(line), "steals against")
            figures.rate("throwing", throwing, "errors")
        elif position in OUTFIELD:
            figures.rate("arm", self._outfield_arm(player.fielding.get("OF") or line), "assists")
        return glove(position, {key: figures.ratings.get(key, 0) for key in GLOVE_RATINGS})

    def _outfield_arm(self, line: Stats) -> float | None:
        if "a" not in line or not _time(line):
            return None
        return _ARM_STEPS * (1 - self._against(line, "OF", "a", self.spec.priors.assists))

    def _range(self, player: Player, position: str, team: Team | None, figures: Figures) -> None:
        """Pitchers are graded on the same scale as everyone else."""
        figure = None
        if team:
            figure = self._ranges.figure(player, position, team)
        on_that_scale = Figures(self.known, figures.given, figures.ratings, figures.stand_ins)
        on_that_scale.rate("range", figure, "plays made at the position")

    def _catchers_arm(self, line: Stats) -> float | None:
        """The steals that he allowed above the usual rate, in faces of the twenty-sided die."""
        totals = self.totals["C"]
        if "sb" not in line or "cs" not in line or not totals["cs"]:
            return None
        usual, attempts = totals["sb"] / (totals["sb"] + totals["cs"]), float(line["sb"] + line["cs"])
        return SPLIT_DIE.sides * (float(line["sb"]) - usual * attempts) / (attempts + self.spec.priors.catcher_arm)
