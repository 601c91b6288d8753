"""The batters and pitchers of a team file."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kitgen.baseball.namesakes import short_forms
from kitgen.baseball.players import Batter, Hand, Pitcher, PitchingRole, Player, at_the_plate
from kitgen.baseball.stats import Stats
from kitgen.inputs.nodes import Node
from kitgen.inputs.spellings import parse_hand, parse_name, parse_positions, parse_role
from kitgen.inputs.stat_lines import BATTING_LINE, FIELDING_LINE, PITCHING_LINE, LineKind
from kitgen.inputs.team_files.values import (
    parse_season,
    parsed,
    read_name,
    read_picture,
    read_ratings,
    read_stats,
    read_words,
)
from kitgen.inputs.team_files.vocabulary import (
    BATTER_KEYS,
    FIELDING_POSITIONS,
    FIELDING_STATS,
    PITCHER_AT_BAT,
    PITCHER_KEYS,
    SPLIT_SIDES,
    STATS_OF,
    Vocabulary,
    respelt,
)
from kitgen.inputs.yaml_file import YamlMap, shown
from kitgen.wording import first_unused


def read_players(team: Node) -> tuple[list[Batter], list[Pitcher]]:
    """One player for each item of the two lists, in the file's order, whatever mistakes he has."""
    batter_items = team.child("batters").list_items()
    pitcher_items = team.child("pitchers").list_items()
    batters = [_batter(item) for item in batter_items]
    pitchers = [_pitcher(item) for item in pitcher_items]

    batters = [replace(batter, id=id) for batter, id in zip(batters, _ids(batters, batter_items), strict=True)]
    batters_by_id = {batter.id: batter for batter in batters}
    pitcher_ids = _ids(pitchers, pitcher_items)
    pitchers = [_with_id(pitcher, id, batters_by_id) for pitcher, id in zip(pitchers, pitcher_ids, strict=True)]
    return _with_short_forms(batters, pitchers)


def _with_short_forms(batters: list[Batter], pitchers: list[Pitcher]) -> tuple[list[Batter], list[Pitcher]]:
    forms = short_forms([*batters, *pitchers])
    at_bat = {man: replace(man, short_form=forms.get(man.id, "")) for man in at_the_plate(batters, pitchers)}
    staff = [
        replace(man, short_form=forms.get(man.id, ""), batting=man.batting and at_bat[man.batting]) for man in pitchers
    ]
    return [at_bat[batter] for batter in batters], staff


def _batter(item: Node) -> Batter:
    node, person = _person(item, BATTER_KEYS)
    games_at = {position: int(line["g"]) for position, line in person["fielding"].items() if line.get("g")}
    positions = _positions(node.child("pos"))
    if not positions:
        positions = tuple(sorted(games_at, key=games_at.__getitem__, reverse=True))
    return Batter(
        **person,
        stats=read_stats(node, BATTING_LINE),
        splits=_splits(node.child("splits"), BATTING_LINE),
        bats=parsed(node.child("bats"), parse_hand),
        positions=positions,
        games_at=games_at,
    )


def _positions(node: Node) -> tuple[str, ...]:
    if node.is_list and all(isinstance(position, str) for position in node.value):
        node = replace(node, value="/".join(node.value))
    typed = parsed(node, parse_positions) or ()
    # An extra hitter is a place in a lineup. As a player he is a designated hitter.
    return tuple(dict.fromkeys(position.replace("EH", "DH") for position in typed))


def _pitcher(item: Node) -> Pitcher:
    node, person = _person(item, PITCHER_KEYS)
    bats = parsed(node.child("bats"), parse_hand)
    batting = _own_batting(node.child("batting"), person, bats)
    role = _role(node)
    return Pitcher(
        **person,
        stats=read_stats(node, PITCHING_LINE),
        splits=_splits(node.child("splits"), PITCHING_LINE),
        role=role,
        batting=batting,
    )


def _own_batting(typed: Node, person: dict[str, Any], bats: Hand | None) -> Batter | None:
    node = respelt(typed, PITCHER_AT_BAT)
    if not typed.is_map or not typed.value:
        return None
    return Batter(
        **{**person, "ratings": read_ratings(node.child("ratings"))},
        stats=read_stats(node, BATTING_LINE),
        splits=_splits(node.child("splits"), BATTING_LINE),
        bats=parsed(node.child("bats"), parse_hand) or bats,
        positions=("P",),
    )


def _role(pitcher: Node) -> PitchingRole | None:
    """People also write a pitcher's role where a batter's position goes."""
    position = pitcher.child("pos")
    by_position = None
    if read_words(position).upper() not in ("P", "RHP", "LHP"):
        by_position = parsed(position, parse_role)
    return parsed(pitcher.child("role"), parse_role) or by_position


def _person(item: Node, vocabulary: Vocabulary) -> tuple[Node, dict[str, Any]]:
    """The player's respelt map, and the fields that a batter and a pitcher share."""
    node = respelt(_as_map(item), vocabulary)
    name, surname = parse_name(read_name(node))
    node = replace(node, subject=name)
    return node, {
        "name": name,
        "last_name": read_words(node.child("last_name")) or surname,
        "id": read_words(node.child("id")),
        "season": parsed(node.child("season"), parse_season) or "",
        "number": read_words(node.child("number")),
        "photo": read_picture(node.child("photo")),
        "throws": parsed(node.child("throws"), parse_hand),
        "fielding": _fielding(node.child("fielding")),
        "ratings": read_ratings(node.child("ratings")),
        "place": node.place,
    }


def _as_map(item: Node) -> Node:
    """A bare name is a player with nothing else known."""
    if item.is_map:
        return item
    name = item.value
    if not item.is_text or ":" in name:
        mend = "Write {name: Bo Fox, avg: .275}, with a space after each colon."
        item.complain(f"a player is {shown(item.value)}. {mend}")
        name = "?"
    tree = YamlMap(item.place)
    tree["name"], tree.places["name"] = name, item.place
    return replace(item, value=tree)


def _splits(node: Node, line: LineKind) -> dict[Hand, Stats]:
    sides = respelt(node, SPLIT_SIDES).entries()
    return {parse_hand(side.key): read_stats(respelt(side, STATS_OF[line]), line) for side in sides}


def _fielding(node: Node) -> dict[str, Stats]:
    positions = respelt(node, FIELDING_POSITIONS).entries()
    return {position.key: read_stats(respelt(position, FIELDING_STATS), FIELDING_LINE) for position in positions}


def _ids(players: Sequence[Player], items: Sequence[Node]) -> list[str]:
    """A player's id is his name unless the file gives one, so a name in both lists is one two-way player."""
    taken: set[str] = set()
    for player, item in zip(players, items, strict=True):
        if player.id in taken:
            where = replace(item.child("id"), place=item.place, subject=player.name)
            where.complain(f'id "{player.id}" is used twice. Give each player a different one.')
        elif player.id:
            taken.add(player.id)
    ids = []
    for player in players:
        id = player.id or first_unused(player.name.casefold(), lambda name: name in taken, " ")
        taken.add(id)
        ids.append(id)
    return ids


def _with_id(pitcher: Pitcher, id: str, batters: dict[str, Batter]) -> Pitcher:
    """The pitcher with his id, and with the batter of that id as his batting line if he has none."""
    if pitcher.batting is None:
        return _as_one_person(replace(pitcher, id=id, batting=batters.get(id)))
    if id in batters:
        # With a batting line of his own, he is the namesake of the batter rather than the same man.
        id = f"{id} (pitcher)"
    return replace(pitcher, id=id, batting=replace(pitcher.batting, id=id))


def _as_one_person(pitcher: Pitcher) -> Pitcher:
    """A two-way player's number, photo and season need be given only among the batters."""
    batter = pitcher.batting
    if batter is None:
        return pitcher
    return replace(
        pitcher,
        number=pitcher.number or batter.number,
        photo=pitcher.photo or batter.photo,
        season=pitcher.season or batter.season,
    )
