"""Reads one club's part in a game."""

import re
from dataclasses import replace
from datetime import date

from kitgen.baseball.players import FIELD_POSITIONS
from kitgen.draft_league.clubs import DraftClub, Member
from kitgen.draft_league.reading.names import Names
from kitgen.draft_league.season import DraftSide, Injury, LineupSpot, Move, Stint, Substitution
from kitgen.inputs.nodes import Node
from kitgen.inputs.yaml_file import shown
from kitgen.wording import listed

_KEYS = ("pitchers", "lineup", "subs", "injured", "up", "down")
_INNINGS = re.compile(r"([0-9]{1,2})?(?:[.,]([012])|\s*([⅓⅔]))?")
_THIRDS = {"⅓": 1, "⅔": 2}
_NO_BATTER = ("no-batter", "no batter")
_LINEUP_POSITIONS = (*FIELD_POSITIONS, "DH", "P")
_SUBSTITUTION = re.compile(r"(.+?) for (.+?)(?: (?:at|as) (\S+))?", re.IGNORECASE)
_MOST_GAMES_OUT = 999


def read_side(node: Node, club: DraftClub, names: Names, dh: bool, day: date | None) -> DraftSide:
    if node.is_map:
        fields = node.fields(_KEYS)
    else:
        # A team's line with nothing under it is its pitchers.
        fields = {**node.emptied().fields(_KEYS), "pitchers": replace(node, key="pitchers")}
    noted = node.mistakes
    stints = _stints(fields["pitchers"], club, names)
    if all(stint.outs is None for stint in stints) and node.mistakes == noted:
        node.complain(f'nobody pitched for {club.name}. Add "pitchers:", such as "Okafor 6.1, Ito 2.2".')
    lineup = _lineup(fields["lineup"], club, names, dh)
    if fields["subs"] and not fields["lineup"]:
        fields["subs"].complain('substitutions need a lineup. Add "lineup:", or leave out "subs:".')
    playing = None
    if node.mistakes == noted:
        playing = {named.member for named in (*lineup, *stints)}
    return DraftSide(
        club=club,
        stints=stints,
        lineup=lineup,
        substitutions=_substitutions(fields["subs"], club, names, playing),
        injuries=_injuries(fields["injured"], club, names),
        move=read_move(fields, club, names, day),
        place=node.place,
    )


def read_move(fields: dict[str, Node], club: DraftClub, names: Names, day: date | None) -> Move | None:
    up, down = fields["up"], fields["down"]
    if not up and not down:
        return None
    return Move(
        club=club, up=names.players(up, club), down=names.players(down, club), day=day, place=(up or down).place
    )


def _stints(node: Node, club: DraftClub, names: Names) -> tuple[Stint, ...]:
    stints: dict[Member, Stint] = {}
    for pair in node.pairs("Okafor 6.1"):
        outs = _outs(pair.word)
        if outs is None and pair.word not in _NO_BATTER:
            pair.should_be("innings pitched, with thirds as 6.1 or 6.2 (or no-batter, for one who faced nobody)")
        elif named := names.player(pair.key, club, pair, pitcher=True):
            if named.member in stints:
                pair.complain(
                    f"{named.member.name} pitched twice in one game. List each pitcher once, with the innings added up."
                )
            stints[named.member] = Stint(named.member, pair.place, outs)
    return tuple(stints.values())


def _outs(innings: str) -> int | None:
    """Stricter than a team file's innings. There 8.3 is a spreadsheet's third, but in a log it is a slip."""
    match = _INNINGS.fullmatch(innings)
    if not innings or not match:
        return None
    whole, digit, fraction = match.groups("0")
    return 3 * int(whole) + int(digit) + _THIRDS.get(fraction, 0)


def _position(node: Node, known: tuple[str, ...]) -> str | None:
    position = node.word.upper()
    if position not in known:
        node.should_be(f"one of {listed(known, 'or')}")
        return None
    return position


def _spots(node: Node, club: DraftClub, names: Names) -> tuple[LineupSpot, ...]:
    spots: dict[Member, LineupSpot] = {}
    for pair in node.pairs("Calder SS"):
        position = _position(pair, _LINEUP_POSITIONS)
        if (named := names.player(pair.key, club, pair, pitcher=position == "P")) and position:
            if named.member in spots:
                pair.complain(f"{named.member.name} is in {node.key} twice. Remove one.")
            spots[named.member] = LineupSpot(named.member, pair.place, position)
    return tuple(spots.values())


def _lineup(node: Node, club: DraftClub, names: Names, dh: bool) -> tuple[LineupSpot, ...]:
    noted = node.mistakes
    spots = _spots(node, club, names)
    if not node or node.mistakes > noted:
        return spots
    positions = [spot.position for spot in spots]
    if missing := [position for position in FIELD_POSITIONS if position not in positions]:
        node.complain(f"the lineup has nobody at {listed(missing, 'or')}. List every fielder.")
    if doubled := [position for position in _LINEUP_POSITIONS if positions.count(position) > 1]:
        node.complain(f"the lineup has more than one player at {listed(doubled)}. Give each a different position.")
    if "DH" in positions and not dh:
        node.complain('the lineup has a DH, and the league has "dh: no". Change one of them.')
    return spots


def _substitutions(node: Node, club: DraftClub, names: Names, playing: set[Member] | None) -> tuple[Substitution, ...]:
    """`playing` is None once a mistake has left it unknown who is in the game."""
    subs = []
    for item in node.items():
        sub = _substitution(item, club, names)
        if sub is None:
            playing = None
            continue
        subs.append(sub)
        if playing is None:
            continue
        if sub.member in playing and not sub.member.pitches:
            cure = 'Name another substitute, or use "shift" for a change of position.'
            item.complain(f"{sub.member.name} is already in the game. {cure}")
        playing.add(sub.member)
        for member in (sub.leaves, *(spot.member for spot in sub.shifts)):
            if member not in playing:
                item.complain(f"{member.name} is not in the game at this point. List the substitutions in order.")
        playing.discard(sub.leaves)
    return tuple(subs)


def _substitution(node: Node, club: DraftClub, names: Names) -> Substitution | None:
    fields = _substitution_fields(node)
    if not (fields["in"].text() and fields["for"].text()):
        node.complain(f'a substitution is {shown(node.value)}. Write "Lund for Calder", or "Lund for Calder at 2B".')
        return None
    enters = names.player(fields["in"].text(), club, fields["in"], pitcher=False)
    leaves = names.player(fields["for"].text(), club, fields["for"], pitcher=False)
    position = None
    if fields["pos"]:
        position = _position(fields["pos"], (*_LINEUP_POSITIONS, "PH", "PR"))
    shifts = _spots(fields["shift"], club, names)
    if not enters or not leaves:
        return None
    return Substitution(enters.member, node.place, leaves.member, position, shifts)


def _substitution_fields(node: Node) -> dict[str, Node]:
    """The parts of a map, or of a sentence such as "Lund for Calder at 2B"."""
    keys = ("in", "for", "pos", "shift")
    if not node.is_text:
        return node.fields(keys)
    fields = node.emptied().fields(keys)
    if match := _SUBSTITUTION.fullmatch(node.text()):
        for key, value in zip(("in", "for", "pos"), match.groups(), strict=True):
            fields[key] = replace(fields[key], value=value)
    return fields


def _injuries(node: Node, club: DraftClub, names: Names) -> tuple[Injury, ...]:
    injuries: dict[Member, Injury] = {}
    for pair in node.pairs("Reyes 2"):
        noted = node.mistakes
        if pair.is_map:
            figures = replace(pair, subject=pair.key).fields(("games", "chart"))
            games, chart = (each.whole(0, _MOST_GAMES_OUT) for each in figures.values())
        else:
            games, chart = pair.whole(0, _MOST_GAMES_OUT), None
        if games is None and chart is None:
            if node.mistakes == noted:
                pair.should_be("the games to be missed after this one, such as 2, or {chart: 8}")
        elif named := names.player(pair.key, club, pair):
            if named.member in injuries:
                pair.complain(f"{named.member.name} is injured twice in one game. Keep the longer injury.")
            injuries[named.member] = Injury(named.member, pair.place, games, chart)
    return tuple(injuries.values())
