"""The bases frame: outs, runners and a batting order. A turn is a plate appearance."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, ClassVar

from kitgen.baseball.players import Batter
from kitgen.baseball.teams import Slot
from kitgen.engine.averages import Averages
from kitgen.engine.ballgame import OUTS, Ballgame, Runner, Turn
from kitgen.engine.chance import Chance
from kitgen.engine.frame import MOST_TURNS, ExpectedLine, Frame, Outcome, hands
from kitgen.engine.manager import consider_pinch_hitter, pitching_plan, review_pitcher
from kitgen.engine.turn_shape import TurnShape
from kitgen.errors import Problem
from kitgen.frames.bases.clashes import clashes, detail_faults
from kitgen.frames.bases.count import STRIKEOUT, WALK, Count, Pitches, pitch_meanings
from kitgen.frames.bases.earned_runs import excuse_placed_runner
from kitgen.frames.bases.marks import marks_written
from kitgen.frames.bases.placing import (
    FORCE_OUT,
    RUNNERS_PLAYS,
    KnownPlays,
    leaves_batter_up,
    named_places,
    names_places,
    places_in_words,
    play_for,
    with_places,
)
from kitgen.frames.bases.running import BATTER, EMPTY, HOME, OCCUPIED, OUT, OUTCOMES, PITCHES, Occupied, Play
from kitgen.frames.bases.scoring import Runners, apply_play
from kitgen.frames.bases.situation import BASES_VALUES, OFF_ON, fielders_facts, runners_facts, turn_situation
from kitgen.frames.bases.usual_turns import usual_turns
from kitgen.rules.charts import Cell, Chart, Result
from kitgen.rules.conditions import FIELDERS, LEAD_RUNNER, ON_THE_FIELD, RUNNERS, SITUATION, Fact, Facts
from kitgen.rules.rated import RatedTeam
from kitgen.wording import capitalized, spelled, spelled_count, spelled_ordinal

_EXTRA_BASE_VALUE = 0.08
_RUNNER_OUT_VALUE = -0.45
_COUNTED_FROM = {"bb": "walk", "so": "strikeout", "e": "error", "sb": "steal"}


class BasesFrame(Frame):
    HAS_BASES = True
    OUTCOMES: ClassVar[Mapping[str, Outcome]] = with_places(
        {**PITCHES, **OUTCOMES, "force_out": FORCE_OUT, **RUNNERS_PLAYS}
    )
    SITUATION: ClassVar[Mapping[str, tuple[int | str, ...]]] = {
        "hands": ("same", "opposite", "switch"),
        "inning": (),
        "outs": tuple(range(OUTS)),
        "runners": (0, 1, 2, 3),
        "first": OFF_ON,
        "second": OFF_ON,
        "third": OFF_ON,
        "bases": BASES_VALUES,
        "lead": (),
    }
    SCOPES: ClassVar[tuple[str, ...]] = (*Frame.SCOPES, *ON_THE_FIELD)
    OWN_CHARTS: ClassVar[bool] = True
    BATTING_LINE: ClassVar[tuple[str, ...]] = ("ab", "r", "h", "rbi", "hr", "bb", "so", "sb")
    PITCHING_LINE: ClassVar[tuple[str, ...]] = ("outs", "h", "r", "er", "hr", "bb", "so")
    TOTALS: ClassVar[tuple[str, ...]] = ("h", "hr", "e")

    def turn(self, chance: Chance, facts: Facts, outs: int, occupied: Occupied) -> Play:
        """One turn, changing nothing. The exact odds are made from the same two steps."""
        return self.resolve(chance, self.at_bat(chance, facts), facts, outs, occupied)

    def at_bat(self, chance: Chance, facts: Facts) -> Result:
        """What the batter does. It is never a ball, a strike or a foul."""
        if self.has_count:
            return chance.carry_out(self.pitches, facts)
        return chance.consult(self.rules.spec.start, facts)

    def resolve(self, chance: Chance, result: Result, facts: Facts, outs: int, occupied: Occupied) -> Play:
        """Where the batter's result sends everyone."""
        return self._plays[result.name, result.details, outs, occupied]

    @cached_property
    def _plays(self) -> KnownPlays[Play]:
        return KnownPlays(play_for)

    def result_faults(self, result: Result) -> list[str]:
        return list(detail_faults(result))

    def play_faults(self, entries: Sequence[Chart]) -> list[Problem]:
        return list(clashes(self.rules, entries, play_for))

    @property
    def outcomes_typed(self) -> tuple[str, ...]:
        return (*self.outcomes_used, *OUTCOMES, "force_out")

    @cached_property
    def has_runners_plays(self) -> bool:
        """Whether runners can move while the batter is still up."""
        results = [result for chart in self.rules.reachable(self.entry_charts) for result in chart.results()]
        plays = [result for result in results if result.name not in self.rules.charts and leaves_batter_up(result)]
        return any(result.name in RUNNERS_PLAYS or names_places(result) for result in plays)

    def at_bat_odds(self, facts: Facts) -> Mapping[Result, Fraction]:
        if self.has_count:
            return self.pitches.odds(facts)
        return self.chart_odds(self.rules.spec.start, facts)

    def exact_lines(self) -> ExpectedLine | None:
        if not self._two_players_decide:
            return None
        start = self.rules.charts[self.rules.spec.start]
        averages = Averages(self.chart_odds, self.rules.charts, lambda result: play_for(result, 0, EMPTY).credits)

        def expected_line(batter: Mapping[str, Any], pitcher: Mapping[str, Any]) -> Mapping[str, float]:
            situation = {"hands": hands(batter["bats"], pitcher["throws"])}
            return averages.of(start, {"batter": batter, "pitcher": pitcher, SITUATION: situation})

        return expected_line

    @cached_property
    def _two_players_decide(self) -> bool:
        """Whether a turn is one visit to the charts, which read nothing but the batter and the pitcher."""
        if len(self.entry_charts) > 1 or self.has_count or self.has_runners_plays:
            return False
        reads = self.rules.facts_read(self.entry_charts)
        return all(fact.scope in ("batter", "pitcher") or fact.name == "hands" for fact in reads)

    @cached_property
    def pitches(self) -> Pitches:
        spec = self.rules.spec
        return Pitches(self.rules.charts[spec.start], spec.count, self.chart_odds)

    @cached_property
    def has_count(self) -> bool:
        return any(name in PITCHES for name in self.outcomes_used)

    @cached_property
    def outcomes_used(self) -> tuple[str, ...]:
        """Balls add up to a walk and strikes to a strikeout, whether or not a chart names those."""
        used = set(super().outcomes_used)
        if "ball" in used:
            used.add(WALK.name)
        if "strike" in used or ("foul" in used and self.rules.spec.count.foul == "strike"):
            used.add(STRIKEOUT.name)
        return tuple(name for name in self.OUTCOMES if name in used)

    def other_facts(self) -> dict[Fact, tuple[int | str, ...]]:
        if not self.has_count:
            return {}
        count = self.rules.spec.count
        return {
            Fact(SITUATION, "balls"): tuple(range(count.balls)),
            Fact(SITUATION, "strikes"): tuple(range(count.strikes)),
        }

    def meaning(self, outcome: str) -> str:
        return pitch_meanings(self.rules.spec.count).get(outcome) or super().meaning(outcome)

    def can_put_out(self, outcome: str) -> bool:
        if outcome == "foul":
            return self.rules.spec.count.foul == "strike"
        return super().can_put_out(outcome)

    def run_value(self, result: Result, facts: Facts) -> float:
        further = max(int(result.detail("runners", 0)) - self.OUTCOMES[result.name].bases, 0)
        value = super().run_value(result, facts) + _EXTRA_BASE_VALUE * min(further, HOME - 1)
        return value + self._places_value(result)

    def _places_value(self, result: Result) -> float:
        """What its details add, as if every man that they name were there."""
        outcome = self.OUTCOMES[result.name]
        if result.name in RUNNERS_PLAYS:
            return 0
        value = 0.0
        for start, to in named_places(result).items():
            usually_out = outcome.out and start == BATTER
            if (to == OUT) != usually_out:
                value += -_RUNNER_OUT_VALUE if usually_out else _RUNNER_OUT_VALUE
            elif to != OUT:
                value += _EXTRA_BASE_VALUE * (to - min(start + outcome.bases, HOME))
        return value

    def label(self, cell: Cell) -> str:
        label = super().label(cell)
        if not isinstance(cell, Result) or cell.say:
            return label
        if bases := cell.detail("runners"):
            label += f", runners +{bases}"
        if places := places_in_words(cell):
            label += f": {places}"
        return label

    @property
    def results_used(self) -> list[Result]:
        """Every outcome that can come up, plain and with the details that the charts give it."""
        in_charts = [result for chart in self.rules.reachable(self.entry_charts) for result in chart.results()]
        return [*map(Result, self.outcomes_used), *(each for each in in_charts if each.name in self.outcomes_used)]

    @cached_property
    def marks(self) -> Mapping[str, str]:
        return marks_written(self.results_used, self.OUTCOMES, play_for)

    @property
    def marks_note(self) -> str:
        if not self.has_runners_plays:
            return ""
        return "When a runner moves or is put out while the batter is still up, write it small in that runner’s box."

    def counts(self, key: str) -> bool:
        return key not in _COUNTED_FROM or _COUNTED_FROM[key] in self.outcomes_used

    def play_half(self, game: Ballgame) -> None:
        review_pitcher(game, new_inning=True)
        runners = self.opening_runners(game)
        game.state = Count()
        for _ in range(MOST_TURNS):
            if game.half_over:
                return
            self.take_turn(game, runners)
            if game.chance.offerer and not game.half_over:
                review_pitcher(game, new_inning=False)
        raise self.endless()

    def starts_with_runner(self, inning: int) -> bool:
        return self.rules.spec.game.extra_runner and inning > self.rules.innings

    def opening_bases(self, inning: int) -> Occupied:
        return frozenset({2}) if self.starts_with_runner(inning) else EMPTY

    def opening_runners(self, game: Ballgame) -> Runners:
        half = game.half
        if not self.starts_with_runner(half.inning):
            return half.runners
        slot = (half.batting.up - 1) % len(half.batting.order)
        runner = Runner(half.batting.order[slot].batter, half.fielding.pitcher)
        if game.narrated:
            text = f"{runner.batter.name} starts on second."
            runner.turn = game.tell(Turn("", text, slot=slot, bases=frozenset({2}), reached=2))
        half.runners[2] = runner
        excuse_placed_runner(half)
        return half.runners

    def facts_now(self, game: Ballgame, batter: Batter, occupied: Occupied) -> Facts:
        """As `facts` gives them, but with a situation that is ready made, since every turn asks."""
        half = game.half
        batting, fielding = half.batting, half.fielding
        at_bat, on_mound = batting.rated.facts(batter), fielding.rated.facts(fielding.pitcher)
        situation = turn_situation(half.inning, half.outs, occupied, at_bat["bats"], on_mound["throws"])
        if self._reads_lead:
            situation = {**situation, "lead": batting.runs - fielding.runs}
        facts = {
            "batter": at_bat,
            "pitcher": on_mound,
            "batting_team": batting.rated.own.ratings,
            "fielding_team": fielding.rated.own.ratings,
            "home_team": game.home.rated.own.ratings,
            SITUATION: situation,
        }
        if self._runners_read:
            runners = {base: runner.batter for base, runner in half.runners.items()}
            facts |= runners_facts(self._runners_read, self.rules, batting.rated, batting.order, runners)
        if self._fielders_read:
            facts |= fielders_facts(self._fielders_read, self.rules, fielding.rated, fielding.order)
        if self.has_count:
            count: Count = game.state
            return count.among(facts)
        return facts

    def usual_field(
        self, batting: RatedTeam, order: Sequence[Slot], fielding: RatedTeam, fielders: Sequence[Slot]
    ) -> Facts:
        """The lineup's middle man is on every base."""
        runners = runners_facts(self._runners_read, self.rules, batting, order, {})
        return runners | fielders_facts(self._fielders_read, self.rules, fielding, fielders)

    def turn_shape(self) -> TurnShape:
        return usual_turns(self.rules.innings, self.rules.spec.count if self.has_count else None)

    @cached_property
    def _runners_read(self) -> frozenset[str]:
        return self._scopes_read.intersection((LEAD_RUNNER, *RUNNERS))

    @cached_property
    def _fielders_read(self) -> frozenset[str]:
        return self._scopes_read.intersection(FIELDERS)

    @property
    def _scopes_read(self) -> frozenset[str]:
        return frozenset(fact.scope for fact in self.rules.facts_read(self.entry_charts))

    @cached_property
    def _reads_lead(self) -> bool:
        return Fact(SITUATION, "lead") in self.rules.facts_read(self.entry_charts)

    @cached_property
    def _pinch_hits(self) -> bool:
        return self.rules.spec.pinch_hitting.automatic

    def take_turn(self, game: Ballgame, runners: Runners) -> None:
        occupied = OCCUPIED[tuple(runners)] if runners else EMPTY
        if self._pinch_hits or game.chance.offerer:
            consider_pinch_hitter(game, partial(self._worth, game, occupied))
        facts = self.facts_now(game, game.half.batting.batter, occupied)
        play = self.turn(game.chance, facts, game.half.outs, occupied)
        apply_play(game, runners, play)
        if self.has_count:
            game.state = Count() if play.batted else Count(*play.count)

    def _worth(self, game: Ballgame, occupied: Occupied, batter: Batter) -> float:
        odds = self.at_bat_odds(self.facts_now(game, batter, occupied))
        return sum(float(chance) * self.run_value(result, {}) for result, chance in odds.items())

    def assumptions(self) -> list[str]:
        game = self.rules.spec.game
        extras = "start with a runner on second" if game.extra_runner else "are played like any other"
        sentences = [
            f"The run totals have all {spelled_count(game.innings, 'inning')} played to {spelled(OUTS)} outs.",
            pitching_plan(self.rules),
            "Each side bats in its listed order, with no substitutes.",
            f"Extra innings, from the {spelled_ordinal(game.innings + 1)}, {extras}.",
        ]
        if game.run_cap:
            sentences.append(capitalized(f"{spelled(game.run_cap)} runs end a half-inning."))
        return sentences
