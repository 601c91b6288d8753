"""Picks a franchise's all-time team. Men are chosen on their best years together, and each brings his very best."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from kitgen.baseball.assignment import best_assignment
from kitgen.baseball.batting_order import in_batting_order
from kitgen.baseball.players import FIELD_POSITIONS, OUTFIELD, Batter, Pitcher, PitchingRole, at_the_plate
from kitgen.baseball.stand_ins import totals_from_players
from kitgen.baseball.teams import Entry, League, Slot, Team
from kitgen.errors import KitgenError
from kitgen.inputs import history
from kitgen.inputs.all_time.franchises import Franchise, find_franchise
from kitgen.inputs.all_time.seasons import Season, seasons_with
from kitgen.inputs.lahman.names import CREDIT
from kitgen.inputs.team_files.folder import of_many_years

Man = TypeVar("Man", Batter, Pitcher)

_BEST_YEARS = 7
_STARTERS, _RELIEVERS, _BENCH = 5, 7, 5
_BACKUPS = (("C",), ("SS", "2B"), OUTFIELD)
_CANDIDATES_A_POSITION = 4
_POSITIONS_ON_A_CARD = 2


def all_time_entry(typed: str) -> Entry:
    return _entry(find_franchise(typed).id)


@lru_cache(maxsize=2)
def _entry(id: str) -> Entry:
    """Kept, because its men bring some twenty seasons with them."""
    return of_many_years(_Picker(find_franchise(id)).team())


class _Picker:
    def __init__(self, franchise: Franchise) -> None:
        self.franchise = franchise
        self.best: dict[str, dict[str, Season]] = defaultdict(dict)
        """For each role, each man's best season in it."""
        self.worth: dict[str, dict[str, float]] = defaultdict(dict)
        """For each role, each man's best years in it added up."""
        self.taken: set[str] = set()
        self.eras: dict[str, League] = {}
        self.clubs: dict[int, Team] = {}
        self._weigh()

    def _weigh(self) -> None:
        careers: dict[tuple[str, str], list[Season]] = defaultdict(list)
        for year, code in self.franchise.seasons.items():
            for season in seasons_with(code, year):
                for role in season.roles:
                    careers[role, season.id].append(season)
        for (role, id), seasons in careers.items():
            best_years = sorted(seasons, key=lambda season: -season.wins)[:_BEST_YEARS]
            self.best[role][id] = best_years[0]
            self.worth[role][id] = sum(season.wins for season in best_years)

    def _ranked(self, *roles: str) -> list[tuple[str, str]]:
        """Those not yet taken, the best first, each with a role."""
        free = [(id, role) for role in roles for id in self.worth[role] if id not in self.taken]
        return sorted(free, key=lambda each: -self.worth[each[1]][each[0]])

    def _take(self, *roles: str) -> tuple[Season, str] | None:
        for id, role in self._ranked(*roles):
            self.taken.add(id)
            return self.best[role][id], role
        return None

    def team(self) -> Team:
        lineup = self._lineup()
        pitchers = self._staff()
        if len(lineup) <= len(FIELD_POSITIONS) or not pitchers:
            raise KitgenError(f"Too few players are on record for the {self.franchise.club.name}. Choose another club.")
        batters = (*(slot.batter for slot in lineup), *self._bench())
        # The pitchers' wins and losses are no record of this team's.
        stats = {key: total for key, total in totals_from_players(batters, pitchers).items() if key not in ("w", "l")}
        club = self.franchise.club
        return Team(
            id=self.franchise.id,
            name=f"All-Time {club.nickname or club.name}",
            short=club.short,
            franchise=club.franchise,
            color=club.color,
            batters=batters,
            pitchers=pitchers,
            lineup=lineup,
            stats=stats,
            derived=tuple(stats),
            eras=self.eras,
            credits=(CREDIT,),
            notes=(f"these are the best of the {club.name}, {self.franchise.years}, each in his best year there.",),
        )

    def _lineup(self) -> tuple[Slot, ...]:
        worth: dict[str, dict[str, float]] = defaultdict(dict)
        for position in FIELD_POSITIONS:
            for id, _ in self._ranked(position)[:_CANDIDATES_A_POSITION]:
                worth[id][position] = self.worth[position][id] + self.worth["DH"][id]
        fielders = best_assignment(worth)
        self.taken.update(fielders.values())
        picks = [(self.best[position][id], position) for position, id in fielders.items()]
        # Where no season is on record at a position, the best man left fills it.
        for position in (*FIELD_POSITIONS, "DH"):
            if position not in fielders and (pick := self._take("DH")):
                picks.append((pick[0], position))
        return tuple(in_batting_order([Slot(self._batter(*pick), pick[1]) for pick in picks]))

    def _bench(self) -> list[Batter]:
        """A second catcher, an infielder and an outfielder, and then the best bats left."""
        picks = [self._take(*positions) for positions in _BACKUPS]
        picks += [self._take("DH") for _ in range(_BENCH - len(_BACKUPS))]
        return [self._batter(*pick) for pick in picks if pick]

    def _staff(self) -> tuple[Pitcher, ...]:
        """The best reliever closes, and is called last. A club that had few fills its bullpen with starters."""
        starters = [self._take("SP") for _ in range(_STARTERS)]
        relievers = [self._take("RP") or self._take("SP") for _ in range(_RELIEVERS)]
        rotation = [self._pitcher(pick[0], "SP") for pick in starters if pick]
        bullpen = [self._pitcher(pick[0], "RP") for pick in relievers if pick]
        closer = [replace(man, role="CL") for man in bullpen[:1]]
        return (*rotation, *bullpen[1:], *closer)

    def _club(self, year: int) -> Team:
        if year not in self.clubs:
            code = self.franchise.seasons[year]
            club = self.clubs[year] = next(team for team in history.season_clubs(year) if team.codes[1] == code)
            self.eras[club.league_id] = history.bundled_league(club.league_id)
        return self.clubs[year]

    def _as_he_was(self, season: Season, men: Sequence[Man]) -> Man:
        by_id: Mapping[str, Man] = {man.id: man for man in men}
        return replace(by_id[season.id], season=self._club(season.year).league_id, stints=())

    def _batter(self, season: Season, position: str) -> Batter:
        club = self._club(season.year)
        batter = self._as_he_was(season, at_the_plate(club.batters, club.pitchers))
        in_the_field = [own for own in dict.fromkeys([position, *batter.positions]) if own not in ("DH", "P")]
        return replace(batter, positions=tuple(in_the_field[:_POSITIONS_ON_A_CARD]) or ("DH",))

    def _pitcher(self, season: Season, role: PitchingRole) -> Pitcher:
        club = self._club(season.year)
        pitcher = self._as_he_was(season, [*club.pitchers, *club.mop_up])
        at_bat = pitcher.batting and replace(pitcher.batting, season=pitcher.season)
        return replace(pitcher, role=role, batting=at_bat)
