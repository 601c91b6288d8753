"""A turn of Split Card: the managers' calls, the cards, and the charts that the cards lead to."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar
from weakref import WeakKeyDictionary

from kitgen.baseball.players import FIELD_POSITIONS, Pitcher, Player
from kitgen.baseball.teams import Slot
from kitgen.draft_league.rules import LeagueRules
from kitgen.engine.ballgame import OUTS, Ballgame, Side
from kitgen.engine.carry_over import CarryOver
from kitgen.engine.chance import Chance
from kitgen.engine.frame import LONGEST_GAME, MOST_TURNS, Outcome
from kitgen.engine.offers import call_offer
from kitgen.errors import KitgenError, Problem
from kitgen.frames.bases.clashes import clashes
from kitgen.frames.bases.frame import BasesFrame
from kitgen.frames.bases.placing import KnownPlays, names_places, stealer
from kitgen.frames.bases.running import EMPTY, OCCUPIED, Occupied
from kitgen.frames.bases.scoring import Runners, apply_play
from kitgen.frames.bases.situation import OFF_ON
from kitgen.games.split_card import plays, vocabulary
from kitgen.games.split_card.bench_moves import offer_new_fielders, offer_pinch_runners
from kitgen.games.split_card.carry_over import SplitCardCarryOver
from kitgen.games.split_card.fielders import with_fielder
from kitgen.games.split_card.gloves import GLOVE_RATINGS, pitchers_glove
from kitgen.games.split_card.lineup_manager import LineupManager
from kitgen.games.split_card.making.packing import ROW_DICE
from kitgen.games.split_card.marks import MARKS_NOTE, scorers_marks
from kitgen.games.split_card.mishaps import Managers, settle, time_out
from kitgen.games.split_card.pitching_coach import RestedSide
from kitgen.games.split_card.plays import FullPlay, play_of
from kitgen.games.split_card.sections import BuntingSpec, ManagerSpec, regulations_of
from kitgen.games.split_card.situation import runners_prospects, turn_facts
from kitgen.games.split_card.squads import active_players
from kitgen.games.split_card.steals import Steal, steal_ladder
from kitgen.games.split_card.vocabulary import (
    COLUMN_RATINGS,
    COLUMNS,
    OPTIONAL_CHARTS,
    PLATOON,
    SIDE_CHARTS,
    SPLIT,
    TURN_ENDING_CHARTS,
)
from kitgen.rules.charts import Cell, Chart, Check, Choice, Held, Question, Result, RollTable
from kitgen.rules.conditions import SITUATION, Fact, Facts
from kitgen.rules.rated import RatedTeam

_IN_SPLITS = {
    "single": "1B",
    "double": "2B",
    "triple": "3B",
    "fly_out": "Out",
    "batter_homer": "HR",
    "pitcher_homer": "HR",
}
"""A split cell holds two results, so their labels are short."""


class SplitCardFrame(BasesFrame):
    OUTCOMES: ClassVar[Mapping[str, Outcome]] = vocabulary.OUTCOMES
    CARD_DICE = ROW_DICE
    SITUATION: ClassVar[Mapping[str, tuple[int | str, ...]]] = {
        **BasesFrame.SITUATION,
        **dict.fromkeys(("held", "tired", "dh_up", "pressure", "on_purpose"), OFF_ON),
        **dict.fromkeys(("safe_on", "to_win"), ()),
        "side": ("L", "R"),
        "infield": ("back", "in"),
        "target": (2, 3, 4),
        "bunt_grade": tuple("ABCDE"),
        "durability": ("normal", "iron"),
        "fights": (0, 1),
    }
    CIRCUMSTANCES: ClassVar[Mapping[tuple[str, str], str]] = {
        ("tired", "on"): "the pitcher is tired",
        ("infield", "in"): "the infield is in",
        ("held", "on"): "the runner is held",
        ("pressure", "on"): "two are out with a runner in scoring position",
    }
    SCOPES: ClassVar[tuple[str, ...]] = ("batter", "pitcher", "home_team")
    OWN_CHARTS: ClassVar[bool] = False

    @cached_property
    def regulations(self) -> LeagueRules:
        return regulations_of(self.rules)

    @cached_property
    def plan(self) -> ManagerSpec:
        return self.rules.section("manager", ManagerSpec)

    @cached_property
    def _bunting(self) -> BuntingSpec:
        return self.rules.section("bunting", BuntingSpec)

    @cached_property
    def steal(self) -> Steal:
        return steal_ladder(self.check("steal"))

    @cached_property
    def _pinch_hits_from(self) -> int:
        rules = self.rules.spec.pinch_hitting
        if not rules.automatic or rules.allowed == "off":
            return LONGEST_GAME + 1
        return min(rules.from_inning, self.plan.hit_for_pitcher_from)

    @cached_property
    def _allows_beaning(self) -> bool:
        return "bean_call" in self.rules.charts and self.rules.is_on("fights")

    @cached_property
    def _full_plays(self) -> KnownPlays[FullPlay]:
        return KnownPlays(play_of)

    @cached_property
    def _active(self) -> WeakKeyDictionary[RatedTeam, frozenset[Player]]:
        return WeakKeyDictionary()

    def check(self, name: str) -> Check:
        chart = self.rules.charts.get(name)
        if not isinstance(chart, Check) or chart.sense != "at_most":
            text = f"chart {name}: this game needs it as a roll against a number. Give it roll, at_most, then and else."
            raise KitgenError(text, self.rules.place("charts", name))
        return chart

    @property
    def entry_charts(self) -> tuple[str, ...]:
        side_charts = [name for name in SIDE_CHARTS if name in self.rules.charts or name not in OPTIONAL_CHARTS]
        return (self.rules.spec.start, *TURN_ENDING_CHARTS, *side_charts)

    def outcomes_of(self, entry_chart: str) -> Mapping[str, Outcome]:
        if entry_chart in SIDE_CHARTS:
            return {name: self.OUTCOMES[name] for name in SIDE_CHARTS[entry_chart]}
        return {name: outcome for name, outcome in vocabulary.TURN_OUTCOMES.items() if name != "test"}

    @property
    def held_charts(self) -> tuple[Fact, ...]:
        return tuple(Fact(kind, COLUMN_RATINGS[number]) for kind, numbers in COLUMNS.items() for number in numbers)

    def play_faults(self, entries: Sequence[Chart]) -> list[Problem]:
        return list(clashes(self.rules, entries, play_of))

    def other_facts(self) -> dict[Fact, tuple[int | str, ...]]:
        facts: dict[Fact, tuple[int | str, ...]] = {}
        # A runner and a fielder are batters, so their ratings have the same values.
        ratings = self.rules.ratings["batter"]
        for who, keys in (("runner", ("steal", "jump", "running")), ("fielder", GLOVE_RATINGS)):
            facts |= {Fact(who, key): ratings[key].values for key in keys if key in ratings}
        facts[Fact("fielder", "position")] = ("P", *FIELD_POSITIONS)
        facts[Fact("fielder", "zone")] = ("infield", "outfield")
        return facts

    @cached_property
    def has_count(self) -> bool:
        return False

    @cached_property
    def marks(self) -> Mapping[str, str]:
        return scorers_marks(self.results_used)

    @property
    def marks_note(self) -> str:
        return MARKS_NOTE

    def counts(self, key: str) -> bool:
        return True

    def in_force(self, cell: Cell) -> Cell:
        """What a card's marked result comes to, if the options leave it only one reading."""
        chart = self.rules.charts.get(cell.name)
        if cell.name not in vocabulary.MARKED or not isinstance(chart, Question):
            return cell
        if not chart.ask.possible:
            return chart.otherwise
        if not chart.ask.clauses:
            return chart.then
        return cell

    def label(self, cell: Cell) -> str:
        cell = self.in_force(cell)
        if isinstance(cell, Held):
            return f"{cell.rating.scope}’s card"
        if isinstance(cell, Check) and cell.title == SPLIT:
            first, rest = (_IN_SPLITS.get(part.name, part.name) for part in cell.cells)
            return f"{first} {cell.dice.describe(cell.passing(cell.number({})))} / {rest}"
        if isinstance(cell, RollTable) and cell.title == PLATOON:
            return PLATOON
        if not isinstance(cell, Result) or cell.say or cell.name in self.rules.charts:
            return super().label(cell)
        if cell.name == "injured":
            return time_out(self.regulations.injuries.games_out(cell.detail("games", 0)))
        if cell.name not in ("single", "double", "test") or names_places(cell):
            return super().label(cell)
        stars = "*" * cell.detail("runners", 0)
        return f"{super().label(Result(cell.name))}{stars} {cell.detail('to', '')}".strip()

    def bunt_grade(self, grade: str, infield: str) -> str:
        if infield != "in":
            return grade
        shifts: Mapping[Any, str] = self._bunting.infield_in
        return shifts.get(grade, grade)

    def turn(self, chance: Chance, facts: Facts, outs: int, occupied: Occupied) -> FullPlay:
        """The managers' calls are written into the situation, which must therefore be this turn's own."""
        if self._allows_beaning and chance.consult("bean_call", facts).name == "go":
            return plays.awarded_first(occupied, beaned=True)
        if occupied:
            if play := self._before_the_pitch(chance, facts, facts[SITUATION], occupied):
                return play
        elif chance.offerer and self._person_calls(chance, "walk_call"):
            return plays.awarded_first(occupied, beaned=False)
        return self.resolve(chance, chance.consult(self.rules.spec.start, facts), facts, outs, occupied)

    def _before_the_pitch(self, chance: Chance, facts: Facts, situation: Any, occupied: Occupied) -> FullPlay | None:
        """A call that settles the turn returns its play."""
        outs = situation["outs"]
        if 1 not in occupied and chance.consult("walk_call", facts).name == "go":
            return plays.awarded_first(occupied, beaned=False)
        if outs < OUTS - 1 and self._infield_comes_in(chance, facts, occupied):
            situation["infield"] = "in"
        base = stealer(occupied)
        if base and (runner := facts["on_base"][base])["jump"]:  # type: ignore[index]
            duel = {**facts, "runner": runner, "fielder": facts["field"]["C"]}
            situation["held"] = OFF_ON[base == 1 and chance.consult("hold_call", duel).name == "go"]
            situation["safe_on"] = self.steal.number(duel)
            if chance.consult("steal_call", duel).name == "go":
                return plays.steal_play(chance.consult(self.steal, duel).name, base, occupied)
        if outs < OUTS - 1:
            situation["bunt_grade"] = self.bunt_grade(facts["batter"]["bunt"], situation["infield"])
            if chance.consult("bunt_call", facts).name == "go":
                bunt = "squeeze" if 3 in occupied else "sacrifice"
                return play_of(chance.consult(bunt, facts), outs, occupied)
        return None

    def _infield_comes_in(self, chance: Chance, facts: Facts, occupied: Occupied) -> bool:
        if 3 in occupied:
            return chance.consult("infield_call", facts).name == "go"
        return self._bunting.in_against_sacrifice and self._person_calls(chance, "infield_call")

    def _person_calls(self, chance: Chance, name: str) -> bool:
        """For a call that the rules allow, but that the automatic manager never thinks of."""
        if not chance.offerer:
            return False
        choice = self.rules.charts[name]
        if not isinstance(choice, Choice):
            return False
        return choice.among[chance.offer(call_offer(choice, choice.title))] == Result("go")

    def fielding_test(self, result: Result, facts: Facts) -> tuple[str, Facts]:
        """The chart that settles a test, and the facts with the fielder who is tested."""
        position = result.detail("to")
        fielder = pitchers_glove(facts["pitcher"]) if position == "P" else facts["field"][position]
        return "fielding", {**facts, "fielder": fielder}

    def resolve(self, chance: Chance, result: Result, facts: Facts, outs: int, occupied: Occupied) -> FullPlay:
        """From a card's result to the play: the fielding test, and then the extra base."""
        if result.name == "test":
            result = chance.consult(*self.fielding_test(result, facts))
        play = self._full_plays[result.name, result.details, outs, occupied]
        if not occupied or result.name not in ("single", "double") or result.detail("runners") or names_places(result):
            return play
        lead = play.lead_runner
        already_won = 0 < facts[SITUATION]["to_win"] <= play.runs
        if lead is None or already_won:
            return play
        start, reached = lead
        situation = {**facts[SITUATION], "target": reached + 1}
        runner = facts["on_base"][start]  # type: ignore[index]
        fielder = facts["field"][result.detail("to", "CF")]
        race = {**facts, SITUATION: situation, "runner": runner, "fielder": fielder}
        situation["safe_on"] = self.check("extra_base").number(race)
        return plays.with_extra_base(play, chance.consult("send_call", race).name, outs)

    def active(self, rated: RatedTeam) -> frozenset[Player]:
        """The players that a club takes into a game."""
        if rated not in self._active:
            self._active[rated] = active_players(rated, self.regulations)
        return self._active[rated]

    def side(
        self, rated: RatedTeam, dh: bool, starter: Pitcher | None = None, lineup: tuple[Slot, ...] | None = None
    ) -> Side:
        side, active = super().side(rated, dh, starter, lineup), self.active(rated)
        bullpen = tuple(man for man in side.bullpen if man in active)
        bench = tuple(man for man in side.bench if man in active)
        spares = tuple(man for man in reversed(rated.roster.starters) if man in active and man is not side.starter)
        return RestedSide(rated, side.lineup, side.starter, bullpen, bench, spares)

    def carry_over(self) -> CarryOver:
        return SplitCardCarryOver(self.regulations, self.plan)

    def open_game(self, game: Ballgame) -> None:
        away = LineupManager(game.away, self.regulations, self.plan)
        home = LineupManager(game.home, self.regulations, self.plan)
        game.state = Managers(away, home)
        game.chance.passable = vocabulary.CALLS
        game.chance.aside = partial(runners_prospects, game.chance.name_of)

    def play_half(self, game: Ballgame) -> None:
        managers: Managers = game.state
        batting, fielding = managers.batting_and_fielding(game)
        fielding.coach.review(game, new_inning=True)
        runners = self.opening_runners(game)
        for _ in range(MOST_TURNS):
            play = self._bat(game, runners, batting, fielding)
            worried = fielding.coach.after_play(play)
            if game.half_over:
                return
            if worried:
                fielding.coach.review(game, new_inning=False)
            elif game.chance.offerer:
                fielding.coach.offer_change(game)
        raise self.endless()

    def _bat(self, game: Ballgame, runners: Runners, batting: LineupManager, fielding: LineupManager) -> FullPlay:
        club = batting.club
        late = game.half.inning >= self._pinch_hits_from
        if game.chance.offerer and self.rules.spec.pinch_hitting.allowed != "off":
            offer_new_fielders(game, fielding)
            batting.consider_pinch_hitter(game, late)
            offer_pinch_runners(game, runners, batting)
        elif late and club.bench:
            batting.consider_pinch_hitter(game, late)
        occupied = OCCUPIED[tuple(runners)] if runners else EMPTY
        facts = turn_facts(game, occupied, batting, fielding)
        play = self.turn(game.chance, facts, game.half.outs, occupied)
        if game.narrated:
            play = with_fielder(play, game.chance.rolls, self.rules.charts)
        apply_play(game, runners, play)
        if play.then and not game.half_over:
            apply_play(game, runners, play.then)
        if play.sequel:
            settle(game, runners, play.sequel, facts)
        return play
