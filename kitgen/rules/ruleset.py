"""A whole game as data."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

from pydantic import BaseModel

from kitgen.errors import KitgenError, Place, Problem
from kitgen.inputs.validation import validate
from kitgen.inputs.yaml_file import Steps, YamlMap, locate
from kitgen.rules.chart_reading import ChartReader, read_decider
from kitgen.rules.charts import Chart, Decider
from kitgen.rules.conditions import ROLL_FACTS, Fact
from kitgen.rules.options import apply_options
from kitgen.rules.overlays import RulesetSource, as_tree, merge, read_source
from kitgen.rules.own_charts import OwnChart
from kitgen.rules.ratings import STATISTICS, Rating
from kitgen.rules.reading import Reader
from kitgen.rules.schema import RulesetSpec

Model = TypeVar("Model", bound=BaseModel)


class BrokenRules(KitgenError):
    """The file could be read, but the game that it describes has faults."""


@dataclass(frozen=True, eq=False)
class Ruleset:
    spec: RulesetSpec
    """The file's plain sections: spec.game.innings, spec.roster.size."""
    options: Mapping[str, str]
    ratings: Mapping[str, Mapping[str, Rating]]
    """By batter, pitcher and team."""
    charts: Mapping[str, Chart]
    decider: Decider
    faults: tuple[Problem, ...]
    tree: YamlMap
    source: RulesetSource
    settings: Mapping[str, str]
    _sections: dict[tuple[str, type], Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def name(self) -> str:
        return self.source.lineage[0]

    @property
    def title(self) -> str:
        return self.spec.title

    @property
    def innings(self) -> int:
        return self.spec.game.innings

    def is_on(self, option: str) -> bool:
        return self.options.get(option) == "on"

    def place(self, *path: str | int) -> Place:
        return locate(self.tree, path)

    def section(self, key: str, model: type[Model]) -> Model:
        """A top-level section that belongs to a frame or a game's mechanics, validated once."""
        if (key, model) not in self._sections:
            tree = self.tree.get(key, YamlMap(self.tree.place))
            if not isinstance(tree, YamlMap):
                raise KitgenError(f'"{key}" should hold keys and their values.', self.place(key))
            self._sections[key, model] = validate(model, tree)
        section: Model = self._sections[key, model]
        return section

    def reachable(self, names: Iterable[str]) -> list[Chart]:
        """These charts and all that they lead to, in the order that a reader meets them."""
        found = list(dict.fromkeys(name for name in names if name in self.charts))
        for name in found:
            onward = dict.fromkeys(result.name for result in self.charts[name].results())
            found.extend(other for other in onward if other in self.charts and other not in found)
        return [self.charts[name] for name in found]

    def facts_read(self, names: Iterable[str]) -> tuple[Fact, ...]:
        """What a frame must supply to these charts. They supply the latest roll themselves."""
        charts = (inner for chart in self.reachable(names) for inner in chart.nested())
        return tuple(dict.fromkeys(fact for chart in charts for fact in chart.reads if fact not in ROLL_FACTS))

    @property
    def pitchers_differ(self) -> bool:
        """Whether it matters who pitches."""
        return bool(self.ratings["pitcher"]) or any(chart.kind == "pitcher" for chart in self.own_charts)

    @cached_property
    def own_charts(self) -> tuple[OwnChart, ...]:
        return tuple(chart for chart in self.charts.values() if isinstance(chart, OwnChart))

    def own_charts_of(self, kind: str) -> list[OwnChart]:
        """Those that each batter has, or each pitcher."""
        return [chart for chart in self.own_charts if chart.kind == kind]

    def overlaid(self, overlay: Mapping[str, Any], origin: str = "fitted") -> "Ruleset":
        """This ruleset under an overlay of plain data, read exactly as a file's would be."""
        tree = merge(self.source.tree, as_tree(overlay, Place(origin)))
        return build_ruleset(replace(self.source, tree=tree), self.settings)


def load_ruleset(game: str, settings: Mapping[str, str] | None = None) -> Ruleset:
    """Faults in the game are kept in `faults`; `kitgen.game_loader.open_game` refuses them."""
    return build_ruleset(read_source(game), settings or {})


def build_ruleset(source: RulesetSource, settings: Mapping[str, str]) -> Ruleset:
    tree, options = apply_options(source.tree, settings)
    spec = validate(RulesetSpec, tree, _chart_at)
    reader = Reader(tree, spec.options, options)
    ratings = {
        kind: {key: reader.rating(kind, key, rating) for key, rating in getattr(spec.ratings, kind).items()}
        for kind in STATISTICS
    }
    decider = read_decider(spec.decider, reader)
    words = {value for known in ratings.values() for rating in known.values() for value in rating.values}
    chart_reader = ChartReader(reader, decider, words)
    charts = {name: chart_reader.chart(name, chart) for name, chart in spec.charts.items()}
    return Ruleset(spec, options, ratings, charts, decider, tuple(reader.faults), tree, source, dict(settings))


def _chart_at(path: Steps) -> str:
    """The chart that a mistake is in, to start its message with."""
    if len(path) > 1 and path[0] == "charts":
        return f"chart {path[1]}"
    return ""
