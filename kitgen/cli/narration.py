"""Tells a game in the terminal as far as it has gone, and asks for the managers' choices."""

import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TextIO

import click

from kitgen.cli.terminal import warn
from kitgen.engine import reports
from kitgen.engine.ballgame import Ballgame, Club, Half, Turn
from kitgen.engine.chance import Roll
from kitgen.engine.frame import Frame
from kitgen.wording import humanized, listed, spelled_ordinal


class Narrator:
    """Nothing is told twice, however often it is asked to catch up."""

    def __init__(self, game: Ballgame, frame: Frame, seed: int | None, to_stderr: bool = False) -> None:
        self.game, self.frame, self.seed, self.to_stderr = game, frame, seed, to_stderr
        self._passages_told = 0
        self._rolls_told = 0
        """Of the turn that was under way when a question was last asked."""

    def say(self, text: str, end_line: bool = True) -> None:
        click.echo(text, nl=end_line, err=self.to_stderr)

    def catch_up(self, to_the_end: bool = False) -> None:
        for passage in list(self._passages(to_the_end))[self._passages_told :]:
            self._passages_told += 1
            if isinstance(passage, Turn):
                self._say_turn(passage)
            else:
                self.say(passage)
        if rolls := self.game.chance.rolls[self._rolls_told :]:
            batting = self.game.halves and self.frame.BATTING_LINE
            self._say_rolls(self.game.half.batting.batter.name if batting else "", rolls)
            self._rolls_told += len(rolls)

    def _passages(self, to_the_end: bool) -> Iterator[str | Turn]:
        game = self.game
        seed = "" if self.seed is None else f" (seed {self.seed})"
        yield f"{game.rules.title}: {game.away.rated.team.title} at {game.home.rated.team.title}{seed}"
        yield from game.opening.turns
        for half in game.halves:
            yield click.style(f"\n{reports.half_title(half)}", bold=True)
            yield from half.turns
            if half.complete or to_the_end:
                yield f"  {reports.half_summary(game, half)}"

    def _say_turn(self, turn: Turn) -> None:
        rolls = turn.rolls[self._rolls_told :]
        if rolls or (turn.who and not self._rolls_told):
            self._say_rolls(turn.who, rolls)
        self._rolls_told = 0
        self.say(f"  {'    ' if turn.who or turn.rolls else ''}{turn.text}{f' ({turn.state})' if turn.state else ''}")

    def _say_rolls(self, who: str, rolls: Iterable[Roll]) -> None:
        told = "; ".join(
            " ".join([roll.title, *(f"[{face}]" for face in roll.faces), reports.reading(roll, self.frame)]).strip()
            for roll in rolls
        )
        self.say(f"      {told}" if self._rolls_told else f"  {': '.join(filter(None, [who, told]))}")


class Bench:
    """Puts the choices to whoever is at the keyboard: those of one side, "away" or "home", or else of both."""

    def __init__(self, narrator: Narrator, side: str | None = None) -> None:
        game = narrator.game
        self.narrator = narrator
        self.clubs: list[Club] = [game.away, game.home] if side is None else [getattr(game, side)]
        self.asked = False

    @cached_property
    def _keyboard(self) -> TextIO:
        # A stray byte is one more wrong answer.
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        return sys.stdin or io.StringIO()

    def choose(self, who: str, question: str, courses: Sequence[str], advised: str) -> str:
        game, say = self.narrator.game, self.narrator.say
        club = game.half.batting if who == "batting" else game.half.fielding
        if club not in self.clubs:
            return advised
        self.asked = True
        self.narrator.catch_up()
        say(f"\n  {reports.score_after(game, game.half)}. {_situation(game.half)}")
        say(click.style(f"  {club.rated.team.name}: {question}", bold=True))
        for number, course in enumerate(courses, 1):
            say(f"    {number}  {humanized(course)}")
        return self._answer(courses, advised)

    def _answer(self, courses: Sequence[str], advised: str) -> str:
        say = self.narrator.say
        numbered = {str(number): course for number, course in enumerate(courses, 1)}
        while True:
            say(f"  Your choice, or Enter for the computer's ({courses.index(advised) + 1}): ", end_line=False)
            line = self._keyboard.readline()
            if not line:
                say("")
                warn(["The answers ran out, so the computer makes the rest of the choices."])
                self.clubs.clear()
                return advised
            typed = _plain(line)
            if course := (numbered.get(typed) or _named(typed, courses)) if typed else advised:
                say(f"  {humanized(course)}.\n")
                return course
            say(f"  That is not one of the choices. Type {listed(numbered, 'or')}.")


def _plain(text: str) -> str:
    return " ".join(text.replace("_", " ").casefold().split())


def _named(typed: str, courses: Sequence[str]) -> str | None:
    """A course's name will do, or a part of it that no other has."""
    found = [c for c in courses if _plain(c) == typed] or [c for c in courses if f" {typed}" in f" {_plain(c)}"]
    return found[0] if len(found) == 1 else None


def _situation(half: Half) -> str:
    bases = next((turn.bases for turn in reversed(half.turns) if turn.bases is not None), None)
    if not bases:
        return f"{half.outs} out."
    return f"{half.outs} out, runner{'s' * (len(bases) > 1)} on {listed(map(spelled_ordinal, sorted(bases)))}."
