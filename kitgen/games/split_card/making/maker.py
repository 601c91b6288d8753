"""Makes one league's cards and ratings, a player at a time."""

from collections.abc import Mapping
from typing import Any
from unicodedata import normalize
from zlib import crc32

from kitgen.baseball.players import Batter, Hand, Pitcher, Player
from kitgen.baseball.stats import Stats
from kitgen.baseball.teams import Team
from kitgen.draft_league.clubs import innings_from_statistics
from kitgen.errors import KitgenError
from kitgen.frames.bases.situation import OFF_ON
from kitgen.games.split_card.gloves import GLOVE_RATINGS, Glove
from kitgen.games.split_card.making.balance import CHANCES, Budget, produced
from kitgen.games.split_card.making.club_paces import ClubPaces
from kitgen.games.split_card.making.columns import OPPONENT, TRAITS, as_charts
from kitgen.games.split_card.making.fielding import card_positions
from kitgen.games.split_card.making.figures import Figures
from kitgen.games.split_card.making.lines import EVENT_WORDS, FULL_SEASON, PlayerRates, Rates, runs_a_turn
from kitgen.games.split_card.making.norms import Norms
from kitgen.games.split_card.making.pace import Pace
from kitgen.games.split_card.making.pitchers_batting import HITTING_GRADES
from kitgen.games.split_card.making.platoon import OTHER_HAND, Platoon
from kitgen.rules.given import given_ratings, kind_of
from kitgen.rules.rated import Rated
from kitgen.wording import listed

_NEEDS = {"batter": "avg (or the counts ab and h)", "pitcher": "era (or whip, or the counts ip and h)"}
_SIDES: Mapping[str, Hand] = {"L": "L", "R": "R"}


class CardMaker:
    """Beside the ruleset's ratings a player gets `column_N` charts and their `grids`.

    A batter also gets his `gloves`, his `platoon` lines, and the `edge` that each hand of pitcher gives him.
    """

    def __init__(self, norms: Norms) -> None:
        self.norms, self.rules, self.spec = norms, norms.frame.rules, norms.spec
        self._hitting: dict[int, Rated] = {}
        self._paces = ClubPaces(norms)

    def rate(self, player: Player, team: Team) -> Rated:
        if isinstance(player, Batter) and player not in team.batters:
            pitcher = next((man for man in (*team.pitchers, *team.mop_up) if man.batting is player), None)
            if pitcher:
                return self.hitting_card(self._hitting_grade(pitcher))
        kind = kind_of(player)
        figures = Figures(self.rules.ratings[kind], given_ratings(player, self.rules))
        line = self._line(player)
        if line.guessed:
            guessed = listed(EVENT_WORDS[event] for event in line.guessed)
            figures.stand_ins["card"] = f"made with estimated {guessed}, which were not recorded"
        rates = line.padded(self.spec.pad_to, self.norms.fringe[kind])
        if isinstance(player, Batter):
            self.norms.running.rate(player.stats, line, float(team.stats.get("g", 0)), figures)
            self._gloves(player, team, figures)
            self._batters_card(player, rates, self._paces.of(player, team, kind), figures)
        elif isinstance(player, Pitcher):
            self._pitching(player, team, line, figures)
            self._pitchers_card(player, rates, self._paces.of(player, team, kind), figures)
        return Rated(figures.ratings, figures.stand_ins)

    def hitting_card(self, grade: int) -> Rated:
        """The card that pitchers of that grade share at the plate."""
        if grade not in self._hitting:
            figures = Figures(self.rules.ratings["batter"], {})
            for key, rating in figures.known.items():
                figures.set(key, rating.default or 0)
            figures.set("steal", figures.known["steal"].values[-1])
            figures.set("running", figures.known["running"].least)
            figures.ratings |= {"jump": 0, "bunt": "B", "gloves": {}}
            rates = self.norms.pitchers_batting.lines[grade].rates
            self._batters_card(Batter(name=f"Pitcher {grade}"), rates, self.norms.pace, figures)
            self._hitting[grade] = Rated(figures.ratings)
        return self._hitting[grade]

    def _hitting_grade(self, pitcher: Pitcher) -> int:
        given = given_ratings(pitcher, self.rules).get("hitting")
        if given in HITTING_GRADES:
            return int(given)
        if pitcher.batting is None:
            return HITTING_GRADES[0]
        return self.norms.pitchers_batting.grade(self.norms.line_of(pitcher.batting))

    def _line(self, player: Player) -> PlayerRates:
        kind = kind_of(player)
        line = self.norms.line_of(player) if player.stats else self.norms.line(kind, _added(player.splits))
        if line is None and player.place is None:
            return PlayerRates(self.norms.fringe[kind], 0)
        if line is None:
            raise KitgenError(f"{player.name}: {self.rules.title} needs {_NEEDS[kind]} to make a card.", player.place)
        return line

    def _gloves(self, batter: Batter, team: Team, figures: Figures) -> None:
        """Fielding ratings that a team file gives belong to his main position."""
        gloves: dict[str, Glove] = {}
        outfield_arm = None
        for position in card_positions(batter, team):
            is_main = not gloves
            own = Figures(figures.known, figures.given if is_main else {})
            rated = dict(self.norms.fielding.glove(batter, position, team, own))
            if is_main:
                figures.ratings |= {key: rated[key] for key in GLOVE_RATINGS}
                figures.stand_ins |= own.stand_ins
            if rated["zone"] == "outfield":
                # One arm serves in every field.
                if outfield_arm is None:
                    outfield_arm = rated["arm"]
                rated["arm"] = outfield_arm
            gloves[position] = {**rated, "defaults": set(own.stand_ins)}
        figures.ratings["gloves"] = gloves
        if not gloves:
            figures.ratings |= self.norms.frame.regulations.out_of_position.worst.model_dump()

    def _pitching(self, pitcher: Pitcher, team: Team, line: PlayerRates, figures: Figures) -> None:
        start, relief = innings_from_statistics(pitcher)
        figures.set("start", start or 0)
        figures.set("relief", relief or 0)
        figures.set("hitting", self._hitting_grade(pitcher))
        figures.rate("wild", self._wildness(pitcher, line), "wp")
        self.norms.fielding.glove(pitcher, "P", team, figures)

    def _wildness(self, pitcher: Pitcher, line: PlayerRates) -> float | None:
        """Wild pitches and balks for each batter, drawn toward the rate that the default rating stands for."""
        if "wp" not in pitcher.stats:
            return None
        rating, pad = self.rules.ratings["pitcher"]["wild"], self.spec.pad_to
        usual = float(int(rating.default or 0) / (rating.times or 1))
        return (pitcher.count("wp") + pitcher.count("bk") + pad * usual) / (line.size + pad)

    def _batters_card(self, batter: Batter, rates: Rates, pace: Pace, figures: Figures) -> None:
        whole = self._with_traits("batter", rates, figures)
        platoon = self.norms.platoon(batter, rates, whole)
        by_hand = self._rates_by_hand(batter, rates)
        clutch, double_plays = figures.ratings.get("clutch", ""), self._double_plays(batter)
        grids = {}
        for hand, its_rates in by_hand.items():
            chances = self._chances("batter", its_rates, whole)
            grids[hand] = self.norms.columns.batter(chances, pace, _seed(batter), clutch, double_plays, platoon)
        figures.ratings |= {**as_charts("batter", grids), "grids": grids, "platoon": platoon}

        figures.set("bat", round(FULL_SEASON * (runs_a_turn(rates) - runs_a_turn(self.norms.usual.rates))))
        figures.ratings["edge"] = _edges(rates, by_hand, platoon)

    def _pitchers_card(self, pitcher: Pitcher, rates: Rates, pace: Pace, figures: Figures) -> None:
        whole = self._with_traits("pitcher", self._less_platoons(rates, pitcher, side=""), figures)
        grids = {}
        for side, its_rates in self._rates_by_hand(pitcher, rates).items():
            chances = self._chances("pitcher", self._less_platoons(its_rates, pitcher, side), whole)
            grids[side] = self.norms.columns.pitcher(chances, pace, _seed(pitcher))
        figures.ratings |= {**as_charts("pitcher", grids), "grids": grids}

    def _less_platoons(self, rates: Rates, pitcher: Pitcher, side: str) -> Rates:
        swing = self.norms.swing_against(pitcher.throws, _SIDES.get(side))
        return {event: rate - swing[event] for event, rate in rates.items()}

    def _with_traits(self, kind: str, rates: Rates, figures: Figures) -> Budget:
        """His whole season settles his traits."""
        given = {event: figures.given[key] == "on" for event, key in TRAITS[kind].items() if key in figures.given}
        whole = self.norms.budget(kind, rates, given)
        for event, key in TRAITS[kind].items():
            figures.ratings[key] = OFF_ON[event in whole.traits]
        return whole

    def _chances(self, kind: str, rates: Rates, whole: Budget) -> Rates:
        """For a card with these rates and the traits of his `whole` season."""
        return self.norms.budget(kind, rates, {event: event in whole.traits for event in TRAITS[kind]}).chances

    def _rates_by_hand(self, player: Player, rates: Rates) -> dict[str, Rates]:
        """With splits he gets a card for each hand. Otherwise he has one, under ""."""
        if not player.splits:
            return {"": rates}
        return {hand: self._against(hand, player, rates) for hand in OTHER_HAND}

    def _double_plays(self, batter: Player) -> float:
        """How many he grounded into over the league's for as many turns, drawn toward 1."""
        in_the_league = float(self.norms.league.batting.get("gidp", 0))
        if not in_the_league or "gidp" not in batter.stats:
            return 1
        due = in_the_league * batter.count("pa") / self.norms.usual.size
        prior = self.spec.priors.double_plays
        return (batter.count("gidp") + prior) / (due + prior)

    def _against(self, hand: Hand, player: Player, overall: Rates) -> Rates:
        """A side that the file leaves out is what remains of his season. A small one is padded with his own rates."""
        stats = player.splits.get(hand) or _remainder(player.stats, player.splits.get(OTHER_HAND[hand], {}))
        era = player.stat("era") if isinstance(player, Pitcher) else None
        line = self.norms.line(kind_of(player), stats, overall, float(era or 0))
        if line is None:
            return overall
        return line.padded(self.spec.pad_to, overall)

    def misses(self, player: Player, ratings: Mapping[str, Any]) -> dict[str, float]:
        """For a player with one card: how far it is from his season, in events per 600, where that is too far."""
        kind, norms = kind_of(player), self.norms
        line, grid = self._line(player), ratings["grids"].get("")
        if grid is None:
            return {}
        traits = frozenset(event for event, key in TRAITS[kind].items() if ratings[key] == "on")
        held = norms.columns.held(grid)
        if platoon := ratings.get("platoon"):
            held = {event: held[event] + chances for event, chances in platoon.usually().items()}
        rates = produced(Budget(held, traits), norms.card_kinds[kind], norms.averages[OPPONENT[kind]])
        if isinstance(player, Pitcher):
            rates = {event: rates[event] + swing for event, swing in norms.swing_against(player.throws).items()}
        errors = {event: FULL_SEASON * (rates[event] - line.rates[event]) for event in EVENT_WORDS}
        return {event: error for event, error in errors.items() if abs(error) > self.spec.tolerance}

    def is_regular(self, player: Player) -> bool:
        line = self.norms.line_of(player)
        return line is not None and line.size >= getattr(self.spec.regular, kind_of(player))


def _seed(player: Player) -> int:
    """Without accents, because sources differ on them and Báez should get the same card as Baez."""
    return crc32(normalize("NFKD", player.name).encode("ascii", errors="ignore"))


def _edges(rates: Rates, by_hand: Mapping[str, Rates], platoon: Platoon | None) -> dict[str, int]:
    """What each hand of pitcher adds to a batter's `bat`, for the automatic manager."""
    edges = {}
    for hand in OTHER_HAND:
        runs = runs_a_turn(by_hand.get(hand, rates)) - runs_a_turn(rates)
        if platoon:
            runs += runs_a_turn(platoon.swing(hand)) / CHANCES
        edges[str(hand)] = round(FULL_SEASON * runs)
    return {**edges, "S": min(edges.values())}


def _counts(stats: Stats) -> Stats:
    return {key: value for key, value in stats.items() if isinstance(value, int)}


def _added(splits: Mapping[Hand, Stats]) -> Stats:
    left, right = (_counts(splits.get(hand, {})) for hand in OTHER_HAND)
    return {key: left[key] + right[key] for key in left if key in right}


def _remainder(whole: Stats, part: Stats) -> Stats:
    return {key: max(0, whole[key] - count) for key, count in _counts(part).items() if key in whole}
