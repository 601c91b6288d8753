"""The audit before publishing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from kitgen.audit import targets
from kitgen.audit.balance import unfitted_players
from kitgen.audit.charts import backward_ratings, endless_charts, hidden_but_needed, unused_charts
from kitgen.audit.claims import false_claims
from kitgen.audit.findings import CheckKind, Finding
from kitgen.audit.played import disagreements
from kitgen.audit.prose import stale_passages, unprintable_prose
from kitgen.audit.realism import Realism, realism_of, warnings
from kitgen.audit.situations import MOST_SITUATIONS, ChartSituations
from kitgen.compose.booklet import Passages
from kitgen.engine.ballgame import Side
from kitgen.engine.odds import GameOdds
from kitgen.errors import KitgenError
from kitgen.game import Game
from kitgen.inputs.seasons import Source
from kitgen.rules.kit_schema import kit_spec
from kitgen.rules.rated import RatedTeam
from kitgen.seasons.measures import USUAL_GAMES, Progress, Trial, played_on, run_trial
from kitgen.seasons.rated import RatedSeason
from kitgen.wording import listed

_CLOSER_LOOK = 3
"""How many times as many games are played when a target is too close to call."""


@dataclass
class Audit:
    game: Game
    teams: Sequence[RatedTeam] = ()
    findings: list[Finding] = field(default_factory=list)
    checked: list[CheckKind] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    matchup: tuple[Side, Side, GameOdds] | None = None
    seasons: dict[str, Realism] = field(default_factory=dict)

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_fault]

    @property
    def is_unplayable(self) -> bool:
        return any(finding.kind in ("structure", "endless") for finding in self.findings)

    def add(self, kind: CheckKind, findings: Iterator[Finding] | Sequence[Finding]) -> None:
        """Records a check and what it finds. A check that stops with an error has found that error."""
        if kind not in self.checked:
            self.checked.append(kind)
        try:
            self.findings.extend(finding for finding in findings if finding not in self.findings)
        except KitgenError as error:
            whole = self.game.rules.place("start")
            self.findings += [Finding(kind, problem.text, problem.place or whole) for problem in error.problems]


def check_charts(audit: Audit, game: Game, teams: Sequence[RatedTeam]) -> None:
    """`game` has been fitted to `teams`, so these are the very charts that would be printed for them."""
    situations = ChartSituations(game.frame, teams)
    audit.add("structure", [Finding("structure", fault.text, fault.place) for fault in game.faults()])
    audit.add("unused", unused_charts(game.frame))
    audit.add("endless", endless_charts(situations))
    if audit.is_unplayable:
        return
    audit.add("order", backward_ratings(situations))
    if kit_spec(game.rules).hide:
        audit.add("hidden", hidden_but_needed(game.frame))
    audit.notes += game.paper.deck(()).notes
    if teams and any(chart.balance for chart in game.rules.own_charts):
        audit.add("balance", unfitted_players(game, teams))
    if game.rules.spec.claims:
        audit.add("claim", false_claims(situations))
    if situations.sampled:
        audit.notes.append(
            f"Charts with over {MOST_SITUATIONS:,} combinations of ratings, or that read players' own cards, "
            f"were tried with a fixed sample of them: {listed(sorted(situations.sampled))}."
        )


def check_matchup(audit: Audit, away: Side, home: Side, seed: int = 0) -> None:
    """Solving a whole game shows that it can end; setting its prose shows that the booklet can be printed."""
    game = audit.game

    def solved() -> Iterator[Finding]:
        audit.matchup = (away, home, game.odds(away, home))
        yield from ()

    audit.add("endless", solved())
    if not audit.matchup:
        return
    _, _, odds = audit.matchup
    audit.add("played", disagreements(game, away, home, odds, seed))
    passages = Passages(game.frame, game.paper.booklet_extras(away, home), ())
    audit.add("prose", unprintable_prose(passages))
    if not passages.problems.found:
        audit.add("stale", stale_passages(passages))


def check_rosters(audit: Audit) -> None:
    breaches = (breach for rated in audit.teams for breach in rated.roster.breaches)
    audit.add("roster", [Finding("roster", breach.text, breach.place) for breach in breaches])


def check_seasons(audit: Audit, game: Game, named: str | None, seed: int, progress: Progress | None) -> None:
    """The season that was named, and any that a target names."""
    rules = game.rules
    trials: dict[str, Trial] = {}

    def realism(season: str) -> Realism:
        if season not in trials:
            trials[season] = run_trial(RatedSeason(game, season, Source()), seed, USUAL_GAMES, progress)
            audit.seasons[season] = realism_of(season, trials[season])
        return audit.seasons[season]

    def closer_look(season: str) -> Realism:
        trials[season] = played_on(trials[season], seed, _CLOSER_LOOK * USUAL_GAMES, progress)
        audit.seasons[season] = realism_of(season, trials[season])
        return audit.seasons[season]

    def missed() -> Iterator[Finding]:
        for index, target in enumerate(rules.spec.targets):
            place, season = rules.place("targets", index), target.season or named
            if finding := targets.malformed(target, place):
                yield finding
            elif season is None:
                audit.notes.append(f"The target for {target.measure} was not tried. Name a season to try it.")
            elif target.season and not target.season.replace("-", "").isalnum():
                yield Finding("target", "a target's season is a year or a league, such as 1968 or 1968-AL.", place)
            else:
                found = realism(season)
                looked_closely = found.games >= 2 * USUAL_GAMES
                if not looked_closely and targets.too_close_to_call(target, found.measures.get(target.measure)):
                    found = closer_look(season)
                if finding := targets.missed(target, found.measures.get(target.measure), season, place):
                    yield finding

    if named:
        realism(named)
    if rules.spec.targets:
        audit.add("target", missed())
    if named:
        audit.add("realism", warnings(realism(named)))
