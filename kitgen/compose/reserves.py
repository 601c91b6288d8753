"""Cards for the men whom a club's usual deck leaves out."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from kitgen.baseball.players import Batter, Pitcher, Player
from kitgen.baseball.teams import Slot
from kitgen.rules.overlays import bundled_games
from kitgen.rules.rated import RatedTeam
from kitgen.rules.rosters import Roster, is_starter
from kitgen.rules.ruleset import Ruleset


def men_needing_cards(order: Sequence[Slot], starter: Pitcher) -> list[Player]:
    """A pitcher who bats needs no second card."""
    return [*[slot.batter for slot in order if slot.position != "P"], starter]


def with_cards_for(men: Collection[Player], rated: RatedTeam, rules: Ruleset) -> RatedTeam:
    """The team with just these men to print. Each pitcher keeps the role that the roster gave him."""
    usual = rated.roster
    pitchers = [man for man in men if isinstance(man, Pitcher)]
    starters = [man for man in pitchers if man in usual.starters]
    starters += [man for man in pitchers if man not in usual.pitchers and is_starter(man, rules.spec.pitching)]
    roster = Roster(
        batters=tuple(man for man in men if isinstance(man, Batter)),
        starters=tuple(starters),
        relievers=tuple(man for man in pitchers if man not in starters),
        all_carded=True,
    )
    return replace(rated, roster=roster, rater=rated.of)


def how_to_print_reserves(rules: Ruleset, year: int | None) -> str:
    game = rules.name if rules.name in bundled_games() else "GAME"
    return (
        "Some players in these lineups are not in the usual deck. To print their cards, type "
        f"“kitgen cards {game} {year or 'SEASON'} --reserves”, "
        "or press “The reserves’ cards” under Seasons in the studio."
    )
