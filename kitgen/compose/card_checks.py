"""Mistakes in a ruleset's `cards:` section."""

from kitgen.compose.card_layout import settled_by
from kitgen.errors import Problem, suggest
from kitgen.rules.ratings import STATISTICS
from kitgen.rules.ruleset import Ruleset


def card_faults(rules: Ruleset) -> list[Problem]:
    faults = []
    for kind in ("batter", "pitcher"):
        spec = getattr(rules.spec.cards, kind)
        showable = [*rules.ratings[kind], *(name for name, chart in rules.charts.items() if settled_by(chart, kind))]
        for index, name in enumerate(spec.show or ()):
            if name not in showable:
                why = "it depends on more than his own ratings" if name in rules.charts else "it is no chart or rating"
                text = f'a {kind}\'s card cannot show "{name}": {why}. {suggest(name, dict.fromkeys(showable))}'
                faults.append(Problem(text, rules.place("cards", kind, "show", index)))
        known = [*STATISTICS[kind], *(["w-l"] if kind == "pitcher" else [])]
        for index, name in enumerate(spec.stats or ()):
            if name not in known:
                text = f'a {kind} has no statistic "{name}". {suggest(name, known)}'
                faults.append(Problem(text, rules.place("cards", kind, "stats", index)))
    return faults
