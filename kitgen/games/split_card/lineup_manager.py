"""One side's lineup through a game: pinch hitters, and cover for a player who has to leave."""

from collections.abc import Iterator, Sequence

from kitgen.baseball.players import FIELD_POSITIONS, Batter, Player
from kitgen.baseball.teams import Slot
from kitgen.draft_league.cover import strain
from kitgen.draft_league.rules import LeagueRules
from kitgen.engine.ballgame import Ballgame, Club, Turn
from kitgen.engine.substitutions import choose_pinch_hitter
from kitgen.games.split_card.gloves import fielders
from kitgen.games.split_card.pitching_coach import PitchingCoach
from kitgen.games.split_card.sections import ManagerSpec
from kitgen.rules.rated import RatedTeam

_MOST_SHIFTS = 3
Moves = tuple[tuple[int, Slot], ...]
"""Places in the order, each with its new man and position. The substitute comes first."""


def dh_slot(order: Sequence[Slot]) -> int:
    """Where there is no designated hitter, the last batter stands for him."""
    positions = [slot.position for slot in order]
    return positions.index("DH") if "DH" in positions else len(positions) - 1


def cover(rated: RatedTeam, order: Sequence[Slot], index: int, bench: Sequence[Batter]) -> Moves:
    """The changes to the order that best replace one player. Fielders shift if that keeps more men in position."""

    def cost(batter: Batter, position: str) -> int:
        if position not in FIELD_POSITIONS:
            return 0
        return strain(frozenset(rated.facts(batter)["gloves"]), position)

    def ways_to_fill(position: str, shifts: Moves, cost_so_far: int) -> Iterator[tuple[int, Moves]]:
        for man in bench:
            yield cost_so_far + cost(man, position), ((index, Slot(man, position)), *shifts)
        if len(shifts) >= _MOST_SHIFTS:
            return
        taken = {index, *(place for place, _ in shifts)}
        for place, slot in enumerate(order):
            if place in taken or slot.position not in FIELD_POSITIONS:
                continue
            added = cost(slot.batter, position)
            # Only the first man to shift may go out of position.
            if not added or not shifts:
                shifted = (*shifts, (place, Slot(slot.batter, position)))
                yield from ways_to_fill(slot.position, shifted, cost_so_far + added)

    vacant = order[index].position
    for man in bench:
        if not cost(man, vacant):
            return ((index, Slot(man, vacant)),)
    _, moves = min(ways_to_fill(vacant, (), 0), key=lambda way: (way[0], len(way[1])), default=(0, ()))
    return moves


class LineupManager:
    def __init__(self, club: Club, regulations: LeagueRules, plan: ManagerSpec) -> None:
        self.club, self.regulations, self.plan = club, regulations, plan
        self.coach = PitchingCoach(club, regulations, plan)
        self.field = fielders(club.rated, club.order, regulations)
        self.injuries: dict[Player, int] = {}
        """The games that each will miss after this one."""
        self.dh_slot = dh_slot(club.order)
        self.glove_words: dict[tuple[Batter, str], str] = {}
        """How each reserve would field at each position. A person is offered them all before every batter."""
        self._best_reserve: dict[str, int] = {}
        """Against each hand that has been met, what the best bat on the bench was then worth."""

    def _bat(self, batter: Batter, throws: str) -> int:
        """The runs that he is worth against a pitcher of that hand."""
        facts = self.club.rated.facts(batter)
        return int(facts["bat"] + facts["edge"][throws])

    def consider_pinch_hitter(self, game: Ballgame, late: bool) -> None:
        """The automatic manager thinks of it only `late` in the game."""
        club = self.club
        due = club.order[club.up]
        advised = None
        if late and self._is_time_to_hit_for(due, game):
            advised = self._pinch_hitter_for(due, game)
        if not (advised or game.chance.offerer):
            return
        if man := choose_pinch_hitter(game, self.reserves_for(due), advised):
            self.change(game, ((club.up, Slot(man, due.position)),), f"{man.name} bats for {due.batter.name}.")

    def reserves_for(self, slot: Slot) -> list[Batter]:
        """A pitcher cannot be replaced unless there is another to take the mound."""
        if slot.position == "P" and not self.coach.bullpen:
            return []
        return self.club.bench

    def _pinch_hitter_for(self, due: Slot, game: Ballgame) -> Batter | None:
        fielding = game.half.fielding
        throws = fielding.rated.facts(fielding.pitcher)["throws"]
        bat_wanted = self._bat(due.batter, throws) + self.plan.pinch_hit_gain
        if throws not in self._best_reserve:
            self._best_reserve[throws] = max((self._bat(man, throws) for man in self.club.bench), default=0)
        if self._best_reserve[throws] < bat_wanted:
            return None
        best = self._best_bat_for(due, game, throws)
        if best is None or self._bat(best, throws) < bat_wanted:
            return None
        return best

    def _is_time_to_hit_for(self, due: Slot, game: Ballgame) -> bool:
        inning = game.half.inning
        lead = self.club.runs - game.half.fielding.runs
        if due.position == "P":
            return self._would_hit_for_pitcher(inning, lead)
        if lead >= 0 or inning < game.rules.spec.pinch_hitting.from_inning:
            return False
        saving_the_last_man = len(self.club.bench) < 2 and inning < game.innings
        return not saving_the_last_man

    def _best_bat_for(self, due: Slot, game: Ballgame, throws: str) -> Batter | None:
        """Among the reserves who could then take his place in the field."""
        facts = self.club.rated.facts
        anyone_may = game.rules.spec.pinch_hitting.allowed == "anyone" and not self.regulations.backups.required
        reserves = self.club.bench
        if due.position in FIELD_POSITIONS and not anyone_may:
            reserves = [man for man in reserves if due.position in facts(man)["gloves"]]
        return max(reserves, key=lambda man: self._bat(man, throws), default=None)

    def _would_hit_for_pitcher(self, inning: int, lead: int) -> bool:
        coach = self.coach
        if coach.gone or not coach.bullpen or inning < self.plan.hit_for_pitcher_from:
            return False
        if coach.starting:
            return lead < 0 or (coach.is_spent() and (lead == 0 or coach.innings < self.plan.workhorse))
        return lead <= 0 or coach.is_spent()

    def replace(self, game: Ballgame, index: int) -> Batter | None:
        """Returns the new man. With nobody left to come in, the player has to carry on."""
        club = self.club
        leaving = club.order[index]
        moves = cover(club.rated, club.order, index, club.bench)
        if not moves or (leaving.position == "P" and not self.coach.bullpen):
            return None
        (_, new), *shifts = moves
        story = [f"{new.batter.name} comes in for {leaving.batter.name}."]
        story += [f"{slot.batter.short_name} moves to {slot.position}." for _, slot in shifts]
        self.change(game, moves, " ".join(story))
        return new.batter

    def change(self, game: Ballgame, moves: Moves, story: str) -> None:
        club = self.club
        (index, new), *shifts = moves
        game.substitute(club, index, new)
        if new.position == "P":
            # The order keeps the place marked for the next pitcher, but the box score should not say that he pitched.
            club.substitutes[-1] = (index, Slot(new.batter, "PH"))
            self.coach.gone = True
        for place, slot in shifts:
            club.order[place] = slot
        self.field = fielders(club.rated, club.order, self.regulations)
        if game.narrated:
            game.tell(Turn("", story))
