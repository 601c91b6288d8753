"""What a player can do at the table. Each gives the action to add to the game's list."""

import re
from collections import deque
from collections.abc import Callable
from typing import Literal

from kitgen.engine.ballgame import Ballgame
from kitgen.engine.chance import OutOfDice, Throw, seeded
from kitgen.engine.frame import LONGEST_GAME
from kitgen.errors import KitgenError, in_field
from kitgen.rules.dice import Dice
from kitgen.service.play.table import Action, MoreDice, Move, Table, Takeover
from kitgen.service.seeds import new_seed

HowFar = Literal["half", "inning", "game"]

_NUMBER = re.compile(r"\d{1,7}", re.ASCII)


def roll(table: Table) -> Action:
    throw = _fresh_dice()
    return Action(dice=tuple(face for handful in _dice_wanted(table).handfuls for face in throw(handful)))


def roll_the_turn(table: Table) -> Action:
    """Rolls until this batter's turn is over, or somebody has to choose."""
    _dice_wanted(table)
    turns = _turns_taken(table.game)
    return _played_on(table, _until(lambda game: _turns_taken(game) > turns))


def enter_dice(table: Table, typed: str) -> Action:
    """Several rolls can be typed at once. As at the table, dice left over when a half-inning ends are not used."""
    _dice_wanted(table)
    words = deque(typed.replace(",", " ").split())
    if not words:
        raise _bad_dice("type the number on each die, such as 3 5.")
    halves = len(table.game.halves)

    begun = None
    rolls = 0

    def typed_dice(game: Ballgame, dice: Dice) -> list[int]:
        """A roll with dice of several kinds asks for each kind in turn."""
        nonlocal begun, rolls
        coming = game.chance.coming
        assert coming is not None
        if coming is not begun:
            if not words or len(game.halves) > max(halves, 1):
                raise OutOfDice
            begun = coming
            rolls += 1
        too_few = _too_few(coming.dice, is_first=rolls == 1)
        return [_next_face(words, dice, too_few) for _ in range(dice.count)]

    return _played_on(table, typed_dice)


def choose(table: Table, side: str, question: str, course: str) -> Action:
    for asked in (table.question, *table.offers):
        if asked and (asked.side, asked.text) == (side, question) and course in asked.courses:
            return Action(move=Move(table.moment, asked.side, question, course))
    raise KitgenError("that choice is not open now.")


def let_computer_play(table: Table, how_far: HowFar) -> Action:
    """It rolls, and manages both sides, to the end of the half-inning, the inning or the game."""
    _require_unfinished(table)
    half = max(len(table.game.halves), 1)
    last_half = {"half": half, "inning": half + half % 2, "game": 2 * LONGEST_GAME}[how_far]
    takeover = Takeover(table.moment, last_half)
    return _played_on(table, _until(lambda game: len(game.halves) > last_half), takeover)


def _played_on(table: Table, more: MoreDice, takeover: Takeover | None = None) -> Action:
    later = Table(table.rated, table.managed, [*table.actions, Action(takeover=takeover)], more)
    return Action(dice=tuple(later.new_faces), takeover=takeover)


def _until(is_done: Callable[[Ballgame], bool]) -> MoreDice:
    throw = _fresh_dice()

    def more(game: Ballgame, dice: Dice) -> list[int]:
        if is_done(game):
            raise OutOfDice
        return throw(dice)

    return more


def _fresh_dice() -> Throw:
    return seeded(new_seed())


def _turns_taken(game: Ballgame) -> int:
    return sum(bool(turn.who) for half in (game.opening, *game.halves) for turn in half.turns)


def _require_unfinished(table: Table) -> None:
    if table.game.finished:
        raise KitgenError("the game is over.")


def _dice_wanted(table: Table) -> Dice:
    _require_unfinished(table)
    if table.coming is None:
        raise KitgenError("there is a choice to make before the next roll.")
    return table.coming.dice


def _too_few(whole_roll: Dice, *, is_first: bool) -> str:
    """The screen shows only the first roll's dice, so a later roll is said to be one."""
    if is_first:
        return f"that roll takes {whole_roll.words}. Type the number on each."
    return f"those numbers run on into a later roll, which takes {whole_roll.words}. Type more numbers, or fewer."


def _next_face(words: deque[str], dice: Dice, too_few: str) -> int:
    if not words:
        raise _bad_dice(too_few)
    word = words.popleft()
    if not _NUMBER.fullmatch(word):
        raise _bad_dice(f'"{word}" is not a number. Type the number on each die, such as 3 5.')
    if dice.lowest == 0 and int(word) == dice.sides:
        return 0  # The 10 of a ten-sided die.
    if len(word) == dice.count > 1 and dice.faces[-1] < 10:
        words.extendleft(reversed(word[1:]))  # 35 is a 3 and a 5.
        word = word[0]
    if int(word) not in dice.faces:
        raise _bad_dice(f"that die shows {dice.faces[0]} to {dice.faces[-1]}, not {word}. Type each die by itself.")
    return int(word)


def _bad_dice(text: str) -> KitgenError:
    return KitgenError(text, in_field("dice"))
