"""Luck for many games that nobody watches. It rolls just as `Rolling` would, but along remembered `Routes`."""

from kitgen.engine.chance import MOST_LOOKUPS, Rolling, Seeded, roller
from kitgen.engine.routes import Fork, Routes, Toss
from kitgen.rules.charts import Chart, Result
from kitgen.rules.conditions import Facts, with_roll
from kitgen.rules.dice import Dice

_STEPS = range(MOST_LOOKUPS)


class Unwatched(Rolling):
    """One serves any number of games under the same charts."""

    def __init__(self, routes: Routes, throw: Seeded) -> None:
        super().__init__(routes.charts, throw)
        self._routes = routes
        self._draw = throw.draw

    def consult(self, chart: str | Chart, facts: Facts) -> Result:
        routes = self._routes
        step = routes.known.get(chart) or routes.start(chart)
        latest = 0
        for _ in _STEPS:
            if type(step) is Fork:
                value = facts[step.scope][step.name]
                step = step.known.get(value) or step.known.setdefault(value, step.find(value))
            elif type(step) is Toss:
                total = step.roller(self._draw)
                if not step.is_decider:
                    latest = total
                step = step.known.get(total) or step.known.setdefault(total, routes.after(step.cells[total]))
            elif type(step) is Result:
                return step
            else:
                if step.reads_roll:
                    facts = with_roll(facts, latest)
                step = routes.through(step.lookup(facts))
        return super().consult(chart, facts)  # The charts go round in a circle. The plain walk will say where.

    def roll(self, dice: Dice, title: str, who: str = "") -> int:
        return roller(dice)(self._draw)
