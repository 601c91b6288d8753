"""Games that the engine plays, by the computer's dice or by yours, and their box scores."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from kitgen.baseball.players import Player
from kitgen.engine.ballgame import Ballgame, Club, Side
from kitgen.engine.carry_over import CarryOver
from kitgen.engine.chance import Rolling, scripted, seeded
from kitgen.engine.routes import Routes
from kitgen.engine.unwatched import Unwatched
from kitgen.errors import KitgenError, in_field
from kitgen.rules.dice import Dice
from kitgen.scorebook.book import Scorebook
from kitgen.scorebook.bracket import advance
from kitgen.scorebook.clubhouses import clubhouses_of
from kitgen.scorebook.kept import key_of
from kitgen.scorebook.values import BookGame, Box, ClubBox, PlayerLine, Score
from kitgen.seasons.measures import Progress
from kitgen.wording import counted, ordinal


def roll(book: Scorebook, seed: int, to_the_end: bool, progress: Progress) -> list[int]:
    """Plays every game before your next, or all that are left. Returns their numbers."""
    clubhouses = clubhouses_of(book)
    routes = cache(Routes)
    rolled: list[int] = []
    waiting = _unplayed(book)
    while waiting and (to_the_end or not book.is_yours(waiting[0])):
        game = waiting.popleft()
        meeting = clubhouses.meeting(game)
        # Each game has dice of its own, so one seed gives one season, in however many steps it is rolled.
        chance = Unwatched(routes(meeting.game.rules), seeded(f"{seed} {game.number}"))
        played = meeting.game.frame.play(*meeting.in_batting_order, chance)
        score, box = result_of(played, game, clubhouses.carry_over)
        clubhouses.before_result(game)
        book.put(replace(game, score=score, by="computer"), box)
        rolled.append(game.number)
        if game.series or not waiting:
            advance(book)
            clubhouses.list_new_games()
            waiting = _unplayed(book)
        progress(len(rolled), len(rolled) + len(waiting))
    return rolled


def _unplayed(book: Scorebook) -> deque[BookGame]:
    return deque(game for game in book.in_order() if game.score is None)


def from_dice(book: Scorebook, game: BookGame, faces: Sequence[int]) -> tuple[Score, Box]:
    """The computer makes the managers' choices."""
    clubhouses = clubhouses_of(book)
    listed = scripted(faces)
    used = 0

    def throw(dice: Dice) -> list[int]:
        nonlocal used
        used += dice.count
        return listed(dice)

    meeting = clubhouses.meeting(game)
    played = meeting.game.frame.play(*meeting.in_batting_order, Rolling(meeting.game.rules.charts, throw))
    if not played.finished:
        inning = ordinal(max(played.half.inning, 1))
        raise KitgenError(f"these dice run out in the {inning} inning. List every die of the game.", in_field("dice"))
    if used < len(faces):
        spare = counted(len(faces) - used, "die", "dice")
        text = f"the game ends with {spare} left over, so it is not the game that you played. Check the list."
        raise KitgenError(text, in_field("dice"))
    return result_of(played, game, clubhouses.carry_over)


def result_of(played: Ballgame, game: BookGame, carry_over: CarryOver) -> tuple[Score, Box]:
    """The visitors first, whoever batted first."""
    clubs = {club.rated.team.id: club for club in (played.away, played.home)}
    away, home = clubs[game.away], clubs[game.home]
    return Score(away.runs, home.runs), Box(_half(played, away, carry_over), _half(played, home, carry_over))


def _half(played: Ballgame, club: Club, carry_over: CarryOver) -> ClubBox:
    work = carry_over.work_of(played, club)

    def line(man: Player, counts: Mapping[str, int], position: str) -> PlayerLine:
        counts = {key: count for key, count in counts.items() if count}
        injury = work.injuries.get(man, 0)
        return PlayerLine(key=key_of(man), name=man.listed_name, counts=counts, position=position, injury=injury)

    in_order = sorted([*enumerate(club.side.lineup), *club.substitutes], key=lambda entry: entry[0])
    positions = {slot.batter: slot.position for _, slot in in_order}
    batters = dict.fromkeys([*positions, *club.batting])
    return ClubBox(
        batters=[line(man, club.batting.get(man, {}), positions.get(man, "")) for man in batters],
        pitchers=[line(man, counts, work.outings.get(man, "")) for man, counts in club.pitching.items()],
        innings=list(club.innings),
        totals=club.totals.without_zeros(),
    )


def blank_half(side: Side) -> ClubBox:
    """Everyone who may play that day, with nothing yet beside his name."""

    def line(man: Player, position: str = "") -> PlayerLine:
        return PlayerLine(key=key_of(man), name=man.listed_name, counts={}, position=position)

    batters = [line(slot.batter, slot.position) for slot in side.lineup]
    pitchers = [line(side.starter, "start"), *map(line, side.bullpen)]
    return ClubBox(batters=[*batters, *map(line, side.bench)], pitchers=pitchers)
