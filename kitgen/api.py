"""The Python API. These functions, reached as `kitgen.kit` and so on, are all of it.

They take the same words as the command line, return what its `--json` prints, and raise `KitgenError` for bad input.
"""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal

from kitgen.service import words
from kitgen.service.kits.printing import print_kit
from kitgen.service.kits.request import KitRequest
from kitgen.service.odds import game_odds
from kitgen.service.play.steps import PlayRequest, play_step, seed_for
from kitgen.service.printer.options import PaperSize, PrintOptions, require_choice
from kitgen.service.ratings import rate_teams
from kitgen.service.results import Result
from kitgen.service.saving import save
from kitgen.service.scorebooks.saved import report_and_save, save_next
from kitgen.service.seasons.printing import print_seasons
from kitgen.service.seasons.replay import replay_seasons
from kitgen.service.seasons.request import PacketOptions, SeasonRequest
from kitgen.service.seasons.saved import save_seasons
from kitgen.service.seasons.years import all_cores
from kitgen.service.seeds import new_seed

Name = words.Word
Options = Mapping[str, str | int] | None
Printing = Mapping[str, Any] | None
DateOrder = Literal["mdy", "dmy"] | None


def _plain(result: Result) -> dict[str, Any]:
    """Nothing but the types that JSON has, so that a script can store it in any way."""
    data: dict[str, Any] = json.loads(json.dumps(result.as_json()))
    return data


def _path(name: Name | None) -> Path | None:
    if name is None:
        return None
    return Path(name)


def _print_options(paper: PaperSize | None, printing: Printing) -> PrintOptions:
    return words.print_options({"paper": paper, **(printing or {})})


def kit(
    game: Name,
    *teams: Name,
    output: Name | None = None,
    paper: PaperSize | None = None,
    seed: int | None = None,
    options: Options = None,
    on: str | None = None,
    starters: Sequence[str] = (),
    substitutes: Sequence[str] = (),
    batting_orders: Sequence[str] = (),
    printing: Printing = None,
) -> dict[str, Any]:
    """Writes a whole kit, and returns its `files` and `notes`. With no `paper`, the printer profile's is used."""
    selection = words.selection(game, teams, options, on, starters, substitutes, batting_orders)
    request = KitRequest(selection, printing=_print_options(paper, printing), seed=seed)
    return _plain(save(print_kit(request), _path(output)))


def rate(game: Name, *teams: Name, options: Options = None) -> dict[str, Any]:
    """What the game makes of each player."""
    return _plain(rate_teams(words.selection(game, teams, options)))


def odds(
    game: Name,
    *teams: Name,
    options: Options = None,
    on: str | None = None,
    starters: Sequence[str] = (),
    substitutes: Sequence[str] = (),
    batting_orders: Sequence[str] = (),
) -> dict[str, Any]:
    """For the visitors and the home side, in that order."""
    return _plain(game_odds(words.selection(game, teams, options, on, starters, substitutes, batting_orders)))


def play(
    game: Name,
    *teams: Name,
    seed: int | None = None,
    dice: Sequence[int] | None = None,
    options: Options = None,
    on: str | None = None,
    starters: Sequence[str] = (),
    substitutes: Sequence[str] = (),
    batting_orders: Sequence[str] = (),
) -> dict[str, Any]:
    """Plays with the listed faces, then with the seed. With neither, a seed is drawn and returned."""
    if dice is not None:
        dice = list(dice)
    selection = words.selection(game, teams, options, on, starters, substitutes, batting_orders)
    request = PlayRequest(selection, seed_for(seed, dice), dice)
    return _plain(play_step(request).record)


def season(
    game: Name,
    season: Name,
    *,
    output: Name | None = None,
    game_log: Name | None = None,
    schedule: Name | None = None,
    as_played: bool = False,
    date_order: DateOrder = None,
    encoding: str = "",
    games: int | None = None,
    opening_day: date | str | None = None,
    usual_lineups: bool = False,
    teams: Sequence[str] = (),
    first: str | None = None,
    last: str | None = None,
    on: str | None = None,
    order: Literal["date", "home"] = "date",
    xlsx: bool = False,
    paper: PaperSize | None = None,
    printing: Printing = None,
    seed: int = 0,
    options: Options = None,
) -> dict[str, Any]:
    """Writes a packet for each league, or for each of `teams`, from the day `first` to the day `last`."""
    scheduling = words.scheduling(
        game_log, schedule, as_played, date_order, encoding, games, opening_day, usual_lineups
    )
    request = SeasonRequest(words.game(game), words.season(season), words.options(options), scheduling, seed)
    require_choice("order", order, ("date", "home"))
    wanted = PacketOptions(
        printing=_print_options(paper, printing),
        teams=words.several(teams),
        first=first,
        last=last,
        on=on,
        order=order,
        xlsx=xlsx,
    )
    return _plain(save_seasons(print_seasons(request, wanted, cores=all_cores()), _path(output)))


def replay(
    game: Name,
    season: Name,
    *,
    game_log: Name | None = None,
    schedule: Name | None = None,
    as_played: bool = False,
    date_order: DateOrder = None,
    encoding: str = "",
    games: int | None = None,
    opening_day: date | str | None = None,
    usual_lineups: bool = False,
    times: int = 1,
    seed: int | None = None,
    options: Options = None,
) -> dict[str, Any]:
    """Rolls the season `times` over, and returns the totals. With no seed, one is drawn and returned."""
    if seed is None:
        seed = new_seed()
    scheduling = words.scheduling(
        game_log, schedule, as_played, date_order, encoding, games, opening_day, usual_lineups
    )
    request = SeasonRequest(words.game(game), words.season(season), words.options(options), scheduling, seed)
    return _plain(replay_seasons(request, times, cores=all_cores()))


def check(
    game: Name,
    *teams: Name,
    report: Name | None = None,
    paper: PaperSize | None = None,
    printing: Printing = None,
    seed: int = 0,
    options: Options = None,
) -> dict[str, Any]:
    """Checks a game, alone or with a season or teams. A fault is no error: it is listed, and `passed` is false."""
    from kitgen.service.design.check import check_game, save_audit

    print_options = _print_options(paper, printing)
    checked = check_game(words.selection(game, teams, options), seed)
    saved = save_audit(checked, print_options, _path(report))
    return _plain(checked) | {"files": list(map(str, saved.files))}


def scorebook_new(
    file: Name,
    game: Name,
    *teams: Name,
    yours: Sequence[str] = (),
    best_of: int | None = None,
    bracket: bool = False,
    round_robin: int | None = None,
    game_log: Name | None = None,
    schedule: Name | None = None,
    as_played: bool = False,
    date_order: DateOrder = None,
    encoding: str = "",
    games: int | None = None,
    opening_day: date | str | None = None,
    usual_lineups: bool = False,
    seed: int = 0,
    options: Options = None,
) -> dict[str, Any]:
    """Starts a scorebook for a season, some teams or a league file. `yours` are the teams that you play yourself."""
    from kitgen.service.scorebooks.starting import NewScorebook, new_scorebook

    scheduling = words.scheduling(
        game_log, schedule, as_played, date_order, encoding, games, opening_day, usual_lineups
    )
    request = NewScorebook(
        words.game(game),
        list(map(words.team, teams)),
        options=words.options(options),
        yours=words.several(yours),
        best_of=best_of,
        bracket=bracket,
        round_robin=round_robin,
        scheduling=scheduling,
        seed=seed,
    )
    return _plain(new_scorebook(words.file(file), request))


def scorebook_next(
    file: Name,
    *,
    games: int = 1,
    all_cards: bool = False,
    xlsx: bool = False,
    output: Name | None = None,
    paper: PaperSize | None = None,
    printing: Printing = None,
) -> dict[str, Any]:
    """Writes your next scoresheets, and any cards and charts that they need."""
    print_options = _print_options(paper, printing)
    return _plain(save_next(words.file(file), games, print_options, _path(output), all_cards=all_cards, xlsx=xlsx))


def scorebook_record(
    file: Name,
    number: int | None = None,
    *,
    score: str | Sequence[int] | None = None,
    dice: Sequence[int] | None = None,
    box: Name | None = None,
    results: Name | None = None,
    date_order: DateOrder = None,
    encoding: str = "",
    force: bool = False,
) -> dict[str, Any]:
    """Records one game, or a table of `results`. A score is "5-3" or (5, 3), the visitors first."""
    from kitgen.service.scorebooks.recording import GameResult, record

    if score is not None and not isinstance(score, str):
        score = "-".join(map(str, score))
    words.require_date_order(date_order)
    result = GameResult(score=score, dice=dice, box=words.optional_file(box), encoding=encoding)
    table = words.optional_file(results)
    return _plain(record(words.file(file), number, result, table, force=force, date_order=date_order))


def scorebook_roll(file: Name, *, all: bool = False, seed: int | None = None) -> dict[str, Any]:
    """The computer plays the other teams' games, up to your next. With `all` it plays to the end, yours too."""
    from kitgen.service.scorebooks.recording import roll_games

    return _plain(roll_games(words.file(file), to_the_end=all, seed=seed))


def scorebook_undo(file: Name) -> dict[str, Any]:
    """Takes back the last change."""
    from kitgen.service.scorebooks.recording import undo_change

    return _plain(undo_change(words.file(file)))


def scorebook_report(
    file: Name,
    *,
    box_scores: Sequence[int] = (),
    output: Name | None = None,
    paper: PaperSize | None = None,
    printing: Printing = None,
) -> dict[str, Any]:
    """Standings, leaders and statistics, and the box scores of the games listed. `output` also gets them as files."""
    return _plain(report_and_save(words.file(file), box_scores, _print_options(paper, printing), _path(output)))
