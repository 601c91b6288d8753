"""Reads a league file's teams, whose players are described in it or taken from team files and bundled clubs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from kitgen.baseball.teams import DEFAULT_COLOR, Team, credits_of
from kitgen.draft_league.clubs import DraftClub, InningsRatings, Member, choose_roster
from kitgen.draft_league.reading.card_sets import CardSet, SetCard
from kitgen.draft_league.reading.names import did_you_mean, league_key
from kitgen.draft_league.reading.players import described_member
from kitgen.draft_league.rules import LeagueRules
from kitgen.errors import KitgenError
from kitgen.inputs.nodes import Node
from kitgen.inputs.spellings import parse_color
from kitgen.inputs.team_files.reader import MOST_PLAYERS
from kitgen.inputs.yaml_file import shown
from kitgen.wording import listed

TeamFinder = Callable[[str], Sequence[Team]]
_KEYS = ("name", "short", "manager", "color", "from", "roster", "reserves", "also_plays")
_NO_CARD = 'Give the positions or role, as in "Ines Calder: SS/2B", or say where the card is with "from:" or "cards:".'


@dataclass
class TeamReader:
    rules: LeagueRules
    find: TeamFinder
    rate: InningsRatings
    cards: Node
    """The league's own set, which is looked up only if a player needs it."""
    _sets: dict[str, CardSet | None] = field(default_factory=dict)
    _listed: dict[Member, int | None] = field(default_factory=dict)

    def read(self, node: Node) -> tuple[DraftClub, ...]:
        clubs: list[DraftClub] = []
        taken: set[str] = set()
        for item in node.items():
            club = self._club(item, taken)
            if keys := taken.intersection({league_key(club.name), league_key(club.short)}):
                item.complain(f'two teams are called "{min(keys)}". Give each its own name and short name.')
            elif club.name:
                taken |= {league_key(club.name), league_key(club.short)}
                clubs.append(club)
        return tuple(clubs)

    def _club(self, node: Node, taken: set[str]) -> DraftClub:
        fields = node.fields(_KEYS)
        source = self._card_set(fields["from"])
        team = source.only_team if source else None
        name = _name(node, fields, team)

        used: list[Team] = []
        roster = self._members(fields["roster"], fields["from"], used)
        reserves = self._members(fields["reserves"], fields["from"], used)
        unlisted = []
        if source and team:
            used.insert(0, team)
            unlisted = _unlisted(source, roster, reserves)
        _add_positions(fields["also_plays"], (roster, reserves, unlisted))
        if not roster:
            roster = list(choose_roster(unlisted, self.rules))
        reserves += [member for member in unlisted if member not in roster]

        source_is_unreadable = fields["from"] and not source
        if name and not (team or fields["roster"] or source_is_unreadable):
            node.complain(f'{name} has no players. Add "roster:", or name a team file or a club with "from:".')
        if len(roster) + len(reserves) > MOST_PLAYERS:
            node.complain(f"{name} has more than the limit of {MOST_PLAYERS} players. List fewer.")
        return DraftClub(
            name=name,
            short=_short_name(fields["short"], name, team, taken),
            manager=fields["manager"].text(),
            color=_color(fields["color"], team),
            roster=tuple(roster),
            reserves=tuple(reserves),
            credits=credits_of(used),
            place=fields["roster"].place,
        )

    def _card_set(self, node: Node) -> CardSet | None:
        """The set that a line names. One that cannot be read is reported only the first time."""
        name = node.text()
        if name and name not in self._sets:
            self._sets[name] = None
            try:
                self._sets[name] = CardSet(name, self.find(name), self.rate)
            except KitgenError as error:
                node.adopt(error)
        return self._sets.get(name)

    def _members(self, node: Node, source: Node, used: list[Team]) -> list[Member]:
        """The players of a roster or a pool. `used` gains the teams that their cards come from."""
        members = []
        for name, card in _listed_players(node):
            if card:
                members.append(described_member(name, card))
            else:
                members.append(self._look_up(name, card, source or self.cards, used))
        return members

    def _look_up(self, name: str, node: Node, source: Node, used: list[Team]) -> Member:
        """A player who cannot be found is still returned, so that his games raise no further complaint."""
        unknown = Member(name=name, place=node.place)
        if not source:
            node.complain(f"{name} has no card. {_NO_CARD}")
            return unknown
        cards = self._card_set(source)
        if cards is None:
            return unknown
        found = cards.by_name.get(league_key(name), [])
        if not found:
            hint = did_you_mean(name, (member.name for member in cards.everyone))
            node.complain(f'{cards.name} has no player {shown(name)}. {hint}Or describe the player: "{name}: SS/2B".')
            return unknown
        if len(found) > 1:
            choices = [f"{name} ({tag})" for tag in _telling_tags(found)]
            node.complain(f"{shown(name)} could be {listed(choices, 'or')}. Choose one.")
            return unknown
        used.append(found[0].team)
        return self._take(found[0].member, name, node)

    def _take(self, member: Member, name: str, node: Node) -> Member:
        """A card for one club. A name typed with a tag, such as Bob Miller (NYM), keeps the tag."""
        if member in self._listed:
            node.complain(f"{member.name} is already listed on line {self._listed[member]}. Remove one.")
        self._listed.setdefault(member, node.place.line)
        if league_key(member.name) == league_key(name):
            name = member.name
        return replace(member, place=node.place, name=name)


def _name(node: Node, fields: dict[str, Node], team: Team | None) -> str:
    if name := fields["name"].text():
        return name
    if team:
        return team.title
    if node.is_map and not fields["from"] and not fields["name"]:
        node.complain('a team has no name. Add "name:".')
    return ""


def _unlisted(source: CardSet, roster: list[Member], reserves: list[Member]) -> list[Member]:
    """The rest of a team's players, who fill whichever of the two lists the file leaves out."""
    if roster and reserves:
        return []
    named = {league_key(member.name) for member in (*roster, *reserves)}
    # Each is a copy, since two clubs may be made from one team.
    return [replace(member) for member in source.everyone if league_key(member.name) not in named]


def _telling_tags(namesakes: Sequence[SetCard]) -> list[str]:
    if len({card.team for card in namesakes}) == len(namesakes):
        return [card.team.short for card in namesakes]
    return [card.job for card in namesakes]


def _listed_players(node: Node) -> list[tuple[str, Node]]:
    """Each name, with a node that describes his card or is empty."""
    players = [player for item in node.items() for player in _players_in(item)]
    for name, card in players:
        if not name:
            card.complain("a player has no name. Add one.")
    return [(name, card) for name, card in players if name]


def _players_in(item: Node) -> list[tuple[str, Node]]:
    """An item is a name, a map such as {name: Bo Fox, pos: CF}, or names with a card each: Bo Fox: CF."""
    if item.is_text:
        return [(item.text(), item.emptied())]
    entries = item.entries('a name, or a name and positions such as "Ines Calder: SS/2B"')
    names = [entry for entry in entries if entry.key.lower() == "name"]
    if not names or not names[0]:
        return [(" ".join(entry.key.split()), entry) for entry in entries]
    if len(entries) == 1:
        return [(names[0].text(), item.emptied())]
    return [(names[0].text(), item)]


def _add_positions(node: Node, groups: Sequence[list[Member]]) -> None:
    """Some real clubs had one man at a position all year, so a league must rate a backup for itself."""
    everyone = [member.name for group in groups for member in group]
    for pair in node.pairs("Don Buford 3B"):
        extra = described_member(pair.key, pair).positions
        key = league_key(pair.key)
        if key not in map(league_key, everyone):
            hint = did_you_mean(pair.key, everyone)
            pair.complain(f"this team has no player {shown(pair.key)}. {hint}Write the name in full.")
        for group in groups:
            for index, member in enumerate(group):
                if league_key(member.name) == key:
                    group[index] = replace(member, positions=tuple(dict.fromkeys((*member.positions, *extra))))


def _short_name(node: Node, name: str, team: Team | None, taken: set[str]) -> str:
    """The one given; else the first that is free of the team's own, three letters of the name, and the name."""
    if given := node.text():
        return given
    choices = [name.replace(" ", "")[:3].upper()]
    if team:
        choices.insert(0, team.short)
    return next((short for short in choices if short and league_key(short) not in taken), name)


def _color(node: Node, team: Team | None) -> str:
    if text := node.text():
        try:
            return parse_color(text)
        except ValueError as cure:
            node.complain(f"{node.key} is {shown(text)}. {cure}")
    if team:
        return team.color
    return DEFAULT_COLOR
