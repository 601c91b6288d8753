"""Finds teams and players by the names that people type."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kitgen.baseball import names
from kitgen.baseball.namesakes import plain_name
from kitgen.baseball.players import Player
from kitgen.draft_league.clubs import DraftClub, Member
from kitgen.draft_league.season import Named
from kitgen.inputs.nodes import Node
from kitgen.inputs.yaml_file import shown
from kitgen.wording import listed

_MOST_CHOICES = 6


def league_key(name: str) -> str:
    """A name as a league's files compare it."""
    return names.folded(name, names.WHOLE_WORDS)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A question that offers the nearest name and ends in a space, or nothing."""
    spellings = {league_key(each): each for each in known}
    near = names.nearest(league_key(name), spellings)
    return f'Did you mean "{near[0]}"? ' if near else ""


class Names:
    """The league's teams and players by name.

    It follows the trades, since a surname means whoever of that name the club holds at the time.
    """

    def __init__(self, clubs: Sequence[DraftClub]) -> None:
        self.clubs = clubs
        self._clubs: dict[str, list[DraftClub]] = defaultdict(list)
        self._league: dict[str, list[Member]] = defaultdict(list)
        self._held: dict[DraftClub, dict[str, list[Member]]] = {club: defaultdict(list) for club in clubs}
        self._holders: dict[Member, DraftClub] = {}
        self._first: dict[Member, DraftClub] = {}
        for club in clubs:
            for key in {league_key(club.name), league_key(club.short), *league_key(club.name).split()[-1:]}:
                self._clubs[key].append(club)
            for member in club.members:
                self._first[member] = club
                self.transfer(member, club)
                for key in self._keys(member):
                    self._league[key].append(member)

    def _keys(self, member: Member) -> set[str]:
        name, surname, words = member.name, member.surname, member.name.split()
        tails = (" ".join(words[start:]) for start in range(1, len(words)))
        short = self._first[member].short
        plain = plain_name(name)
        return set(
            map(
                league_key,
                (
                    name,
                    plain,
                    Player(name=plain).surname,
                    *tails,
                    surname.split()[0],
                    f"{name[0]} {surname}",
                    f"{name} {short}",
                ),
            )
        )

    def transfer(self, member: Member, club: DraftClub) -> None:
        for key in self._keys(member):
            if member in self._holders:
                self._held[self._holders[member]][key].remove(member)
            self._held[club][key].append(member)
        self._holders[member] = club

    def holder(self, member: Member) -> DraftClub:
        return self._holders[member]

    def club(self, name: str, node: Node) -> DraftClub | None:
        key = league_key(name)
        found = self._clubs.get(key, [])
        found = [club for club in found if key in (league_key(club.short), league_key(club.name))] or found
        if len(found) == 1:
            return found[0]
        if found:
            node.complain(f"{shown(name)} could be {listed((club.name for club in found), 'or')}. Write it in full.")
        else:
            known = [each for club in self.clubs for each in (club.short, club.name)]
            mend = did_you_mean(name, known) or f"The teams are {listed(club.short for club in self.clubs[:30])}."
            node.complain(f"there is no team {shown(name)}. {mend}".strip())
        return None

    def candidates(self, name: str, club: DraftClub) -> list[Member]:
        """Another club's player is found too: using him is a breach, and no typing mistake."""
        key = league_key(name)
        found = self._held[club].get(key) or self._league.get(key, [])
        return [member for member in found if league_key(member.name) == key] or found

    def player(self, name: str, club: DraftClub, node: Node, pitcher: bool | None = None) -> Named | None:
        """The one player whom a name means. `pitcher` settles a surname that a pitcher and a batter share."""
        found = self.candidates(name, club)
        if pitcher is not None:
            found = _in_that_role(found, pitcher) or found
        if len(found) == 1:
            return Named(found[0], node.place)
        if found:
            choices = listed(self._told_apart(found)[:_MOST_CHOICES], "or")
            node.complain(f"{shown(name)} could be {choices}. Write the one you mean that way.")
        else:
            hint = did_you_mean(name, self._names_on(club))
            node.complain(f"{club.name} has no player {shown(name)}. {hint}List every player under their team.")
        return None

    def _told_apart(self, members: Sequence[Member]) -> list[str]:
        full_names = [member.name for member in members]
        if len(set(full_names)) == len(members):
            return full_names
        return [f"{member.name} ({self._first[member].short})" for member in members]

    def _names_on(self, club: DraftClub) -> list[str]:
        members = dict.fromkeys(member for group in self._held[club].values() for member in group)
        return [name for member in members for name in (member.name, member.surname)]

    def players(self, node: Node, club: DraftClub) -> tuple[Named, ...]:
        found: dict[Member, Named] = {}
        for item in node.items():
            if (name := item.text()) and (named := self.player(name, club, item)):
                if named.member in found:
                    item.complain(f"{named.member.name} is in {node.key} twice. Remove one.")
                found[named.member] = named
        return tuple(found.values())


def _in_that_role(members: Sequence[Member], pitcher: bool) -> list[Member]:
    if pitcher:
        return [member for member in members if member.pitches]
    return [member for member in members if member.bats]
