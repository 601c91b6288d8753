"""Makes teams from a draft list: real players, each as he was in one year."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import PurePath

from kitgen.baseball.lineups import usual_lineup
from kitgen.baseball.namesakes import plain_name, split_suffix
from kitgen.baseball.players import Batter, Pitcher
from kitgen.baseball.staffs import staff_order
from kitgen.baseball.stats import BATTING, FIELDING, PITCHING, Stats, add_up
from kitgen.baseball.teams import Team
from kitgen.errors import KitgenError, Place, Problems
from kitgen.inputs.imports.draft_lines import DraftLine, PlayerSearch, draft_lines
from kitgen.inputs.imports.grouping import name_from_file
from kitgen.inputs.imports.headings import HeadingRow
from kitgen.inputs.imports.real_players import Stop
from kitgen.inputs.imports.values import Imported
from kitgen.inputs.lahman.families import SUFFIXES
from kitgen.inputs.lahman.names import CREDIT
from kitgen.inputs.spellings import parse_name, short_name
from kitgen.inputs.tables import InputTable
from kitgen.inputs.team_files.reader import MOST_PLAYERS, TOO_MANY
from kitgen.wording import listed

_MOST_LINES = 10 * MOST_PLAYERS
# More than anyone really played, so that the position a list gives him wins the lineup's choice.
_GAMES_AT_CHOSEN_POSITION = 999


@dataclass(frozen=True)
class _Drafted:
    line: DraftLine
    stops: list[Stop]
    """The busiest first."""

    @property
    def man(self) -> Batter:
        return self.stops[0].man

    @property
    def id(self) -> str:
        """One man may be drafted in two different years."""
        return f"{self.man.id}-{self.line.year}"

    @property
    def aside(self) -> str:
        return f"{self.line.year} {listed(stop.club.name for stop in self.stops)}"


def draft_teams(table: InputTable, heading: HeadingRow | None, name: str) -> list[Imported]:
    """`name` puts everyone on one team."""
    problems, search = Problems(), PlayerSearch()
    lines = list(islice(draft_lines(table, heading, problems), _MOST_LINES + 1))
    _check_size(lines, name, table.file)
    if all(map(search.names_his_real_club, lines)):
        lines = [replace(line, team="", club=line.team) for line in lines]

    teams: dict[str, list[_Drafted]] = defaultdict(list)
    for line in lines:
        with problems.gathering():
            drafted = _Drafted(line, search.find(line))
            roster = teams[name or line.team or name_from_file(table.file)]
            if any(other.id == drafted.id for other in roster):
                raise KitgenError(f"{line.name} of {line.year} is listed twice. Remove one.", line.place)
            roster.append(drafted)
    problems.raise_if_any()
    return [_team(title, roster, PurePath(table.file).name) for title, roster in teams.items()]


def _check_size(lines: Sequence[DraftLine], name: str, file: str) -> None:
    if not lines:
        raise KitgenError('lists no players. Write one a line, such as "Babe Ruth 1927".', Place(file))
    sizes = Counter(name or line.team for line in lines)
    if len(lines) > _MOST_LINES or max(sizes.values()) > MOST_PLAYERS:
        raise KitgenError(TOO_MANY, Place(file))


def _team(name: str, roster: Sequence[_Drafted], file: str) -> Imported:
    batters, pitchers = _players(roster)
    lineup = usual_lineup(batters, uses_dh=True)
    regulars = [slot.batter for slot in lineup]
    bench = [batter for batter in batters if batter not in regulars]
    team = Team(
        id=name,
        name=name,
        short=short_name(name),
        league_id=_common_season(roster),
        batters=(*regulars, *bench),
        pitchers=staff_order(pitchers),
        lineup=lineup,
        credits=(CREDIT,),
    )
    asides = {drafted.id: drafted.aside for drafted in roster}
    return Imported(team, f"{file} (a draft list)", tuple(_notes(team)), asides)


def _common_season(roster: Sequence[_Drafted]) -> str:
    """The one league, or else the one year, that they all come from. Empty for a team of many years."""
    clubs = [drafted.stops[0].club for drafted in roster]
    for seasons in ({club.league_id for club in clubs}, {str(club.year) for club in clubs}):
        if len(seasons) == 1:
            return seasons.pop()
    return ""


def _players(roster: Sequence[_Drafted]) -> tuple[list[Batter], list[Pitcher]]:
    names = {drafted.id: _name(drafted, roster) for drafted in roster}
    times_named = Counter(names.values())
    batters, pitchers = [], []
    for drafted in roster:
        name = names[drafted.id]
        if times_named[name] > 1:
            name += f" {drafted.line.year}"
        batter = _whole_season_at_bat(drafted, name)
        pitcher = _whole_season_pitching(drafted, batter)
        if pitcher:
            pitchers.append(pitcher)
        if not pitcher or batter.positions != ("P",):
            batters.append(batter)
    return batters, pitchers


def _name(drafted: _Drafted, roster: Sequence[_Drafted]) -> str:
    """He keeps the Jr. that the list gives him, and gains one if his father was drafted too."""
    man = drafted.man
    if man.name != plain_name(man.name):
        return man.name
    _, suffix = split_suffix(parse_name(drafted.line.name)[0])
    if not suffix and any(plain_name(other.man.name) == man.name and other.man.id != man.id for other in roster):
        suffix = SUFFIXES.get(man.id, "")
    return f"{man.name} {suffix}".strip()


def _whole_season_at_bat(drafted: _Drafted, name: str) -> Batter:
    """A traded player's stops added together."""
    parts = [stop.man for stop in drafted.stops]
    games_at: Counter[str] = Counter()
    for part in parts:
        games_at += Counter(part.games_at)
    batter = replace(
        drafted.man,
        name=name,
        last_name=_surname(drafted.man, name),
        id=drafted.id,
        season=drafted.stops[0].club.league_id,
        stats=add_up((part.stats for part in parts), BATTING),
        fielding=_whole_season_fielding(parts),
        positions=tuple(dict.fromkeys(position for part in parts for position in part.positions)),
        games_at=dict(games_at),
    )
    if chosen := drafted.line.positions:
        weights = dict.fromkeys(chosen, 1) | {chosen[0]: _GAMES_AT_CHOSEN_POSITION}
        return replace(batter, positions=chosen, games_at=weights)
    return batter


def _surname(man: Batter, name: str) -> str:
    _, suffix = split_suffix(name)
    if suffix and not man.surname.endswith(suffix):
        return f"{man.surname} {suffix}"
    return man.surname


def _whole_season_fielding(parts: Sequence[Batter]) -> dict[str, Stats]:
    fielding: dict[str, Stats] = {}
    for part in parts:
        for position, line in part.fielding.items():
            total = add_up((fielding.get(position, {}), line), FIELDING)
            if "award" in total:
                total["award"] = 1  # Each of his stops carries the same one.
            fielding[position] = total
    return fielding


def _whole_season_pitching(drafted: _Drafted, batter: Batter) -> Pitcher | None:
    parts = [pitcher for club, man in drafted.stops for pitcher in club.pitchers if pitcher.batting is man]
    if not parts:
        return None
    stats = add_up((part.stats for part in parts), PITCHING)
    return replace(
        parts[0],
        name=batter.name,
        last_name=batter.last_name,
        id=batter.id,
        season=batter.season,
        stats=stats,
        fielding=batter.fielding,
        batting=batter,
    )


def _notes(team: Team) -> Iterator[str]:
    for slot in team.lineup:
        if not slot.batter.plays(slot.position) and slot.position not in slot.batter.games_at:
            yield f"{slot.batter.name} is at {slot.position}, out of position."
    yield "each player is rated against their own league and year. Delete a `season` to use the team's instead."
    if not team.pitchers:
        yield "no pitcher was drafted, so league-average pitchers will stand in."
