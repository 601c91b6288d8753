"""Who is on the roster, who starts and who relieves, and whether that is legal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitgen.baseball.players import FIELD_POSITIONS, Batter, Pitcher, Player
from kitgen.baseball.staffs import by_games, by_starts, pick_rotation
from kitgen.baseball.teams import Team
from kitgen.errors import Problem
from kitgen.rules.schema import PitchingSpec, RosterSpec
from kitgen.wording import counted, listed

PLAYED_AS_WRITTEN = "This is not a regulation roster, but you can play with it as it is."


@dataclass(frozen=True)
class Roster:
    batters: tuple[Batter, ...]
    starters: tuple[Pitcher, ...]
    relievers: tuple[Pitcher, ...]
    notes: tuple[str, ...] = ()
    breaches: tuple[Problem, ...] = ()
    all_carded: bool = False
    """Each of them is to have a card, even in a game that usually prints only some."""

    @property
    def pitchers(self) -> tuple[Pitcher, ...]:
        return self.starters + self.relievers

    @property
    def size(self) -> int:
        """A two-way player takes one place."""
        return len(self.batters) + sum(pitcher.batting not in self.batters for pitcher in self.pitchers)


def is_starter(pitcher: Pitcher, rules: PitchingSpec) -> bool:
    outing = pitcher.stat("ip_per_game")
    if pitcher.role or rules.starter_outing is None or outing is None:
        return pitcher.usually_starts
    return outing >= rules.starter_outing


def card_positions(batter: Batter, team: Team, rules: RosterSpec) -> tuple[str, ...]:
    """The positions on his card, with any that the lineups give him unless a team file lists others."""
    positions = [position for position in batter.positions if position not in ("DH", "P")]
    usual = [slot.position for slot in (*team.lineup, *team.fielders) if slot.batter is batter]
    in_the_field = [position for position in usual if position in FIELD_POSITIONS]
    if team.bundled or not batter.positions:
        positions = list(dict.fromkeys([*in_the_field, *positions]))
    if team.bundled:
        positions = positions[: rules.positions]
    return tuple(positions) or ("DH",)


def choose_roster(team: Team, rules: RosterSpec, pitching: PitchingSpec) -> Roster:
    """A user's team is taken as it is written. A bundled club is cut down by playing time.

    A team that plays at its own level is not held to the majors' rules for rosters.
    """
    starters = [pitcher for pitcher in team.pitchers if is_starter(pitcher, pitching)]
    relievers = [pitcher for pitcher in team.pitchers if pitcher not in starters]
    if not starters:
        starters, relievers = relievers[:1], relievers[1:]
    roster = Roster(team.batters, tuple(starters), tuple(relievers))
    if team.bundled and rules.size:
        return _cut_down(team, roster, rules, rules.size)
    if team.bundled or team.own_level or not rules.enforced:
        return roster
    breaches = [Problem(f"{team.name}: {text}", team.place) for text in _breaches(team, roster, rules)]
    return replace(roster, breaches=tuple(breaches))


def _playing_time(player: Player) -> int:
    if isinstance(player, Pitcher):
        return player.count("bf") or player.count("outs") * 4 // 3
    return player.count("pa")


def _cut_down(team: Team, everyone: Roster, rules: RosterSpec, size: int) -> Roster:
    """The players whom the rules require, and then those who played most, up to `size`."""
    by_outings = by_games(everyone.relievers)
    starters = pick_rotation(everyone.starters, by_outings, fewest=rules.starters, most=rules.starters)
    relievers = [man for man in by_outings if man not in starters]
    spare_starters = _spare_starters(everyone.starters, starters)
    bullpen = relievers + spare_starters

    regulars = [slot.batter for slot in team.lineup]
    bench = _bench(team, regulars)
    fewest_on_the_bench = max(rules.batters - len(regulars), 1)

    closers_first = sorted(bullpen, key=lambda man: man not in team.closers)
    required = [*regulars, *starters, *closers_first[: rules.relievers], *bench[:fewest_on_the_bench]]
    busiest_first = sorted([*bench, *relievers], key=_playing_time, reverse=True)
    chosen = _filled_up(required, [*busiest_first, *spare_starters], size)

    roster = Roster(
        batters=tuple(batter for batter in team.batters if batter in chosen),
        starters=tuple(man for man in team.pitchers if man in starters),
        relievers=tuple(man for man in bullpen if man in chosen),
    )
    if not rules.enforced:
        return roster
    promoted = [man for man in starters if man in everyone.relievers]
    demoted = [man for man in roster.relievers if man in everyone.starters]
    return replace(roster, notes=_cut_notes(roster, rules, promoted, demoted))


def _spare_starters(all_starters: Sequence[Pitcher], rotation: Sequence[Pitcher]) -> list[Pitcher]:
    """Starters with no place in the rotation. Those with the shortest outings suit the bullpen best, and come first."""
    spare = [man for man in by_starts(all_starters) if man not in rotation]
    return sorted(spare, key=lambda man: man.stat("ip_per_game") or 0)


def _bench(team: Team, regulars: Sequence[Batter]) -> list[Batter]:
    """The reserves in the club's own order, but with a second catcher first."""
    bench = [batter for batter in team.batters if batter not in regulars]
    second_catcher = next((batter for batter in bench if batter.plays("C")), None)
    return sorted(bench, key=lambda batter: batter is not second_catcher)


def _filled_up(required: Sequence[Player], candidates: Sequence[Player], size: int) -> list[Player]:
    chosen = list(required)
    for player in candidates:
        two_way = sum(isinstance(man, Pitcher) and man.batting in chosen for man in chosen)
        if len(chosen) - two_way >= size:
            break
        if player not in chosen:
            chosen.append(player)
    return chosen


def _cut_notes(roster: Roster, rules: RosterSpec, promoted: list[Pitcher], demoted: list[Pitcher]) -> tuple[str, ...]:
    notes = []
    if promoted:
        notes.append(f"{listed(man.name for man in promoted)} moved to the rotation to make up the roster.")
    if demoted:
        notes.append(f"{listed(man.name for man in demoted)} moved to the bullpen to make up the roster.")
    if roster.size < (rules.size or 0) or len(roster.relievers) < rules.relievers:
        notes.append(
            f"The club used too few players for a full roster, and plays short: {counted(roster.size, 'player')}, with "
            f"{counted(len(roster.starters), 'starter')} and {counted(len(roster.relievers), 'reliever')}."
        )
    return tuple(notes)


def _breaches(team: Team, roster: Roster, rules: RosterSpec) -> list[str]:
    found = []
    if rules.size and roster.size != rules.size:
        found.append(f"the roster has {counted(roster.size, 'player')}. This game calls for exactly {rules.size}.")
    if len(roster.starters) != rules.starters:
        found.append(f"it has {counted(len(roster.starters), 'starter')}. This game calls for {rules.starters}.")
    for players, least, noun in (
        (roster.relievers, rules.relievers, "reliever"),
        (roster.batters, rules.batters, "batter"),
    ):
        if len(players) < least:
            found.append(f"it has {counted(len(players), noun)}. This game calls for {least} or more.")
    fielded = Counter(slot.position for slot in team.lineup)
    if unmanned := [position for position in FIELD_POSITIONS if not fielded[position]]:
        mend = " Give each position to one batter." if len(team.lineup) >= len(FIELD_POSITIONS) else ""
        found.append(f"nobody in the lineup plays {listed(unmanned)}.{mend}")
    for slot in team.lineup:
        if slot.position in FIELD_POSITIONS and slot.batter.positions and not slot.batter.plays(slot.position):
            found.append(f"{slot.batter.name} plays {slot.position}, which is not on the card. Add it to pos.")
    for batter in roster.batters:
        if len(positions := card_positions(batter, team, rules)) > rules.positions:
            found.append(f"{batter.name} has {len(positions)} positions. A card shows {rules.positions} at most.")
    return found
