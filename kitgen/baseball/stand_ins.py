"""What stands in for figures that a team did not record."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from kitgen.baseball.players import OUTFIELD, Batter, Pitcher, PitchingRole, Player, at_the_plate
from kitgen.baseball.stats import Number, Stats, round_half_up
from kitgen.baseball.teams import League, Team

# Four relievers finish a game under the strictest limits: five innings for a starter and one for each of the rest.
_RELIEVERS = 4
_SCALED = ("h", "r", "er", "hr", "bb", "so", "hbp", "wp", "bf")
# Each of a team's totals, and the players' figure that adds up to it.
_FROM_BATTERS = {"r": "r", "h": "h", "hr": "hr", "ab": "ab", "bb": "bb", "so": "so"}
_FROM_PITCHERS = {"ra": "r", "ha": "h", "hra": "hr", "bba": "bb", "soa": "so", "outs": "outs", "w": "w", "l": "l"}
_NOTE = "no pitching is recorded, so league-average pitchers stand in"


def needs_stand_ins(team: Team) -> bool:
    return all(pitcher.stand_in for pitcher in team.pitchers)


def with_stand_ins(team: Team, league: League) -> Team:
    """The team with pitchers who are average for `league`, if it has none of its own."""
    if not needs_stand_ins(team):
        return team
    starter = average_pitcher("Average Starter", "SP", league.pitching, games=32, starts=32, outs=576)
    bullpen = [
        average_pitcher(f"Average Reliever {number}", "RP", league.pitching, games=60, starts=0, outs=216)
        for number in range(1, _RELIEVERS + 1)
    ]
    notes = [note for note in team.notes if _NOTE not in note]
    return replace(team, pitchers=(starter, *bullpen), notes=(*notes, f"{_NOTE} ({league.title})."))


def average_pitcher(name: str, role: PitchingRole, totals: Stats, games: int, starts: int, outs: int) -> Pitcher:
    stats: dict[str, Number] = {"g": games, "gs": starts, "outs": outs}
    stats |= {key: int(round_half_up(Fraction(totals[key] * outs, totals["outs"]))) for key in _SCALED if key in totals}
    id = name.lower().replace(" ", "-")
    return Pitcher(name=name, id=id, last_name=name, throws="R", role=role, stats=stats, stand_in=True)


def totals_from_players(batters: Sequence[Batter], pitchers: Sequence[Pitcher]) -> dict[str, Number]:
    """The team statistics that the players' lines imply. A total needs the figure from every player."""
    totals = _summed(_FROM_BATTERS, at_the_plate(batters, pitchers), required=batters)
    totals |= _summed(_FROM_PITCHERS, pitchers, required=pitchers)
    starts = sum(pitcher.count("gs") for pitcher in pitchers)
    if games := max([starts, *(batter.count("g") for batter in batters)]):
        totals["g"] = games
    players = {player.id: player for player in (*pitchers, *batters)}.values()
    # Errors from many years cannot be held against any one league's.
    of_one_year = not any(player.season for player in players)
    if of_one_year and batters and all(map(_errors_are_known, batters)) and any(player.fielding for player in players):
        totals["e"] = sum(map(_errors, players))
    return totals


def _summed(keys: dict[str, str], players: Sequence[Player], required: Sequence[Player]) -> dict[str, Number]:
    """The totals for which everyone in `required` has a figure."""
    totals: dict[str, Number] = {}
    for total, key in keys.items():
        if required and all(key in player.stats for player in required):
            totals[total] = sum(player.count(key) for player in players)
    return totals


def _errors_are_known(batter: Batter) -> bool:
    """A designated hitter need not have fielded."""
    return batter.positions[:1] == ("DH",) or any("e" in line for line in batter.fielding.values())


def _errors(player: Player) -> Number:
    lines = dict(player.fielding)
    if "OF" in lines:  # It has the three fields' errors in it already.
        lines = {position: line for position, line in lines.items() if position not in OUTFIELD}
    return sum(line.get("e", 0) for line in lines.values())
