"""Opens a season, and works through a range of them, such as 1960-1969 or 1960-1969-AL."""

import gc
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from kitgen.errors import KitgenError, about_field
from kitgen.inputs import history
from kitgen.inputs.lookup import bundled_season
from kitgen.inputs.seasons import Source
from kitgen.seasons.rated import RatedSeason
from kitgen.service.finding import season_name
from kitgen.service.opening import open_game
from kitgen.service.progress import Progress
from kitgen.service.references import FileRef, SeasonRef
from kitgen.service.seasons.processes import in_processes, meanwhile
from kitgen.service.seasons.request import SeasonRequest

Answer = TypeVar("Answer")

_RANGE = re.compile(r"\s*([0-9]{4})\s*[-–]\s*([0-9]{4})([\s_–-]*[A-Za-z][A-Za-z0-9]*)?\s*")


def open_season(request: SeasonRequest, cores: int = 1) -> RatedSeason:
    """With more `cores`, another process does the ratings' groundwork while this one makes the schedule."""
    wanted = request.scheduling
    source = Source(
        game_log=_path_of(wanted.game_log, "game_log"),
        schedule=_path_of(wanted.schedule, "schedule"),
        as_played=wanted.as_played,
        date_order=wanted.date_order,
        encoding=wanted.encoding,
        games=wanted.games,
        opening_day=wanted.opening_day,
        usual_lineups=wanted.usual_lineups,
        seed=request.seed,
    )
    game, name = open_game(request.game, request.options), season_name(request.season)
    groundwork = game.rater.groundwork(bundled_season(name)) if cores > 1 else None
    if groundwork is None:
        return RatedSeason(game, name, source)
    with meanwhile(groundwork.read, groundwork.keep):
        return RatedSeason(game, name, source)


def _path_of(file: FileRef | None, field: str) -> Path | None:
    if file is None:
        return None
    with about_field(field):
        return file.path()


def year_by_year(request: SeasonRequest) -> list[SeasonRequest]:
    """A request for each season of a range. Any other name is one season."""
    return [replace(request, season=season) for season in _seasons_in(request.season)]


def _seasons_in(season: SeasonRef) -> list[SeasonRef]:
    name = season.name
    found = _RANGE.fullmatch(name)
    if not found or season.within is not None:
        return [season]
    if season.anywhere and os.path.isdir(name):  # noqa: PTH112 - unlike Path.is_dir, this never raises
        return [season]
    first, last, league = int(found[1]), int(found[2]), found[3] or ""
    known = history.seasons()
    if first > last:
        raise KitgenError(f'"{name}" runs backwards. Write it as {last}-{first}.', field="season")
    if first < known[0] or last > known[-1]:
        text = f'"{name}" goes beyond the bundled history. Choose years from {known[0]} to {known[-1]}.'
        raise KitgenError(text, field="season")
    return [replace(season, name=f"{year}{league}") for year in range(first, last + 1)]


def each_season(
    job: Callable[[SeasonRequest, Progress], Answer], years: Sequence[SeasonRequest], progress: Progress, cores: int
) -> Iterator[Answer]:
    """The job's answer for each year, in order. One season's progress is the job's own; a range's is in seasons."""
    if len(years) == 1:
        yield job(years[0], progress)
    elif cores > 1:
        yield from in_processes(job, years, progress, cores)
    else:
        for done, year in enumerate(years):
            yield job(year, _standing_at(done, len(years), progress))
            gc.collect()  # A finished PDF's pages refer to one another, so only the collector can free them.


def _standing_at(done: int, total: int, progress: Progress) -> Progress:
    """Reports as often as the job does, so that a range can be cancelled in the middle of a season."""
    return lambda games_done, games: progress(done, total)


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
