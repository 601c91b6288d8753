"""Which charts and ratings a card shows: the ruleset's own list, or else whatever fits."""

from collections.abc import Iterable, Sequence
from typing import Literal

from kitgen.compose.card_rows import own_rows_needed
from kitgen.compose.rating_phrases import HANDS, is_semi, rating_of
from kitgen.compose.shown import printed_charts, shown_ratings
from kitgen.engine.frame import Frame
from kitgen.rules import charts
from kitgen.rules.conditions import ON_THE_FIELD, Fact
from kitgen.rules.own_charts import OwnChart
from kitgen.rules.paper_schema import CardSpec
from kitgen.rules.ruleset import Ruleset
from kitgen.rules.summed_charts import Ladder, Summed, TotalsTable

PlayerKind = Literal["batter", "pitcher"]
Rolled = charts.RollTable | charts.Check | Ladder | TotalsTable | OwnChart
"""The charts that a card can show."""

PLAYER_KINDS: tuple[PlayerKind, ...] = ("batter", "pitcher")
HAND_FACTS = {HANDS, Fact("batter", "bats"), Fact("pitcher", "throws")}
ROOM = 13
"""A poker card has room for this many table rows. A heading takes one, and a row of dice faces two."""
RATINGS_ROWS = 2


def card_spec(rules: Ruleset, kind: PlayerKind) -> CardSpec:
    return rules.spec.cards.batter if kind == "batter" else rules.spec.cards.pitcher


def facts_read(chart: charts.Chart) -> list[Fact]:
    """By the chart, and by those written inside it."""
    return [fact for inner in chart.nested() for fact in inner.reads]


def reads_hands(chart: charts.Chart) -> bool:
    return not HAND_FACTS.isdisjoint(facts_read(chart))


def settled_by(chart: charts.Chart, kind: PlayerKind) -> bool:
    """Whether one player's ratings, and the other's hand, are all that the chart reads."""
    reads = facts_read(chart)
    if isinstance(chart, Ladder):  # His card can give its numbers, whoever adds to the roll.
        reads = reads[len(chart.roll.reads) :]
    if isinstance(chart, Summed):
        return all(fact.scope == kind for fact in reads)
    return isinstance(chart, Rolled) and all(fact.scope == kind or fact in HAND_FACTS for fact in reads)


def rows_needed(chart: Rolled, frame: Frame) -> int:
    if isinstance(chart, OwnChart):
        return 1 + own_rows_needed(chart, frame)
    if isinstance(chart, Ladder):
        return 1 + len(chart.cells)
    if isinstance(chart, TotalsTable):
        return 1 + max(map(len, chart.columns.values()))
    by_hand = reads_hands(chart)
    if isinstance(chart, charts.Check):
        return 8 if by_hand else 4
    with_heading = 1 + max(len(chart.column(key).ranges()) for key in chart.columns)
    return 2 * with_heading if by_hand else with_heading


def card_contents(frame: Frame, kind: PlayerKind) -> tuple[list[Rolled], list[str]]:
    """The charts on the card, and the ratings that it prints as they are."""
    names = card_spec(frame.rules, kind).show
    if names is None:
        shown = _charts_that_fit(frame, kind)
        return shown, _unspent(frame, kind, shown)
    shown, ratings = [], []
    for name in names:
        chart = frame.rules.charts.get(name)
        if isinstance(chart, Rolled) and settled_by(chart, kind):
            shown.append(chart)
        else:
            ratings.append(name)
    # A player's own charts are printed nowhere else, so the card has them whatever else it shows.
    return [*shown, *(chart for chart in frame.rules.own_charts_of(kind) if chart not in shown)], ratings


def _charts_that_fit(frame: Frame, kind: PlayerKind) -> list[Rolled]:
    """His own charts have first call on the room. A batter's card then takes those that are the same for all."""
    reachable = printed_charts(frame)
    candidates = [chart for chart in reachable if isinstance(chart, Rolled) and settled_by(chart, kind)]
    needed = frame.rules.own_charts_of(kind)
    own = [chart for chart in candidates if chart not in needed and _is_his(chart, kind)]
    wanted = list(own)
    if kind == "batter":
        wanted += [chart for chart in candidates if not facts_read(chart)]

    def fits(shown: Sequence[Rolled], still_to_come: Sequence[Rolled] = ()) -> bool:
        rows = sum(rows_needed(chart, frame) for chart in shown)
        if _unspent(frame, kind, [*shown, *still_to_come]):
            rows += RATINGS_ROWS
        return rows <= ROOM

    shown: list[Rolled] = list(needed)
    for chart in wanted:
        if _is_brief(chart, frame.rules) and fits([*shown, chart], still_to_come=own):
            shown.append(chart)
    while not fits(shown) and len(shown) > len(needed):
        shown.pop()
    written = list(frame.rules.charts.values())
    return sorted(shown, key=written.index)


def _is_his(chart: charts.Chart, kind: PlayerKind) -> bool:
    """Whether his card's version would differ from another man's. A ladder must not just add his rating to its roll."""
    if isinstance(chart, Ladder) and any(fact.scope != kind for fact in chart.roll.reads):
        return any(fact.scope == kind for rung in chart.rungs for fact in rung.reads)
    return bool(_ratings_read([chart], kind))


def left_off(frame: Frame, kind: PlayerKind) -> list[charts.Chart]:
    """The charts that his own ratings settle, but for which his card has no room."""
    if card_spec(frame.rules, kind).show is not None:
        return []
    shown = _charts_that_fit(frame, kind)
    own = [chart for chart in printed_charts(frame) if settled_by(chart, kind) and _is_his(chart, kind)]
    return [chart for chart in own if chart not in shown]


def _written_inside(chart: charts.Chart) -> list[charts.Chart]:
    return list(chart.nested())[1:]


def _is_brief(chart: Rolled, rules: Ruleset) -> bool:
    """A chart inside a table's cell needs the chart page's width, unless the card can print its answer."""
    if isinstance(chart, charts.Check):
        return True
    for inner in _written_inside(chart):
        if not isinstance(inner, charts.Question):
            return False
        ratings = [rating_of(fact, rules) for fact in inner.reads]
        if any(is_semi(rating) for rating in ratings if rating):
            return False
    return True


def _ratings_read(by: Iterable[charts.Chart], kind: PlayerKind) -> set[str]:
    return {fact.name for chart in by for fact in facts_read(chart) if fact.scope == kind}


def _added_by_hand(ladder: Ladder, kind: PlayerKind) -> list[Fact]:
    """His ratings in a roll that someone else also adds to. His card cannot do that sum for him."""
    his = [fact for fact in ladder.roll.reads if fact.scope == kind]
    return his if len(his) < len(ladder.roll.reads) else []


def _unspent(frame: Frame, kind: PlayerKind, shown: Sequence[charts.Chart]) -> list[str]:
    """The ratings that the player must still look up somewhere else."""
    off_the_card = [chart for chart in frame.rules.charts.values() if chart not in shown]
    inside_cells = [inner for chart in shown for inner in _written_inside(chart)]
    still_needed = _ratings_read([*off_the_card, *inside_cells], kind)
    still_needed |= {fact.name for fact in frame.own_reads if fact.scope == kind}
    if kind == "batter":
        read = frame.rules.facts_read(frame.entry_charts)
        still_needed |= {fact.name for fact in read if fact.scope in ON_THE_FIELD}
    still_needed |= {fact.name for chart in shown if isinstance(chart, Ladder) for fact in _added_by_hand(chart, kind)}
    spent = _ratings_read(shown, kind) - still_needed
    return [key for key in shown_ratings(frame.rules, kind) if key not in spent]
