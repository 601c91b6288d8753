"""The substitutions that only a person makes: a pinch runner, and a new man in the field."""

from collections.abc import Iterable

from kitgen.baseball.players import FIELD_POSITIONS, Batter
from kitgen.baseball.teams import Slot
from kitgen.engine.ballgame import Ballgame
from kitgen.engine.offers import Offer, by_name
from kitgen.frames.bases.scoring import Runners
from kitgen.games.split_card.gloves import glove_at
from kitgen.games.split_card.lineup_manager import LineupManager

_NO_CHANGE = "no_change"
_Swaps = dict[str, tuple[int, Batter]]
"""By course: a place in the order, and the man who takes it."""


def offer_pinch_runners(game: Ballgame, runners: Runners, manager: LineupManager) -> None:
    club = manager.club
    while True:
        on_base = {runner.batter: runner for runner in runners.values()}
        swaps = _swaps(manager, [place for place, slot in enumerate(club.order) if slot.batter in on_base])
        details = {course: _legs(manager, man) for course, (_, man) in swaps.items()}
        course = _put(game, "batting", "Pinch run", "Who runs, and for whom?", details)
        if course not in swaps:
            return
        place, man = swaps[course]
        leaving = club.order[place]
        on_base[leaving.batter].batter = man
        manager.change(game, ((place, Slot(man, leaving.position)),), f"{man.name} runs for {leaving.batter.name}.")


def offer_new_fielders(game: Ballgame, manager: LineupManager) -> None:
    club = manager.club
    while True:
        swaps = _swaps(manager, [place for place, slot in enumerate(club.order) if slot.position in FIELD_POSITIONS])
        details = {course: _glove(manager, man, club.order[place].position) for course, (place, man) in swaps.items()}
        course = _put(game, "fielding", "Change a fielder", "Who takes the field, and for whom?", details)
        if course not in swaps:
            return
        place, man = swaps[course]
        leaving = club.order[place]
        story = f"{man.name} takes over at {leaving.position} for {leaving.batter.name}."
        manager.change(game, ((place, Slot(man, leaving.position)),), story)


def _swaps(manager: LineupManager, places: Iterable[int]) -> _Swaps:
    swaps = {}
    for place in places:
        slot = manager.club.order[place]
        for name, man in by_name(manager.reserves_for(slot)).items():
            swaps[f"{name} for {slot.batter.short_name} ({slot.position})"] = (place, man)
    return swaps


def _put(game: Ballgame, who: str, label: str, question: str, details: dict[str, str]) -> str:
    if not details:
        return _NO_CHANGE
    offer = Offer(
        who=who,
        label=label,
        question=question,
        courses=[*details, _NO_CHANGE],
        decline=_NO_CHANGE,
        advised=_NO_CHANGE,
        details=details,
    )
    return game.chance.offer(offer)


def _legs(manager: LineupManager, man: Batter) -> str:
    ratings = manager.club.rated.facts(man)
    return f"Steal {ratings['steal']}, Jump {ratings['jump']}, Running {ratings['running']}"


def _glove(manager: LineupManager, man: Batter, position: str) -> str:
    if (man, position) not in manager.glove_words:
        manager.glove_words[man, position] = _glove_in_words(manager, man, position)
    return manager.glove_words[man, position]


def _glove_in_words(manager: LineupManager, man: Batter, position: str) -> str:
    gloves = manager.club.rated.facts(man)["gloves"]
    glove = glove_at(gloves, position, manager.regulations.out_of_position)
    words = f"range {glove['range']}, error {glove['error']}"
    if position not in gloves:
        words += ", out of position"
    return words
