"""Turns substitutes and batting orders, typed as names, into each side's `LineupChoice`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kitgen.baseball.names import EVERY_PART, folded, matching
from kitgen.baseball.players import Batter
from kitgen.engine.ballgame import Side
from kitgen.errors import KitgenError, Message, Setting, in_field
from kitgen.service.references import LineupChoice
from kitgen.service.sides import PITCHERS_PLACE, player_key, slot_key
from kitgen.wording import listed

_FOR = re.compile(r"\s+for\s+", re.IGNORECASE)


def typed_choices(
    sides: Sequence[Side], choices: Sequence[LineupChoice], substitutes: Sequence[str], orders: Sequence[str]
) -> list[LineupChoice]:
    """`sides` are as `choices` has them so far. The names say which is meant; where either would do, the visitors."""
    playing = [{slot_key(slot): slot.batter for slot in side.lineup} for side in sides]
    chosen = list(choices)
    for typed in substitutes:
        side, place, batter = _substitution(typed, sides, playing)
        playing[side][place] = batter
        chosen[side] = replace(chosen[side], substitutes={**chosen[side].substitutes, place: player_key(batter)})
    ordered: list[int] = []
    for typed in orders:
        side, places = _order(typed, playing, ordered)
        ordered.append(side)
        chosen[side] = replace(chosen[side], order=places)
    return chosen


def _substitution(typed: str, sides: Sequence[Side], playing: Sequence[dict[str, Batter]]) -> tuple[int, str, Batter]:
    """Which side, which place in its lineup, and who takes it."""
    where = in_field("substitutes")
    names = _FOR.split(typed)
    if len(names) != 2:
        raise KitgenError(f'"{typed}" does not say who plays for whom. Write it as "Brown for Horton".', where)
    coming, leaving = names
    error = KitgenError(f'"{leaving}" is in neither lineup. {_lineups_in_words(playing)}', where)
    for side, lineup in enumerate(playing):
        place = _place_of(leaving, lineup, "substitutes")
        if place is None:
            continue
        if place == PITCHERS_PLACE:
            advice = Message("To change pitchers, use ", Setting("starters", "another starter"), ".")
            raise KitgenError(Message(f'"{leaving}" is the pitcher. ', advice), where)
        bench = {player_key(batter): batter for batter in sides[side].bench if batter not in lineup.values()}
        if key := _place_of(coming, bench, "substitutes"):
            return side, place, bench[key]
        others = listed(_names(bench), "or") or "another roster: the bench is empty"
        error = KitgenError(
            f'"{coming}" is not on the bench of {sides[side].rated.team.title}. Choose {others}.', where
        )
    raise error


def _order(typed: str, playing: Sequence[dict[str, Batter]], ordered: Sequence[int]) -> tuple[int, list[str]]:
    """Which side, and its places in their new order. `ordered` are the sides that have theirs already."""
    where = in_field("batting_orders")
    names = [name.strip() for name in typed.split(",") if name.strip()]
    found = [[_place_of(name, lineup, "batting_orders") for name in names] for lineup in playing]
    fitting = [side for side, places in enumerate(found) if names and None not in places]
    if not fitting:
        raise KitgenError(f'"{typed}" does not list batters of one lineup. {_lineups_in_words(playing)}', where)
    side = next((side for side in fitting if side not in ordered), None)
    if side is None:
        raise KitgenError(f'"{typed}" is a second order for the same side. List its batters once, with commas.', where)
    if len(set(found[side])) < len(names):
        raise KitgenError(f'"{typed}" has a batter twice. Name each once.', where)
    return side, list(filter(None, found[side]))


def _place_of(name: str, batters: dict[str, Batter], field: str) -> str | None:
    """The name on a card, a whole name, or any part of one that only one batter has."""
    wanted = folded(name, EVERY_PART)
    on_cards = {key: folded(batter.distinct_name, EVERY_PART) for key, batter in batters.items()}
    found = matching(
        batters,
        lambda key: on_cards[key] == wanted,
        lambda key: folded(batters[key].name, EVERY_PART) == wanted,
        lambda key: f" {wanted} " in f" {on_cards[key]} ",
    )
    if len(found) > 1:
        namesakes = listed((batters[key].distinct_name for key in found), "or")
        raise KitgenError(f'"{name}" could be {namesakes}. Give the whole name.', in_field(field))
    return next(iter(found), None)


def _names(batters: dict[str, Batter]) -> list[str]:
    return [batter.distinct_name for batter in batters.values()]


def _lineups_in_words(playing: Sequence[dict[str, Batter]]) -> str:
    visitors, home = (listed(_names(lineup)) for lineup in playing)
    return f"The visitors have {visitors}. The home side has {home}."
