"""Whole commands, each beside the first release and a plain yardstick in the same run.

    python benchmarks/speed.py GL2023.ZIP [--rounds N] [--only WORD]

GL2023.ZIP is Retrosheet's game log for 2023. The first release is taken from git's history. The commands take turns, so
that a busy spell falls on all alike, and each figure is the best of the rounds. Fails if a target is missed.
"""

import argparse
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory
from typing import Literal

from whole_commands import Command, Cost, cost_of, floor_of

BENCHMARKS = Path(__file__).resolve().parent
ROOT = BENCHMARKS.parent
FIRST_RELEASE = "b091fb2"
MOST_MEGABYTES = 200


@dataclass(frozen=True)
class Target:
    """The command must be `times` as quick as its rival."""

    command: str
    rival: str
    by: Literal["clock", "cpu"]
    times: float


TARGETS = (
    Target("season", "season, first release", by="clock", times=1),
    Target("season", "plain ReportLab", by="cpu", times=2.7),
    Target("replay", "replay, first release", by="clock", times=1.7),
    Target("fit", "fit, first release", by="clock", times=3),
    Target("kit", "kit, first release", by="clock", times=1),
    Target("kit without WeasyPrint", "kit, first release", by="clock", times=2),
    Target("cards", "plain ReportLab", by="cpu", times=10),
    Target("odds of 1968", "plain icepool", by="cpu", times=5),
    Target("odds of 1998", "plain icepool", by="cpu", times=5),
)


def kitgen(line: str, *more: str) -> Command:
    return Command(("-m", "kitgen", *line.split(), *more), import_path=(ROOT,))


def all_commands(game_log: Path, scratch: Path) -> dict[str, Command]:
    commands = {
        "season": kitgen("season fastball 2023 --game-log", str(game_log.resolve())),
        "replay": kitgen("replay split-card 2023 --times 2 --seed 1 --json"),
        "fit": kitgen("fit three-roll 1998-AL -o fitted.yaml"),
        "kit": kitgen("kit split-card 1968-DET 1968-STL"),
        "cards": kitgen("cards three-roll 2023"),
        "odds of 1968": kitgen("odds three-roll 1968-DET 1968-STL"),
        "odds of 1998": kitgen("odds three-roll 1998-NYY 1998-SDP"),
    }
    first_release = unpack_first_release(scratch)
    for name, command in list(commands.items()):
        commands[f"{name}, first release"] = replace(command, import_path=(first_release,))
    commands["season on one core"] = replace(commands["season"], one_core=True)
    commands["replay on one core"] = replace(commands["replay"], one_core=True)
    commands["kit without WeasyPrint"] = replace(commands["kit"], import_path=(hide_weasyprint(scratch), ROOT))
    commands["plain ReportLab"] = Command((str(BENCHMARKS / "plain_canvas.py"), "2430", "plain.pdf"))
    commands["plain icepool"] = Command((str(BENCHMARKS / "plain_odds.py"),))
    return commands


def unpack_first_release(scratch: Path) -> Path:
    archive = scratch / "first-release.zip"
    subprocess.run(["git", "archive", "--output", str(archive), FIRST_RELEASE], cwd=ROOT, check=True)
    unpack_archive(archive, scratch / "first-release")
    return scratch / "first-release"


def hide_weasyprint(scratch: Path) -> Path:
    """A folder for the import path, where WeasyPrint fails to load as it does without Pango."""
    folder = scratch / "no-pango"
    folder.mkdir()
    (folder / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')", encoding="ascii")
    return folder


def best_costs(commands: Mapping[str, Command], rounds: int, bytecode: Path) -> dict[str, Cost]:
    """The first round also compiles the bytecode, so there should be more than one."""
    runs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            runs[name].append(cost_of(command, bytecode))
    return {name: best_of(costs) for name, costs in runs.items()}


def best_of(costs: Sequence[Cost]) -> Cost:
    return replace(costs[-1], clock=min(cost.clock for cost in costs), cpu=min(cost.cpu for cost in costs))


def report_costs(commands: Mapping[str, Command], costs: Mapping[str, Cost], bytecode: Path) -> None:
    print(f"{'Seconds':30}{'Clock':>7}{'CPU':>7}{'Peak MB':>9}{'Imports':>9}{'Compression':>13}{'Pages':>7}")
    for name, cost in sorted(costs.items()):
        line = f"{name:30}{cost.clock:7.2f}{cost.cpu:7.2f}{cost.megabytes:9.0f}"
        if ROOT in commands[name].import_path:
            floor = floor_of(replace(commands[name], one_core=True), bytecode)
            line += f"{floor.imports:9.2f}{floor.compression:13.2f}{floor.pages:7,}"
        print(line)


def verdicts(costs: Mapping[str, Cost]) -> dict[str, bool]:
    """Each target that these runs can judge, in words, and whether it is met."""
    met = {}
    for target in TARGETS:
        if target.command in costs:
            times = getattr(costs[target.rival], target.by) / getattr(costs[target.command], target.by)
            words = f"{target.command}: {times:.2f} times {target.rival} ({target.by}), for a target of {target.times}"
            met[words] = times >= target.times
    if "season" in costs:
        met[f"season: under {MOST_MEGABYTES} MB a process"] = costs["season"].megabytes < MOST_MEGABYTES
    if "replay" in costs:
        met["replay: the same results on one core"] = costs["replay"].output == costs["replay on one core"].output
    return met


def needed_for(word: str, commands: Mapping[str, Command]) -> dict[str, Command]:
    rivals = {target.rival for target in TARGETS if target.command.startswith(word)}
    return {name: command for name, command in commands.items() if name.startswith(word) or name in rivals}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game_log", nargs="?", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", default="", choices=("season", "replay", "fit", "kit", "cards", "odds"))
    parser.add_argument("--quick", action="store_true", help="one small command, to show that the script works")
    given = parser.parse_args()
    if not given.game_log and not given.quick:
        parser.error("name the game log")
    with TemporaryDirectory() as name:
        scratch = Path(name)
        if given.quick:
            commands, given.rounds = {"charts": kitgen("charts three-roll")}, 1
        else:
            commands = needed_for(given.only, all_commands(given.game_log, scratch))
        costs = best_costs(commands, given.rounds, scratch / "bytecode")
        report_costs(commands, costs, scratch / "bytecode")
    met = verdicts(costs)
    for words, is_met in met.items():
        print("met   " if is_met else "MISSED", words)
    return int(not all(met.values()))


if __name__ == "__main__":
    sys.exit(main())
