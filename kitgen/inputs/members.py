"""Finds one of a season's clubs, or one of a club's pitchers, from however it was typed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from kitgen.baseball.names import either_way_round, folded, matching, nearest
from kitgen.baseball.namesakes import plain_name, split_suffix
from kitgen.baseball.players import Pitcher
from kitgen.baseball.teams import Team
from kitgen.errors import KitgenError, Place
from kitgen.inputs.club_names import matching_clubs
from kitgen.inputs.lahman.families import of_that_generation
from kitgen.inputs.spellings import parse_name
from kitgen.wording import listed

_SHOWN = 60
_MOST_CHOICES = 30


class SeveralPitchers(KitgenError):
    """A name fits more than one of a club's pitchers."""


class Members:
    """The clubs of one season, under every name that they go by."""

    def __init__(self, teams: Sequence[Team]) -> None:
        self.teams = teams
        self.bundled = [team for team in teams if team.bundled]
        self.named: dict[str, list[Team]] = defaultdict(list)
        self.partly_named: dict[str, list[Team]] = defaultdict(list)
        for team in teams:
            for name in _whole_names(team):
                self.named[name].append(team)
            if not team.bundled:
                for part in _parts_of(team.name):
                    self.partly_named[part].append(team)

    def club(self, name: str, place: Place | None) -> Team:
        word = folded(name)
        if self.bundled and word not in self.named:
            word = word.replace(str(self.bundled[0].year), "")
        found = self._called(word)
        if len(found) == 1:
            return found[0]
        if found:
            raise KitgenError(f'"{name}" could be {_choices(found)}. Use one of those codes.', place)
        raise KitgenError(f'there is no team "{name[:_SHOWN]}" in this season. {self._advice(word)}', place)

    def _called(self, word: str) -> list[Team]:
        """A code or a whole name wins over a city or a nickname."""
        if not word:
            return []
        return self.named.get(word) or self.partly_named.get(word) or matching_clubs(word, self.bundled)

    def _advice(self, word: str) -> str:
        known = {folded(team.nickname): [team] for team in self.bundled} | self.partly_named | self.named
        known.pop("", None)
        if near := nearest(word[:_SHOWN], known):
            return f"Did you mean {_choices(near[0])}?"
        codes = [team.short for team in self.teams]
        if len(codes) > _MOST_CHOICES:
            codes = [*codes[:_MOST_CHOICES], "others"]
        return f"Choose from {listed(codes, 'or')}."


def _whole_names(team: Team) -> set[str]:
    names = [team.id, team.short, team.name, team.title]
    if team.place:
        names.append(PurePath(team.place.file).stem)
    return set(map(folded, names))


def _parts_of(name: str) -> Iterator[str]:
    """A team file does not say where its town ends and its nickname begins, so every cut is tried."""
    words = name.split()
    for cut in range(1, len(words)):
        yield from {folded("".join(words[:cut])), folded("".join(words[cut:]))}


def _choices(teams: Sequence[Team]) -> str:
    return listed((f"{team.short} ({team.name})" for team in teams[:_MOST_CHOICES]), "or")


def find_pitcher(name: str, team: Team, place: Place | None) -> Pitcher:
    """Denny McLain, "McLain, Denny", D. McLain, McLain, his ID, or the Pat Kim #4 of his card."""
    staff = [*team.pitchers, *team.mop_up]
    found = _answering_to(name, staff)
    bare, suffix = split_suffix(parse_name(name)[0])
    if suffix and not found:
        # The bundled history leaves Jr. off a name. A team file's own suffix must agree.
        found = of_that_generation(
            suffix, {man: man.id for man in _answering_to(bare, staff) if not split_suffix(man.name)[1]}
        )
    if len(found) == 1:
        return found[0]
    if found:
        raise SeveralPitchers(f'"{name}" could be {_told_apart(found)}. Write one of those.', place)
    advice = "Check the name, or leave it empty for the next in turn."
    if near := nearest(name[:_SHOWN], {man.name: man for man in staff}, likeness=0.5):
        advice = f'Did you mean "{near[0].name}"?'
    raise KitgenError(f'{team.title} has no pitcher "{name[:_SHOWN]}". {advice}', place)


def _answering_to(name: str, staff: Sequence[Pitcher]) -> list[Pitcher]:
    typed = either_way_round(name) | {folded(parse_name(name)[0])}

    def is_typed(*spellings: str) -> bool:
        return not typed.isdisjoint(map(folded, spellings))

    return matching(
        staff,
        lambda man: man.distinct_name != man.name and man.distinct_name.casefold() == name.casefold(),
        lambda man: is_typed(man.name, man.id, man.retro_id),
        lambda man: is_typed(man.surname, man.name[:1] + man.surname),
        lambda man: is_typed(*map(plain_name, (man.name, man.surname, man.name[:1] + man.surname))),
    )


def _told_apart(men: Sequence[Pitcher]) -> str:
    names = [man.distinct_name for man in men]
    if len(set(names)) < len(names):
        names = [f"{man.id} ({man.name})" for man in men]
    return listed(names, "or")
