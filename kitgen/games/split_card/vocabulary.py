"""The names that Split Card's code and its ruleset agree on: outcomes, charts and columns."""

from collections.abc import Mapping
from dataclasses import replace
from sys import intern

from kitgen.engine.frame import Outcome
from kitgen.frames.bases import running
from kitgen.frames.bases.placing import with_places

COLUMNS = {"batter": (1, 2, 3), "pitcher": (4, 5, 6)}
COLUMN_RATINGS = {number: intern(f"column_{number}") for numbers in COLUMNS.values() for number in numbers}
"""The rating that holds each column. They are interned, as the facts of a chart are."""
SPLIT = "Split"
"""The title of a cell that the twenty-sided die divides between two results."""
PLATOON = "L/R"
"""The title of a cell that leads to a batter's line for the pitcher's hand."""

CHECKS = ("range", "wild_pitch", "jump", "steal", "extra_base", "park_homer")
"""The charts that have to be a roll against a number, because the managers and the card maker read that number."""
ON_CARDS = (
    *(f"{kind}_{result}" for kind in COLUMNS for result in ("strikeout", "walk", "homer", "knock")),
    *("clutch_hit", "clutch_out", "ground_a", "ground_b", "ground_c", "triangle", "park_homer"),
)
"""The charts that a card's cell can name."""
MARKED = ("triangle", "clutch_hit", "clutch_out", "batter_knock", "pitcher_knock")
"""Those of them that an option can leave with only one reading."""
TURN_ENDING_CHARTS = ("fielding", "sacrifice", "squeeze", *ON_CARDS)
CALLS = ("infield_call", "walk_call", "hold_call", "steal_call", "bunt_call", "bean_call")
"""What a manager may call before the pitch."""
SIDE_CHARTS = {
    **dict.fromkeys(CALLS, ("go", "no_go")),
    "send_call": ("no_go", "conceded", "safe", "tagged"),
    "steal": ("safe", "tagged"),
    "injury": ("shaken", "injured"),
    "beaning": ("peace", "scuffle", "pitcher_ejected", "batter_ejected", "both_ejected"),
}
"""The charts that settle something else, with the outcomes of each."""
OPTIONAL_CHARTS = ("bean_call", "beaning")

_BASIC = running.OUTCOMES
_HOLD = "Batter out. Runners hold."


def _out(label: str, mark: str, meaning: str, worth: float = -0.28) -> Outcome:
    return Outcome(label, mark, meaning, worth, out=True)


_PLAYS: Mapping[str, Outcome] = {
    **_BASIC,
    "single": replace(_BASIC["single"], word_details=("to",)),
    "double": replace(_BASIC["double"], word_details=("to",)),
    "test": Outcome("Test", word_details=("to",), out=True),
    "long_fly": _out("Long fly", "F", "Batter out. Runners on second and third move up one base.", -0.22),
    "deep_fly": replace(_BASIC["deep_fly"], meaning="Batter out. A runner on third scores. Others hold."),
    "fly_out": replace(_BASIC["fly_out"], meaning=_HOLD),
    "ground_out": replace(_BASIC["ground_out"], meaning=_HOLD),
    "pop_out": _out("Pop out", "P", _HOLD),
    "line_out": _out("Line out", "L", _HOLD),
    "double_play": _out("Double play", "DP", "Batter and runner from first out. Others move up one.", -0.37),
    "force_out": _out("Force out", "FC", "Runner from first out, batter safe. Others move up one."),
    "out_at_home": _out("Out at home", "FC", "Runner from third out, batter safe. Others move up one.", -0.35),
    "error": replace(_BASIC["error"], meaning="Error. Batter to first, runners up one."),
    "dropped_fly": Outcome("Dropped fly", "E", "Error. Batter to second, runners up two.", 0.78, bases=2),
    "single_and_error": Outcome("Single, error", "1B", "Single and error. Batter to second, runners up two.", 0.78),
    "double_and_error": Outcome("Double, error", "2B", "Double and error. Batter to third, runners score.", 1.07),
    "loose_ball": _out("Wild pitch", "P", "Wild pitch: runners move up one. Then the batter pops out.", -0.1),
    "bunt_single": Outcome("Bunt single", "1B", "Batter safe. Runners move up one.", 0.4, bases=1),
    "bunted_over": _out("Sacrifice", "SH", "Batter out. Runners move up one.", -0.1),
    "lead_runner_out": _out("Lead runner out", "FC", "Batter safe. The other runners move up one.", -0.35),
    "doubled_off": _out("Doubled off", "DP", "Batter and lead runner out. Others hold.", -0.7),
    "batter_hurt": _out("Injury", "L", "A line out. Roll on the injury chart for the batter."),
    "pitcher_hurt": _out("Injury", "L", "A line out. Roll on the injury chart for the pitcher."),
}
_TWO_STEPS = {name: _PLAYS[name] for name in ("test", "loose_ball")}
TURN_OUTCOMES: Mapping[str, Outcome] = with_places(_PLAYS) | _TWO_STEPS
"""These end a batter's turn."""
SIDE_OUTCOMES: Mapping[str, Outcome] = {
    "safe": Outcome("Safe", worth=0.2),
    "wild_throw": Outcome("Wild throw", worth=0.4),
    "tagged": _out("Out", "", "", -0.45),
    "conceded": Outcome("No throw"),
    "go": Outcome("Yes"),
    "no_go": Outcome("No"),
    "shaken": Outcome("Shaken up", meaning="The player may stay in the game."),
    "injured": Outcome("Injured", details=("games",)),
    "peace": Outcome("No fight"),
    "scuffle": Outcome("Nobody is ejected"),
    "pitcher_ejected": Outcome("The pitcher is ejected"),
    "batter_ejected": Outcome("The batter is ejected"),
    "both_ejected": Outcome("Both are ejected"),
}
"""These settle a decision, a throw, an injury or a fight."""
OUTCOMES: Mapping[str, Outcome] = {**TURN_OUTCOMES, **SIDE_OUTCOMES}
