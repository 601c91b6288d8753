"""Finds the player whom a row of a team's file became, even where two rows have one name."""

from collections.abc import Mapping, Sequence

from kitgen.baseball.players import Batter, Pitcher, Player
from kitgen.baseball.teams import Team
from kitgen.inputs.spellings import parse_name
from kitgen.inputs.team_files.cells import CellKey, PlayerRef, TeamCells


def player_in_row(team: Team | None, cells: TeamCells, row: PlayerRef) -> Batter | Pitcher | None:
    """`team` is what those cells were read as, or None if they have mistakes."""
    if team is None:
        return None
    *names_above, name = map(_name_in, cells.rows(row.section)[: row.index + 1])
    players: Sequence[Batter | Pitcher] = team.batters if row.section == "batters" else team.pitchers
    # A team lists its lineup first, whatever the file's order.
    namesakes = sorted((player for player in players if player.name == name), key=_line_in_file)
    return next(iter(namesakes[names_above.count(name) :]), None)


def _name_in(row: Mapping[CellKey, str]) -> str:
    name, _ = parse_name(row.get(("name",), ""))
    return name


def _line_in_file(player: Player) -> int:
    if player.place is None:
        return 0
    return player.place.line or 0
