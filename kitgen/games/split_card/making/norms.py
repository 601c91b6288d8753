"""A league as the card maker needs it: its average cards, its fielders and runners, and its pace."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

from kitgen.baseball.players import Batter, Hand, Player
from kitgen.baseball.stats import REAL_INNINGS, Stats, runs_an_inning_for
from kitgen.baseball.teams import League, Team
from kitgen.engine.ballgame import OUTS
from kitgen.games.split_card.frame import SplitCardFrame
from kitgen.games.split_card.making.balance import CHANCES, Budget, average_cards, budget
from kitgen.games.split_card.making.batting_line import batting_line
from kitgen.games.split_card.making.columns import OPPONENT, Columns
from kitgen.games.split_card.making.fielding import FieldingNorms
from kitgen.games.split_card.making.lines import EVENTS, FEWEST_TURNS, PlayerRates, Rates, pooled
from kitgen.games.split_card.making.pace import LeaguePace, fit_pace
from kitgen.games.split_card.making.pitchers_batting import PitchersBatting
from kitgen.games.split_card.making.pitching_line import pitching_line
from kitgen.games.split_card.making.platoon import NO_CHANCES, Opponent, Platoon, PlatoonNorms, swing_against
from kitgen.games.split_card.making.real_men import RealMen
from kitgen.games.split_card.making.scoring import ClubRates, balanced_season
from kitgen.games.split_card.making.skills import RunningNorms
from kitgen.games.split_card.sections import CardMakerSpec
from kitgen.inputs.history import latest_league
from kitgen.rules.given import kind_of

_SHARE_OF_GAP = {"batter": -1 / 3, "pitcher": 2 / 3}
_NOTHING = dict.fromkeys(EVENTS, 0.0)
_NEARLY_ALL = 0.9
"""A statistic that fewer of the players have is taken as not kept."""
_ERA_IF_UNKNOWN = 4.0
_USUAL_RUNS_AN_INNING = 0.5
_ERRORS_THAT_PUT_HIM_ON = 0.8
"""On the fielding chart. The rest come on top of a hit."""


def yardstick(league: League) -> League:
    """The league itself if it has the counts to measure players against, or else the latest bundled one."""
    if league.batting.get("ab", 0) < FEWEST_TURNS or not league.batting.get("h") or not league.pitching.get("outs"):
        return latest_league()
    if league.bundled or all({"ab", "h", "2b", "hr", "bb"} <= man.stats.keys() for man in _batters(league)):
        return league
    return latest_league()


class Norms:
    """Wherever a method takes a `kind`, it is "batter" or "pitcher"."""

    def __init__(self, frame: SplitCardFrame, league: League) -> None:
        self.frame, self.league = frame, league
        self.spec = spec = frame.rules.section("card_maker", CardMakerSpec)
        self.usual = _league_line(league)
        self.era = float(league.pitching_stat("era") or _ERA_IF_UNKNOWN)
        self._own_lines: WeakKeyDictionary[Player, PlayerRates | None] = WeakKeyDictionary()
        self.running = RunningNorms(frame, spec, [man.stats for man in _batters(league)], league.batting, self.usual)
        self.real_men = RealMen(league)
        self.fielding = self._fielding_norms()
        self.field = self.fielding.average_field()
        self.columns = Columns(frame, spec)
        self.card_kinds = self.columns.card_kinds(self.field)
        self.pitchers_batting = PitchersBatting(league, self.usual.rates, spec)

        batters = self._lines(_batters(league))
        pitchers = self._lines([man for team in league.teams for man in team.pitchers])
        self.fringe = {"batter": self._fringe(batters), "pitcher": self._fringe(pitchers)}
        """The rates of the players who played little, which pad a small sample."""
        batters = self._padded("batter", batters)
        batters += [line for line in self.pitchers_batting.lines.values() if line.size]
        pitchers = self._padded("pitcher", pitchers)

        self._gap = _gap_between(batters, pitchers)
        targets = {"batter": self._targets("batter", batters), "pitcher": self._targets("pitcher", pitchers)}
        self.averages = average_cards(targets, self.card_kinds, self.usual.rates, spec)

        self.platoons = PlatoonNorms(spec.platoon, league)
        self._swings: dict[tuple[Hand, Hand | None], Rates] = {}

    def line(self, kind: str, stats: Stats, usual: Rates | None = None, era: float = 0) -> PlayerRates | None:
        """Gaps are filled from `usual`, the rates that go with `era`. Both are the league's unless given."""
        usual = usual or self.usual.rates
        if kind == "batter":
            return batting_line(stats, usual)
        return pitching_line(stats, usual, era or self.era)

    def line_of(self, player: Player) -> PlayerRates | None:
        """His whole season's. The league's averages and his card all start from it, so it is kept."""
        if player not in self._own_lines:
            self._own_lines[player] = self.line(kind_of(player), player.stats)
        return self._own_lines[player]

    def target(self, kind: str, rates: Rates) -> Rates:
        """The rates that a card is made for. A pitcher's card holds no triples, so his odd ones go as doubles."""
        target = {event: rates[event] + _SHARE_OF_GAP[kind] * self._gap[event] for event in EVENTS}
        if kind == "pitcher":
            target["2b"] += rates["3b"] - self.usual.rates["3b"]
        return target

    def budget(self, kind: str, rates: Rates, traits: Mapping[str, bool] | None = None) -> Budget:
        return budget(self.target(kind, rates), self.card_kinds[kind], self.averages[OPPONENT[kind]], traits)

    def platoon(self, batter: Batter, rates: Rates, card: Budget) -> Platoon | None:
        """A batter whose own splits are given has a card for each hand instead."""
        if not self.spec.platoon.used or batter.splits:
            return None
        return self.platoons.platoon(batter.bats, rates, card.chances, self.averages["pitcher"].stands)

    def swing_against(self, throws: Hand | None, side: Hand | None = None) -> Rates:
        """What the batters' platoon lines add to the rates of such a pitcher. His own card takes as much away."""
        if not self.spec.platoon.used or throws == "S":
            return NO_CHANCES
        key = (throws or "R", side)
        if key not in self._swings:
            chances = swing_against(throws or "R", self._opponents, side)
            self._swings[key] = {event: count / CHANCES for event, count in chances.items()}
        return self._swings[key]

    @cached_property
    def _opponents(self) -> list[Opponent]:
        turns = sum(line.size for line in self.pitchers_batting.lines.values())
        opponents = [Opponent(None, turns, self.platoons.mix(None), platoon=None)]
        for batter in _batters(self.league):
            line = self.line_of(batter)
            if line and line.size:
                rates = line.padded(self.spec.pad_to, self.fringe["batter"])
                platoon = self.platoon(batter, rates, self.budget("batter", rates))
                opponents.append(Opponent(batter.bats, line.size, self.platoons.mix(batter.bats), platoon))
        return opponents

    @cached_property
    def pace(self) -> LeaguePace:
        """It is fitted with average players who take no chances, so what the rest adds is first taken off."""
        outs = float(self.league.pitching["outs"])
        runs = self._runs_an_inning() - OUTS * sum(self.runs_from_tactics.values()) / outs
        runs *= self.spec.run_share / balanced_season(list(self.clubs.values()), self.average_club)
        # Where the batters' totals and the pitchers' differ, the cards settle between them.
        rates = self.target("batter", self.usual.rates)
        return fit_pace(self.frame, self.spec, rates, self.card_kinds["pitcher"].fixed, self.field, runs)

    def _runs_an_inning(self) -> float:
        """Many early games were cut short by darkness. Ours never are, and should score the same in all."""
        if self.league.bundled and (runs_a_game := self.league.team_stat("runs_per_game")):
            return runs_an_inning_for(float(runs_a_game))
        runs = self.league.batting.get("r") or self.league.pitching.get("r")
        if not runs:
            return self.era / REAL_INNINGS
        return OUTS * float(runs) / float(self.league.pitching["outs"])

    @cached_property
    def runs_from_tactics(self) -> Mapping[Team, float]:
        return {team: self._runs_from_tactics(team) for team in self.league.teams}

    def _runs_from_tactics(self, team: Team) -> float:
        """What its cards' steals and sacrifices gain or lose. An out costs more where runs are easier to come by."""
        worth, stolen, caught = self.spec.tactics, 0.0, 0.0
        for man in team.batters:
            if line := self.line_of(man):
                safe, out = self.running.steals_in_play(man.stats, line)
                stolen += safe
                caught += out
        for_outs = worth.caught * caught + worth.sacrifice * float(team.batting.get("sh", 0))
        return worth.steal * stolen + for_outs * self._runs_an_inning() / _USUAL_RUNS_AN_INNING

    @cached_property
    def clubs(self) -> Mapping[Team, ClubRates]:
        """Those that recorded both their batting and their pitching."""
        return {team: rates for team in self.league.teams if (rates := self._pooled_rates([team]))}

    @cached_property
    def average_club(self) -> ClubRates:
        return self._pooled_rates(self.league.teams) or ClubRates(self.usual.rates, self.usual.rates, errors=0)

    def _pooled_rates(self, teams: Sequence[Team]) -> ClubRates | None:
        """As the cards have them, with the small samples padded."""
        batters = self._lines([man for team in teams for man in team.batters])
        pitchers = self._lines([man for team in teams for man in team.pitchers])
        if not batters or not pitchers:
            return None
        weak_bats = [man.batting for team in teams for man in team.pitchers if man.batting not in (None, *team.batters)]
        batting = pooled([*self._padded("batter", batters), *self._lines(list(filter(None, weak_bats)))])
        pitching = pooled(self._padded("pitcher", pitchers))
        errors = sum(float(team.stats.get("e", 0)) for team in teams)
        errors_a_turn = min(errors / pitching.size, sum(self.spec.tests.values()) / CHANCES)  # Each needs a test.
        return ClubRates(batting.rates, pitching.rates, _ERRORS_THAT_PUT_HIM_ON * errors_a_turn)

    def _lines(self, players: Sequence[Player]) -> list[PlayerRates]:
        """Of those who played at all."""
        lines = map(self.line_of, players)
        return [line for line in lines if line and line.size]

    def _fringe(self, lines: Sequence[PlayerRates]) -> Rates:
        part_timers = pooled(line for line in lines if line.size < self.spec.pad_to)
        return part_timers.padded(FEWEST_TURNS, self.usual.rates)

    def _padded(self, kind: str, lines: Sequence[PlayerRates]) -> list[PlayerRates]:
        if not lines:
            return [self.usual]
        return [PlayerRates(line.padded(self.spec.pad_to, self.fringe[kind]), line.size) for line in lines]

    def _targets(self, kind: str, lines: Sequence[PlayerRates]) -> list[PlayerRates]:
        return [PlayerRates(self.target(kind, line.rates), line.size) for line in lines]

    def _fielding_norms(self) -> FieldingNorms:
        """A league that did not record its regulars' errors borrows the latest bundled league's fielders."""
        regulars = [slot.batter for team in self.league.teams for slot in team.lineup if slot.position != "DH"]
        recorded = [man for man in regulars if any("e" in line for line in man.fielding.values())]
        real_men = self.real_men if len(recorded) > _NEARLY_ALL * len(regulars) else RealMen(latest_league())
        return FieldingNorms(real_men, self.spec, self.frame.rules.ratings["batter"], self.running.attempts)


def _batters(league: League) -> list[Batter]:
    return [batter for team in league.teams for batter in team.batters]


def _gap_between(batters: Sequence[PlayerRates], pitchers: Sequence[PlayerRates]) -> Mapping[str, float]:
    """Play between leagues leaves the batters' totals a little off the pitchers'. On the table they must agree."""
    batting, pitching = pooled(batters).rates, pooled(pitchers).rates
    return {event: batting[event] - pitching[event] for event in EVENTS}


def _league_line(league: League) -> PlayerRates:
    """Where batters' strikeouts were not kept, the pitchers' were."""
    totals = {"2b": 0, "3b": 0, "hr": 0, "bb": 0, **league.batting}
    batters = [man for man in _batters(league) if man.stats.get("ab")]
    with_strikeouts = [man for man in batters if "so" in man.stats]
    if "so" not in totals or len(with_strikeouts) < _NEARLY_ALL * len(batters):
        totals["so"] = league.pitching.get("so", 0)
    return batting_line(totals, _NOTHING) or PlayerRates(_NOTHING, 0)
