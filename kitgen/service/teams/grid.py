"""A team as a grid to type in: its columns, its cells, and each mistake beside its cell."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kitgen.baseball.players import Batter, Pitcher
from kitgen.baseball.stats import BATTING, PITCHING, TEAM, Statistic, format_number
from kitgen.inputs.team_files.cells import SECTIONS, CellKey, PlayerRef, Section, TeamCells
from kitgen.inputs.team_files.checking import CellProblem, check_team_text
from kitgen.service.teams.batting_order import BattingOrder, batting_order
from kitgen.service.teams.editing import TeamDraft
from kitgen.service.teams.own_teams import color_of
from kitgen.service.teams.rows import player_in_row
from kitgen.wording import capitalized, humanized

__all__ = [
    "SECTIONS",
    "CellKey",
    "Section",
    "TeamGrid",
    "heading_of",
    "in_plain_words",
    "team_grid",
]

_STATISTICS = {"batters": BATTING, "pitchers": PITCHING}
_USUAL = {
    "batters": "name number pos bats ab h 2b 3b hr rbi bb so sb avg slg",
    "pitchers": "name number role throws w l g gs ip h er hr bb so era",
}
_FURTHER = {
    "batters": "throws g r cs ibb hbp sh sf gidp obp",
    "pitchers": "bats r cg sho sv gf ibb hbp wp bk bf whip",
}
_HEADINGS = {"number": "No.", "id": "ID", "pos": "Pos", "dh": "Designated hitter", "stats": "Team", "splits": "Against"}
_LABELS = {key: statistic.label for known in (TEAM, PITCHING, BATTING) for key, statistic in known.items()}
_QUOTED_OR_A_WORD = re.compile(r'"[^"]*"|, so\b|(?<![\w\'’-])\w+')
_READY_RATINGS = re.compile(r", or else ratings: \{.*?\}\}")


@dataclass(frozen=True)
class GridCell:
    key: CellKey
    heading: str
    text: str
    worked_out: str = ""
    """What the other figures imply, for an empty cell."""
    problems: Sequence[str] = ()


@dataclass(frozen=True)
class Row:
    name: str
    cells: Sequence[GridCell]
    problems: Sequence[str]
    """Those of its cells, and any that no one cell is to blame for."""


@dataclass(frozen=True)
class Roster:
    headings: Sequence[str]
    rows: Sequence[Row]


@dataclass(frozen=True)
class TeamGrid:
    cells: Mapping[CellKey, GridCell]
    """The team's own, if they are filled in or at fault."""
    color: str
    rosters: Mapping[Section, Roster]
    order: BattingOrder
    problems: Sequence[str]
    """Those that belong to no cell and no player."""
    problem_count: int


def team_grid(draft: TeamDraft, *, every_column: bool = False) -> TeamGrid:
    """Raises if the text is not YAML."""
    cells = draft.cells()
    checked = check_team_text(draft.text, draft.team.name)
    own = [problem for problem in checked.problems if problem.player is None]
    keys = dict.fromkeys([*cells.team, *(problem.key for problem in own if problem.key in (("name",), *cells.team))])
    rosters = {}
    for section in SECTIONS:
        columns = _columns(section, cells, checked.problems, every_column)
        rows = []
        for index, typed in enumerate(cells.rows(section)):
            player = PlayerRef(section, index)
            read = player_in_row(checked.team, cells, player)
            rows.append(_row(player, typed, columns, checked.problems, read))
        rosters[section] = Roster(list(map(heading_of, columns)), rows)
    return TeamGrid(
        cells={key: GridCell(key, heading_of(key), cells.team.get(key, ""), problems=_texts(own, key)) for key in keys},
        color=color_of(cells),
        rosters=rosters,
        order=batting_order(draft),
        problems=[in_plain_words(problem.problem.text) for problem in own if problem.key not in keys],
        problem_count=len(checked.problems),
    )


def heading_of(key: CellKey) -> str:
    return " ".join(_HEADINGS.get(step) or _LABELS.get(step) or humanized(step) for step in key)


def in_plain_words(message: str) -> str:
    """A message about a team file, with the grid's headings in place of its keys."""
    message = _READY_RATINGS.sub("", message).replace("unknown key", "there is no column called")
    return capitalized(_QUOTED_OR_A_WORD.sub(lambda word: _as_heading(word[0]), message))


def _as_heading(word: str) -> str:
    if word == "pos":
        return "the position"
    if word == "outs":
        return word
    return _LABELS.get(word, word)


def _columns(section: Section, cells: TeamCells, problems: Sequence[CellProblem], every: bool) -> list[CellKey]:
    columns: list[CellKey] = [(key,) for key in _USUAL[section].split()]
    used = [key for row in cells.rows(section) for key in row]
    columns += [key for key in used if _shapes_the_card(key, _STATISTICS[section])]
    if every:
        columns += [(key,) for key in _FURTHER[section].split()]
        columns += sorted((key for key in used if key != ("photo",)), key=lambda key: (len(key), key[:-1]))
    # A figure at fault is always shown, so that it can be mended.
    for problem in problems:
        if problem.key and problem.player and problem.player.section == section:
            columns += [key for key in used if key[: len(problem.key)] == problem.key]
    return list(dict.fromkeys(columns))


def _shapes_the_card(key: CellKey, known: Mapping[str, Statistic]) -> bool:
    """A given rate, rating or season must be in sight, or the card would not seem to follow from the counts."""
    return key[0] in ("ratings", "season") or (key[0] in known and known[key[0]].places > 0)


def _row(
    player: PlayerRef,
    typed: Mapping[CellKey, str],
    columns: Sequence[CellKey],
    problems: Sequence[CellProblem],
    read: Batter | Pitcher | None,
) -> Row:
    his = [problem for problem in problems if problem.player == player]
    name = typed.get(("name",), "")
    cells = []
    for key in columns:
        worked_out = _worked_out(read, key[0], _STATISTICS[player.section])
        cells.append(GridCell(key, heading_of(key), typed.get(key, ""), worked_out, _texts(his, key)))
    return Row(name, cells, [in_plain_words(problem.problem.text) for problem in his])


def _worked_out(player: Batter | Pitcher | None, key: str, known: Mapping[str, Statistic]) -> str:
    if player is None or key not in known or known[key].places < 2:
        return ""
    figure = player.stat(key)
    if figure is None:
        return ""
    return format_number(figure, known[key].places)


def _texts(problems: Sequence[CellProblem], key: CellKey) -> list[str]:
    return [in_plain_words(problem.problem.text) for problem in problems if problem.key == key]
