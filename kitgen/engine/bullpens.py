"""Shares a season's relief among a club's pitchers as the real club shared it.

Until the 1950s starters did much of the relieving, and a man who only relieved was usually the worst on the staff. A
game that sent for him whenever a starter tired would give him several times his real work.
"""

from collections import defaultdict
from collections.abc import Callable

from kitgen.baseball.players import Pitcher
from kitgen.baseball.teams import Team
from kitgen.engine.ballgame import Side
from kitgen.engine.carry_over import DaysWork
from kitgen.rules.rated import RatedTeam

MOST_WORK = 1.25
"""Nobody relieves while he has faced more than this many times his real share of the club's batters."""
_MUCH_OF_A_STAFF = 0.1
_ROUNDS = 4


def real_work(man: Pitcher) -> float:
    """The batters that he really faced, or as near as his line tells."""
    return man.count("bf") or man.count("outs") or 1


def relief_work(man: Pitcher) -> float:
    """Those that he faced out of the bullpen, roughly."""
    per_start = man.stat("bf_per_start") or 0
    return max(real_work(man) - float(per_start) * man.count("gs"), 1)


def worked_on_less_rest(team: Team, games: int) -> bool:
    """Whether a real club's ace started too often to have sat out so many games between starts.

    Its pitchers earned their figures that way, so a replay does not hold them to a rule of rest.
    """
    starts = [man.stats.get("gs", 0) for man in team.pitchers]
    return team.bundled and max(starts, default=0) > sum(starts) / (games + 1) + 1


def relief_corps(rated: RatedTeam) -> list[Pitcher]:
    """The relievers, and the starters who also relieved. A role that a team file gives is kept to."""
    swingmen = [man for man in rated.roster.starters if not man.role and man.count("g") > man.count("gs") > 0]
    return [*rated.roster.relievers, *swingmen]


def planned_relief(rated: RatedTeam, share: float) -> dict[Pitcher, float]:
    """Each man's part of the relief, in a game that wants relievers for this `share` of all batters.

    The parts add up to less than 1 if the corps has not the arms for it.
    """
    wanted = share * sum(map(real_work, rated.roster.pitchers))
    real = {man: relief_work(man) for man in relief_corps(rated)}
    if not real or not wanted:
        return {}
    if not rated.team.bundled:
        return {man: work / sum(real.values()) for man, work in real.items()}
    most = {man: work + (MOST_WORK - 1) * real_work(man) for man, work in real.items()}
    planned = real
    for _ in range(_ROUNDS):
        scale = wanted / sum(planned.values())
        planned = {man: min(work * scale, most[man]) for man, work in planned.items()}
    return {man: work / wanted for man, work in planned.items()}


class Bullpen:
    """One club's pitching so far this season."""

    def __init__(self, rated: RatedTeam) -> None:
        self._relief = {man: relief_work(man) for man in relief_corps(rated)}
        whole = sum(map(real_work, rated.roster.pitchers))
        self._most = {man: MOST_WORK * real_work(man) / whole for man in self._relief}
        self._faced: dict[Pitcher, int] = defaultdict(int)
        self._faced_in_relief: dict[Pitcher, int] = defaultdict(int)

    def in_line(self, side: Side, is_rested: Callable[[Pitcher], bool]) -> list[Pitcher]:
        """Who may relieve today, the one who is furthest behind his real work first."""
        playing = {slot.batter for slot in side.lineup}
        men = list(self._relief)
        if side.rated.team.bundled and not self._is_much_changed(side):
            so_far = sum(self._faced.values())
            men = [man for man in men if self._faced[man] <= self._most[man] * so_far]
        if side.absent:
            men = [man for man in men if man.id not in side.absent]
        men = [man for man in men if man is not side.starter and man.batting not in playing and is_rested(man)]
        return sorted(men, key=lambda man: (self._faced_in_relief[man] + 1) / self._relief[man])

    def _is_much_changed(self, side: Side) -> bool:
        """Where rosters go by the date, a man who was there for only a month does his whole season's work in it."""
        if not side.absent:
            return False
        return sum(share for man, share in self._most.items() if man.id in side.absent) > _MUCH_OF_A_STAFF

    def note(self, work: DaysWork) -> None:
        for man, line in work.pitching.items():
            self._faced[man] += line["bf"]
            if man is not work.starter:
                self._faced_in_relief[man] += line["bf"]
