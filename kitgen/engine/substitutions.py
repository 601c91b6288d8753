"""Puts a substitution to whoever manages, with each player who could come in."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from kitgen.baseball.players import Batter, Pitcher, Player
from kitgen.baseball.teams import Slot
from kitgen.engine.ballgame import Ballgame, Turn
from kitgen.engine.offers import LEAVE_HIM_IN, LET_HIM_BAT, Offer, Somebody, by_name

_LINES_KEPT = 64
"""Enough for two benches or two bullpens, which are offered again before every batter."""


def choose_reliever(
    game: Ballgame,
    arms: Sequence[Pitcher],
    advised: Pitcher | None,
    *,
    must: bool = False,
    new_inning: bool = False,
) -> Pitcher | None:
    """None leaves the pitcher in. If he `must` go, somebody is advised."""
    if not game.chance.chooser or not arms:
        return advised
    named = by_name(arms)
    courses, decline = list(named), ""
    if not must:
        courses, decline = [*courses, LEAVE_HIM_IN], LEAVE_HIM_IN
    if len(courses) == 1:
        return advised
    pitcher = game.half.fielding.pitcher
    offer = Offer(
        who="fielding",
        label="Change pitcher",
        question=f"Who relieves {pitcher.name}?",
        courses=courses,
        decline=decline,
        advised=name_among(named, advised) or decline,
        details={name: pitching_line(man) for name, man in named.items()},
        pressing=must or (new_inning and advised is not None),
    )
    return named.get(game.chance.offer(offer))


def choose_pinch_hitter(game: Ballgame, bench: Sequence[Batter], advised: Batter | None) -> Batter | None:
    """None lets the batter bat."""
    if not game.chance.offerer or not bench:
        return advised
    named = by_name(bench)
    offer = Offer(
        who="batting",
        label="Pinch hit",
        question=f"Who bats for {game.half.batting.batter.name}?",
        courses=[*named, LET_HIM_BAT],
        decline=LET_HIM_BAT,
        advised=name_among(named, advised) or LET_HIM_BAT,
        details={name: batting_line(man) for name, man in named.items()},
    )
    return named.get(game.chance.offer(offer))


def send_up(game: Ballgame, man: Batter) -> None:
    """He takes the place and the position of the batter who is due."""
    club = game.half.batting
    due = club.order[club.up]
    game.substitute(club, club.up, Slot(man, due.position))
    if due.position == "P":
        # The order keeps the place marked for the next pitcher, but the box score should not say that he pitched.
        club.substitutes[-1] = (club.up, Slot(man, "PH"))
        club.batted_for = True
    if game.narrated:
        game.tell(Turn("", f"{man.name} bats for {due.batter.name}."))


def name_among(named: dict[str, Somebody], player: Player | None) -> str:
    return next((name for name, each in named.items() if each is player), "")


@lru_cache(_LINES_KEPT)
def pitching_line(player: Pitcher) -> str:
    hand = player.throws or "R"
    return ", ".join([f"throws {hand}", *_figures(player, ("era",))])


@lru_cache(_LINES_KEPT)
def batting_line(player: Batter) -> str:
    hand = player.bats or "R"
    return ", ".join([f"bats {hand}", *_figures(player, ("avg", "hr"))])


def _figures(player: Player, names: Iterable[str]) -> list[str]:
    known = [name for name in names if player.stat(name) is not None]
    return [f"{player.stat_text(name)} {player.STATISTICS[name].label}" for name in known]
