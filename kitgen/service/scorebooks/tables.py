"""A scorebook's report as tables that are ready to show. The first heading of each says what it is."""

from collections.abc import Mapping, Sequence
from datetime import date

from kitgen.baseball.schedule import long_date
from kitgen.baseball.stats import DECISIONS, OUTS_IN_NINE, format_innings
from kitgen.engine.reports import line_headings
from kitgen.service.results import TextTable
from kitgen.service.scorebooks.figures import (
    BoxLine,
    BoxScore,
    BoxSide,
    Leaders,
    Report,
    ReportedClub,
    ReportedPlayer,
    Standings,
)
from kitgen.wording import box_score_figure, counted

USED = "Used is the share that a player has had of their real season: of the trips to the plate, or of the innings."


def progress_line(report: Report) -> str:
    played = sum(game.score is not None for game in report.games)
    line = f"{report.game} · {played:,} of {counted(len(report.games), 'game')} played"
    if report.date:
        line += f", up to {long_date(date.fromisoformat(report.date))}"
    return line


def standings_table(standings: Standings) -> TextTable:
    rows = list(map(_standing, standings.clubs, standings.behind))
    if not any(club.ties for club in standings.clubs):
        for row in rows:
            del row["T"]
    headings = [standings.name or "Club", *list(rows[0])[1:]]
    return TextTable(headings, [list(row.values()) for row in rows])


def _standing(club: ReportedClub, behind: float) -> dict[str, str]:
    """Its cells, by heading."""
    row = {"Club": club.name, "W": str(club.wins), "L": str(club.losses), "T": str(club.ties)}
    row["Pct"] = _rate(club.wins, club.wins + club.losses, 3)
    row["GB"] = box_score_figure(behind or None, 1)
    row["R"], row["RA"] = str(club.runs), str(club.runs_allowed)
    if club.real_wins is not None:
        row["Really"] = f"{club.real_wins}–{club.real_losses}"
    if club.chance is not None:
        row["To win it"] = f"{club.chance:.1%}"
    return row


def bracket_table(report: Report) -> TextTable:
    rows = []
    for series in report.bracket:
        state = f"best of {series.best_of}"
        if any(series.wins):
            state = f"{series.wins[0]}–{series.wins[1]}"
        winner = report.club(series.winner).name if series.winner else ""
        rows.append((series.name, *series.labels, state, winner))
    return TextTable(["Series", "Club", "Against", "Games", "Won by"], rows)


def leaders_table(board: Leaders) -> TextTable:
    rows = [
        (
            f"{man.name}, {man.team}",
            box_score_figure(man.figure, board.places),
            box_score_figure(man.real, board.places),
        )
        for man in board.leaders
    ]
    return TextTable([board.title, "Yours", "Real season"], rows)


def club_tables(report: Report, club: str) -> list[TextTable]:
    """Whichever of its men's lines there are."""

    def its(men: Sequence[ReportedPlayer]) -> list[ReportedPlayer]:
        return [man for man in men if man.team == club]

    every = [
        batting_table(report, its(report.batters), "Batting"),
        pitching_table(report, its(report.pitchers), "Pitching"),
        batting_table(report, its(report.playoff_batters), "Play-off batting"),
        pitching_table(report, its(report.playoff_pitchers), "Play-off pitching"),
    ]
    return [table for table in every if table.rows]


def batting_table(report: Report, batters: Sequence[ReportedPlayer], title: str) -> TextTable:
    """Each man beside his real line. A game with no at-bats is measured by times on base."""
    keys = ["g", *report.batting_columns]
    top, bottom, rate = ("h", "ab", "avg") if "ab" in keys else ("on", "pa", "obp")
    has_rate = bottom in keys
    rows = []
    for man in batters:
        row = [man.name, *_cells(man.counts, keys)]
        if has_rate:
            row.append(_rate(man.counts.get(top), man.counts.get(bottom), 3))
        real = [box_score_figure(man.real.get(key), 0) for key in ("ab", "hr")]
        rows.append([*row, *real, box_score_figure(man.real.get(rate), 3), _share(man.usage)])
    headings = [title, *map(heading, keys)]
    if has_rate:
        headings.append(rate.upper())
    return TextTable([*headings, "Real AB", "HR", rate.upper(), "Used"], rows)


def pitching_table(report: Report, pitchers: Sequence[ReportedPlayer], title: str) -> TextTable:
    keys = list(dict.fromkeys(["g", "gs", "w", "l", "outs", *report.pitching_columns, "r"]))
    rows = []
    for man in pitchers:
        allowed = _rate(OUTS_IN_NINE * (man.counts["r"] or 0), man.counts["outs"], 2)
        real = ["–", "–", box_score_figure(man.real.get("era"), 2)]
        if "w" in man.real and "l" in man.real:
            real[0] = f"{man.real['w']:.0f}–{man.real['l']:.0f}"
        if "outs" in man.real:
            real[1] = format_innings(int(man.real["outs"]))
        rows.append([man.name, *_cells(man.counts, keys), allowed, *real, _share(man.usage)])
    return TextTable([title, *map(heading, keys), "RA/9", "Real W–L", "IP", "ERA", "Used"], rows)


def box_tables(box: BoxScore) -> list[TextTable]:
    """The line score, and then whichever lines were recorded."""
    sides = (box.away, box.home)
    innings = max(len(side.innings) for side in sides)
    rows = []
    for side in sides:
        unplayed = ["x"] * (innings - len(side.innings))
        rows.append([side.name, *map(str, side.innings), *unplayed, box_score_figure(side.runs, 0)])
    line_score = TextTable([box.title, *map(str, range(1, innings + 1)), "R"], rows)
    return [line_score, *side_tables(box, box.away), *side_tables(box, box.home)]


def side_tables(box: BoxScore, side: BoxSide) -> list[TextTable]:
    tables = []
    if side.batters and box.batting_columns:
        rows = [
            [f"{man.name} {man.position}".strip(), *_cells(man.counts, box.batting_columns)] for man in side.batters
        ]
        tables.append(TextTable([side.name, *map(heading, box.batting_columns)], rows))
    if side.pitchers and box.pitching_columns:
        rows = [[_with_decision(man), *_cells(man.counts, box.pitching_columns)] for man in side.pitchers]
        tables.append(TextTable(["Pitching", *map(heading, box.pitching_columns)], rows))
    return tables


def heading(key: str) -> str:
    return line_headings([key])[0]


def _with_decision(man: BoxLine) -> str:
    return man.name + "".join(f" ({mark})" for key, mark in DECISIONS.items() if man.counts.get(key))


def _cells(counts: Mapping[str, int | None], keys: Sequence[str]) -> list[str]:
    figures = {key: counts.get(key) or 0 for key in keys}
    return [format_innings(count) if key == "outs" else str(count) for key, count in figures.items()]


def _rate(top: int | None, bottom: int | None, places: int) -> str:
    return box_score_figure((top or 0) / bottom if bottom else None, places)


def _share(usage: float | None) -> str:
    return "–" if usage is None else f"{usage:.0%}"
