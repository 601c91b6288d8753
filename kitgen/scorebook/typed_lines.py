"""Players' lines as somebody typed them, made into a box score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from kitgen.baseball.names import either_way_round, folded, matching, nearest
from kitgen.baseball.players import Player
from kitgen.baseball.stats import DECISIONS
from kitgen.engine.reports import line_headings
from kitgen.errors import KitgenError, Place, Problems, suggest
from kitgen.inputs.members import Members
from kitgen.inputs.spellings import parse_count, parse_outs
from kitgen.inputs.stat_lines import BATTING_LINE, PITCHING_LINE, squeezed
from kitgen.scorebook.kept import Kept, key_of
from kitgen.scorebook.sides import Clubhouses
from kitgen.scorebook.values import BookGame, Box, ClubBox, Contest, Counts, PlayerLine, Role
from kitgen.wording import listed

INJURY = "hurt"
"""The heading for the games that a man will miss."""
USUAL_KEYS = {
    "batters": ("pa", "ab", "r", "h", "2b", "3b", "hr", "rbi", "bb", "so", "hbp", "sb", "cs", "sh", "sf", "gidp"),
    "pitchers": ("ip", "outs", "bf", "h", "r", "er", "hr", "bb", "so", "hbp", "wp", "bk", "w", "l", "sv"),
}
_SPELLINGS = {"batters": BATTING_LINE, "pitchers": PITCHING_LINE}
_TICKS = ("x", "y", "yes", "w", "l", "s", "sv", "true")
_MOST = 999
_SHOWN = 40


@dataclass(frozen=True, kw_only=True)
class TypedLine:
    """One man's row of a table or a grid. A club's first pitcher is its starter."""

    team: str = ""
    """A club's name, or away or home. It is needed only for a name that both clubs have."""
    role: Role
    name: str
    """Or his key."""
    cells: Mapping[str, str]
    """By heading: ab, h, ip and so on, and "hurt" for the games that he will miss. All empty, he did not play."""
    position: str = ""
    place: Place | None = None


def box_from(lines: Sequence[TypedLine], game: BookGame, clubhouses: Clubhouses) -> Box:
    men, contest = clubhouses.may_have_played(game), clubhouses.book.contest
    problems = Problems()
    halves = {club: ClubBox() for club in game.clubs}
    for line in lines:
        if not any(cell.strip() for cell in line.cells.values()):
            continue
        with problems.gathering():
            club, man = _whose(line, {club: men[club] for club in _clubs(line, game, clubhouses.kept)})
            so_far = halves[club].lines(line.role)
            if any(other.key == key_of(man) for other in so_far):
                raise KitgenError(f"{man.name} has two lines. Add them up, and remove one.", line.place)
            counts = _counts(line, contest)
            injury = counts.pop(INJURY, 0)
            made = PlayerLine(key=key_of(man), name=man.listed_name, counts=counts, injury=injury)
            so_far.append(replace(made, position=_position(line, is_first=not so_far)))
    problems.raise_if_any()
    return Box(halves[game.away], halves[game.home])


def _position(line: TypedLine, is_first: bool) -> str:
    if line.role == "batters":
        return line.position.upper()[:8]
    if is_first:
        return "start"
    return "emergency" if line.position.lower() == "emergency" else "relief"


def _whose(line: TypedLine, clubs: Mapping[str, Any]) -> tuple[str, Player]:
    men = [(club, man) for club in clubs for man in clubs[club][line.role].values()]
    typed = either_way_round(line.name) - {""}
    found = matching(
        men,
        lambda each: line.name in (key_of(each[1]), each[1].listed_name),
        lambda each: folded(each[1].name) in typed,
        lambda each: not typed.isdisjoint(map(folded, (each[1].surname, each[1].name[:1] + each[1].surname))),
    )
    if len(found) == 1:
        return found[0]
    name = line.name[:_SHOWN]
    if found:
        choices = listed((f"{man.listed_name} of {club}" for club, man in found), "or")
        raise KitgenError(f'"{name}" could be {choices}. Give the whole name, and the team.', line.place)
    advice = "Check the name and the team."
    if near := nearest(name, {man.name: man.name for _, man in men}, likeness=0.5):
        advice = f'Did you mean "{near[0]}"?'
    raise KitgenError(f'there is no {line.role[:-1]} "{name}" in this game. {advice}', line.place)


def _clubs(line: TypedLine, game: BookGame, kept: Kept) -> Sequence[str]:
    sides = {"": game.clubs, "away": [game.away], "visitors": [game.away], "home": [game.home]}
    if line.team.lower() in sides:
        return sides[line.team.lower()]
    try:
        return [Members([kept.teams[club].team for club in game.clubs]).club(line.team, line.place).id]
    except KitgenError:
        text = f'"{line.team[:_SHOWN]}" is not in game {game.number}. Write {game.away} or {game.home}.'
        raise KitgenError(text, line.place) from None


def _counts(line: TypedLine, contest: Contest) -> Counts:
    own = contest.batting if line.role == "batters" else contest.pitching
    known = list(dict.fromkeys([*own, *USUAL_KEYS[line.role], INJURY]))
    # A column may be headed by its key, or as a box score heads it.
    keys = {squeezed(heading): key for heading, key in zip(line_headings(known), known, strict=True)}
    problems, counts = Problems(), {}
    for heading, cell in line.cells.items():
        if not cell.strip():
            continue
        key = squeezed(heading)
        if key not in known:
            key = keys.get(key) or _SPELLINGS[line.role].key(heading) or key
        if key not in known:
            advice = suggest(key[:_SHOWN], known)
            problems.add(f'a {line.role[:-1]}\'s line has no "{heading[:_SHOWN]}". {advice}', line.place)
            continue
        try:
            counts["outs" if key == "ip" else key] = _figure(key, cell.strip())
        except ValueError as error:
            problems.add(f'{line.name[:_SHOWN]}: {key} is "{cell[:_SHOWN]}". {error}', line.place)
    problems.raise_if_any()
    return counts


def _figure(key: str, text: str) -> int:
    if key in DECISIONS and text.lower() in _TICKS:
        return 1
    figure = int(parse_outs(text) if key == "ip" else parse_count(text))
    most = 1 if key in DECISIONS else _MOST
    if not 0 <= figure <= most:
        raise ValueError("That is more than one game can hold, or less than nothing.")
    return figure
