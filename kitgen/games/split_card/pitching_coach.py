"""One side's pitching through a game: who is tired, who must leave, and who comes in."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.baseball.players import Outing, Pitcher
from kitgen.baseball.staffs import pick_closer
from kitgen.draft_league.rules import LeagueRules
from kitgen.engine.ballgame import OUTS, Ballgame, Club, Side
from kitgen.engine.substitutions import choose_reliever
from kitgen.games.split_card.plays import FullPlay
from kitgen.games.split_card.sections import ManagerSpec

_NO_LIMIT = 10_000


@dataclass(frozen=True)
class RestedSide(Side):
    """A side with what its last few games have left it."""

    spare_starters: tuple[Pitcher, ...] = ()
    """Starters who could relieve in an emergency."""
    short_start: bool = False


def pitcher_by_the_cards(side: Side, inning: int) -> Pitcher:
    """As the exact odds have it: the starter for the innings on his card, then each reliever for one."""
    ratings = side.rated.facts(side.starter)
    innings: int = ratings["start"] or ratings["relief"]
    if inning <= innings or not side.bullpen:
        return side.starter
    return side.bullpen[(inning - innings - 1) % len(side.bullpen)]


class PitchingCoach:
    innings: int
    """The present pitcher's rating."""

    def __init__(self, club: Club, regulations: LeagueRules, plan: ManagerSpec) -> None:
        self.club, self.regulations, self.plan = club, regulations, plan
        self._runners_to_tire = regulations.rest.tired_after_runners
        side = club.side
        self.bullpen = list(side.bullpen)
        self.spares: list[Pitcher] = []
        self.closer = pick_closer(side.bullpen, plan.closer_saves)
        self.outings: dict[Pitcher, Outing] = {}
        self._begin(side.starter, "start")
        if isinstance(side, RestedSide):
            self.spares += side.spare_starters
            if side.short_start:
                self.innings = min(self.innings, regulations.emergency.next_start_tires)
                self.most_outs = OUTS * regulations.emergency.next_start_innings

    def _begin(self, pitcher: Pitcher, outing: Outing) -> None:
        self.facts = self.club.rated.facts(pitcher)
        self._line = self.club.pitching[pitcher]
        self.outings[pitcher] = outing
        self.starting = outing == "start"
        self.innings = self._innings_for(outing)
        self.most_outs = _NO_LIMIT if self.starting else self.regulations.relief_outs(self.innings)
        self.runners = 0
        """Those that he has put on in this inning."""
        self.tired = False
        self.gone = False
        """He has been hit for, hurt or ejected."""

    def _innings_for(self, outing: Outing) -> int:
        unrated = self.regulations.emergency.relief_innings
        if outing == "emergency":
            return unrated
        if outing == "start" and self.facts["start"]:
            return int(self.facts["start"])
        return int(self.facts["relief"] or unrated)

    def after_play(self, play: FullPlay) -> bool:
        """Whether there is any cause to think of a change before the next batter."""
        self.runners += play.puts_runner_on
        if self.runners >= self._runners_to_tire and self._outs_past_rating() >= 0:
            self.tired = True
        return bool(play.runs or play.sequel) or self.tired or self._line["outs"] >= self.most_outs

    def _outs_past_rating(self) -> int:
        return self._line["outs"] - OUTS * self.innings

    def is_spent(self) -> bool:
        return self.tired or self._outs_past_rating() >= 0

    def review(self, game: Ballgame, new_inning: bool) -> None:
        """Changes pitchers if the rules or the manager call for it."""
        if new_inning:
            self.runners = 0
        if game.pitching_plan:
            self._keep_to_the_plan(game, game.pitching_plan(self.club.side, game.half.inning))
            return
        line = self._line
        must = self.gone or line["outs"] >= self.most_outs or (self.tired and self.regulations.rest.tired_must_leave)
        wants = must or self._wants_change(game, new_inning, line["r"])
        # A person who is managing is asked, whatever the automatic manager would do.
        if not (wants or game.chance.chooser):
            return
        reliever = self._next(game, must)
        if reliever is None:
            return
        advised = reliever if wants else None
        self._bring_in(
            game, choose_reliever(game, self.bullpen or [reliever], advised, must=must, new_inning=new_inning)
        )

    def _keep_to_the_plan(self, game: Ballgame, planned: Pitcher) -> None:
        if planned is not self.club.pitcher:
            game.bring_in(planned)
            self._begin(planned, "relief")

    def offer_change(self, game: Ballgame) -> None:
        """To a person, between batters who have given the automatic manager no cause to think of it."""
        if reliever := self._next(game, must=False):
            self._bring_in(game, choose_reliever(game, self.bullpen or [reliever], None))

    def _bring_in(self, game: Ballgame, reliever: Pitcher | None) -> None:
        if reliever is None:
            return
        game.bring_in(reliever)
        if reliever in self.bullpen:
            self.bullpen.remove(reliever)
            self._begin(reliever, "relief")
        else:
            self.spares.remove(reliever)
            self._begin(reliever, "emergency")

    def _wants_change(self, game: Ballgame, new_inning: bool, runs: int) -> bool:
        if self.tired or self._is_shelled(runs):
            return True
        if not new_inning:
            return False
        past = self._outs_past_rating()
        if not self.starting:
            return past >= -1 or (self._is_save(game) and self.closer in self.bullpen)
        if runs > self.plan.cruising_runs:
            return past >= 0
        may_finish = self.innings >= self.plan.workhorse and game.half.inning <= game.innings
        return past >= OUTS and not may_finish

    def _is_shelled(self, runs: int) -> bool:
        if self.starting:
            return runs >= max(self.plan.starter_shelled, self.innings)
        return runs >= self.plan.reliever_shelled

    def _is_save(self, game: Ballgame) -> bool:
        return game.half.inning >= game.innings and 0 < self.club.runs - game.half.batting.runs <= self.plan.save_lead

    def _next(self, game: Ballgame, must: bool) -> Pitcher | None:
        inning = game.half.inning
        if self.bullpen:
            if self.closer in self.bullpen and self._is_save(game):
                return self.closer
            early = inning < game.innings - 1
            in_line = [man for man in self.bullpen if not (early and man is self.closer)]
            return self._best_matched(in_line or self.bullpen, game.half.batting)
        emergency = self.regulations.emergency.allowed and inning > game.innings
        if emergency and self.spares and (must or not self.regulations.rest.last_reliever_stays):
            return self.spares[0]
        return None

    def _best_matched(self, in_line: Sequence[Pitcher], batting: Club) -> Pitcher:
        """Of the next few in line, the first with the hand that the batters due up like least."""
        first_with: dict[str, Pitcher] = {}
        for man in in_line[: self.plan.matchup_arms]:
            first_with.setdefault(self.club.rated.facts(man)["throws"], man)
        if len(first_with) == 1:
            return in_line[0]
        edges = dict.fromkeys(first_with, 0)
        for ahead in range(OUTS):
            due = batting.order[(batting.up + ahead) % len(batting.order)]
            edge = batting.rated.facts(due.batter)["edge"]
            for hand in edges:
                edges[hand] += edge[hand]
        return first_with[min(edges, key=edges.__getitem__)]
