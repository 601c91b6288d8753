"""A season of scoresheets, or a range of seasons, as finished files."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from kitgen.baseball.schedule import Unresolved
from kitgen.documents.setup import PrintSetup
from kitgen.files import needing_scratch_space, safe_name
from kitgen.seasons.rated import RatedSeason
from kitgen.service.opening import with_look
from kitgen.service.printer.options import setup_for
from kitgen.service.progress import Progress, quietly
from kitgen.service.results import Output, without_repeats
from kitgen.service.seasons.choosing import ChosenPackets, check_options, choose_packets
from kitgen.service.seasons.processes import Task, side_by_side
from kitgen.service.seasons.request import PacketOptions, SeasonRequest
from kitgen.service.seasons.years import each_season, open_season, year_by_year

_USUAL_LEAGUES = 2


@dataclass(frozen=True)
class PrintedPacket:
    id: str
    file: str
    games: int
    pages: int


@dataclass(frozen=True)
class PrintedSeason:
    output: Output
    packets: Sequence[PrintedPacket]
    unresolved: Sequence[Unresolved]
    """The men in a game log who could not be found."""


def print_seasons(
    request: SeasonRequest, wanted: PacketOptions, progress: Progress = quietly, cores: int = 1
) -> Iterator[PrintedSeason]:
    """One season at a time, so that a long range is never held whole. More `cores` start other processes."""
    years = year_by_year(request)
    check_options(wanted, len(years))
    # Unlike resolve, this gives "." a name without following links.
    label = Path(os.path.abspath(request.season.name)).name  # noqa: PTH100
    cores_for_each = min(cores, _worth_sharing(wanted)) if len(years) == 1 else 1
    job = partial(_print_one, wanted, setup_for(wanted.printing), label, cores_for_each)
    return each_season(job, years, progress, cores)


def _worth_sharing(wanted: PacketOptions) -> int:
    """The packets that a season is likely to have. One day's sheets are done before another process could start."""
    if wanted.on:
        return 1
    return len(wanted.teams) or _USUAL_LEAGUES


@dataclass(frozen=True)
class _Bound:
    """One packet's files."""

    packet: PrintedPacket
    pdf: bytes
    spreadsheets: dict[str, bytes]
    notes: Sequence[str]


@dataclass
class _Packets:
    """One season's packets. Each is a task, which any process can do."""

    request: SeasonRequest
    wanted: PacketOptions
    setup: PrintSetup

    @cached_property
    def season(self) -> RatedSeason:
        return open_season(self.request)

    @cached_property
    def chosen(self) -> ChosenPackets:
        return choose_packets(self.season, self.wanted, self.request.scheduling.date_order)

    def tasks(self) -> list[Task[_Bound]]:
        packets = self.chosen.packets
        # A mistake in the request is reported without waiting for the renderer to load.
        from kitgen.service.seasons.binder import Binder

        setup = with_look(self.setup, self.season.game.rules)
        # Or each forked process would rate the other league's clubs for itself.
        self.season.rate_shared_clubs(packet.games for packet in packets.values())

        def bind(name: str, progress: Progress) -> _Bound:
            packet, games = packets[name], len(packets[name].games)
            binder = Binder(self.season, packet, setup, lambda done: progress(done, games))
            rendered = binder.loose() if self.wanted.on else binder.bound()
            spreadsheets = binder.spreadsheets() if self.wanted.xlsx else {}
            printed = PrintedPacket(packet.id, name, games, rendered.pages)
            notes = [*self.season.notes_on(packet.games), *self.chosen.notes, *rendered.notes]
            return _Bound(printed, rendered.data, spreadsheets, notes)

        return [Task(partial(bind, name), len(packet.games)) for name, packet in packets.items()]


@needing_scratch_space()
def _print_one(
    wanted: PacketOptions, setup: PrintSetup, label: str, cores: int, request: SeasonRequest, progress: Progress
) -> PrintedSeason:
    packets = _Packets(request, wanted, setup)
    bound = side_by_side(packets.tasks, progress, cores)
    files = {each.packet.file: each.pdf for each in bound}
    for each in bound:
        files |= each.spreadsheets
    notes = without_repeats(note for each in bound for note in each.notes)
    output = Output(files, notes, safe_name(f"{packets.season.game.rules.name}-{label}-season"))
    return PrintedSeason(output, [each.packet for each in bound], packets.season.schedule.unresolved)
