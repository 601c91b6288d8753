"""Results to stdout; warnings and progress to stderr."""

import json
import shlex
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

import click

from kitgen.cli.flags import json_with_flags, problem_line, with_flags
from kitgen.errors import KitgenError
from kitgen.wording import counted

if TYPE_CHECKING:
    from kitgen.service.saving import Saved

CHECK_FAILED = 1
OPEN = "kitgen.open"
"""The key under which --open is noted in the context."""

_WIDER_THAN_ANY_TABLE = 100_000
_WIDEST_PARAGRAPH = 100
_LEADERS_NAME_WIDTH = 36
_SECONDS_BETWEEN_DRAWS = 0.1


def say(text: str = "") -> None:
    click.echo(text)


def say_bold(text: str) -> None:
    click.secho(text, bold=True)


def say_wrapped(text: str, indent: int) -> None:
    width = min(shutil.get_terminal_size().columns, _WIDEST_PARAGRAPH) - 1
    margin = " " * indent
    say(textwrap.fill(text, max(width, 2 * indent), initial_indent=margin, subsequent_indent=margin))


def say_aside(text: str) -> None:
    """For the person at the keyboard, and no part of the result."""
    click.echo(text, err=True)


def say_next(purpose: str, *arguments: object) -> None:
    """A command that the user may want next."""
    say_aside(f"{purpose}: {command_line(*arguments)}")


def command_line(*arguments: object) -> str:
    """Quoted for this system's shell."""
    words = ["kitgen", *map(str, arguments)]
    if sys.platform == "win32":
        return " ".join(word if shlex.quote(word) == word else f'"{word}"' for word in words)
    return shlex.join(words)


def warn(notes: Iterable[str]) -> None:
    for note in dict.fromkeys(notes):
        say_aside(f"Note: {with_flags(note)}")


def say_problems(error: KitgenError) -> None:
    for problem in error.problems:
        say_aside(problem_line(problem))
    say_aside(f"{counted(len(error.problems), 'problem')}. Nothing was written.")


def say_json(value: object) -> None:
    click.echo(json.dumps(json_with_flags(value), indent=2))


def say_saved(saved: "Saved", as_json: bool) -> None:
    warn(saved.notes)
    if as_json:
        say_json(saved.as_json())
    else:
        say("\n".join(map(str, saved.files)))
    open_if_asked(saved.files)


def open_if_asked(paths: Sequence[Path]) -> None:
    """Once only: under --watch, the viewer that is already open shows each new version."""
    if not click.get_current_context().meta.pop(OPEN, False):
        return
    if paths:
        open_file(paths)
    else:
        warn(["No file was asked for, so --open has nothing to show."])


def open_file(paths: Sequence[Path]) -> None:
    """The file that holds all the others if there is one, or else the first."""
    path = whole_kit(paths) or paths[0]
    if click.launch(str(path.resolve())):
        warn([f"No program could be started to show {path}. Open it by hand."])


def whole_kit(paths: Sequence[Path]) -> Path | None:
    from kitgen.service.kits.request import WHOLE_KIT

    return next((path for path in paths if path.name == WHOLE_KIT), None)


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def say_table(headings: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> None:
    """The first `left` columns are set left and the rest right. Nothing is cut short to fit the window."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    # As Text, a name with brackets in it is not taken for markup.
    table = Table(box=None, pad_edge=False)
    for number, heading in enumerate(headings):
        table.add_column(Text(heading), justify="left" if number < left else "right", no_wrap=True)
    for row in rows:
        table.add_row(*(Text(_cell(value)) for value in row))
    for number, line in enumerate(Console(width=_WIDER_THAN_ANY_TABLE).render_lines(table, pad=False)):
        click.secho("".join(segment.text for segment in line).rstrip(), bold=number == 0)


def say_leaders(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Every board is as wide as the others, so that they line up."""
    say()
    say_table([headings[0].ljust(_LEADERS_NAME_WIDTH), *headings[1:]], rows)


def _cell(value: object) -> str:
    if value is None:
        return ""
    return str(value)


@contextmanager
def progress(title: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function of (done, total). The bar shows only in a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # Left to refresh itself, the bar would start a thread, and a process with threads cannot be forked.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(title, total=None)
        last_drawn = 0.0

        def advance(done: int, total: int) -> None:
            nonlocal last_drawn
            if monotonic() - last_drawn > _SECONDS_BETWEEN_DRAWS:
                last_drawn = monotonic()
                bar.update(task, completed=done, total=total, refresh=True)

        yield advance
