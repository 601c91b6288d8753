"""A season as one game sees it: the clubs rated, the charts fitted, and each day's sides."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from kitgen.baseball.players import Player
from kitgen.baseball.playing_time import Squad, whole_squad
from kitgen.baseball.schedule import Lineup, ScheduledGame
from kitgen.baseball.teams import Entry, League, Team
from kitgen.compose.reserves import men_needing_cards
from kitgen.engine.ballgame import Side
from kitgen.game import Game
from kitgen.inputs.seasons import Source, find_games
from kitgen.rules.rated import RatedTeam
from kitgen.seasons.game_day import as_scheduled, with_the_other_club, without


class RatedSeason:
    def __init__(self, game: Game, name: str, source: Source) -> None:
        """`name` is a SEASON, as the command line takes it."""
        self.game = game
        self.rated: dict[Team, RatedTeam] = {}
        self._fitted: dict[tuple[League, League], Game] = {}
        self._with_the_other_club = cache(with_the_other_club)
        season = find_games(name, source, self._squad)
        self.leagues, self.schedule = season.leagues, season.schedule

    def _squad(self, entry: Entry) -> Squad:
        """Where the rules limit a roster, only the men who have cards are picked."""
        rated = self.rated[entry.team] = self.game.rater.rate(entry)
        roster = rated.roster
        limited = self.game.rules.spec.roster.enforced or len(roster.pitchers) < len(entry.team.pitchers)
        starters = roster.starters if limited else whole_squad(entry).starters
        return Squad(roster.batters, starters, self.game.frame.uses_dh(rated))

    @property
    def notes(self) -> tuple[str, ...]:
        return self._notes(self.leagues)

    def notes_on(self, games: Iterable[ScheduledGame]) -> tuple[str, ...]:
        """The same, but with cautions only about the leagues that host these games. Each league takes a fit."""
        hosts = {game.home.team for game in games}
        return self._notes([league for league in self.leagues if not hosts.isdisjoint(league.teams)])

    def _notes(self, leagues: Iterable[League]) -> tuple[str, ...]:
        if not self.game.rater.RATES_TEAMS:
            return (
                *self.schedule.notes,
                f"{self.game.rules.title} has no ratings, so the teams lend only their names.",
            )
        rated = [self.rated[entry.team] for entry in self.schedule.entries]
        bases = [each.entry.basis for each in rated if each.entry.basis and each.league.bundled]
        breaches = [str(breach) for each in rated for breach in each.roster.breaches]
        return tuple(dict.fromkeys([*self.schedule.notes, *bases, *breaches, *self.cautions(leagues)]))

    def cautions(self, leagues: Iterable[League]) -> list[str]:
        """How a season of these leagues will differ from the real one."""
        leagues = [league for league in leagues if league.team_stat("runs_per_game")]
        cautions = self.game.scoring_cautions(leagues)
        if leagues and (clubs := self.game.rater.clubs_caution()):
            cautions.append(clubs)
        return cautions

    @property
    def credits(self) -> tuple[str, ...]:
        teams = [team for entry in self.schedule.entries for team in (entry.team, *entry.league.teams[:1])]
        return tuple(dict.fromkeys([*self.schedule.credits, *(line for team in teams for line in team.credits)]))

    def rate_shared_clubs(self, parts: Iterable[Iterable[ScheduledGame]]) -> None:
        """Players are rated when they are first needed. This rates now those whom more than one part will need."""
        appearances: Counter[Team] = Counter()
        for games in parts:
            appearances.update({lineup.team for game in games for lineup in (game.away, game.home)})
        for rated in (self.rated[team] for team in self.rated if appearances[team] > 1):
            for man in (*rated.roster.batters, *rated.roster.pitchers):
                rated.facts(man)

    def game_for(self, scheduled: ScheduledGame) -> Game:
        """The game as it is played that day."""
        return as_scheduled(self.fitted_for(scheduled), scheduled.occasion)

    def fitted_for(self, scheduled: ScheduledGame) -> Game:
        """The game with the home league's charts, unless the two clubs come from different years."""
        away, home = self.rated[scheduled.away.team], self.rated[scheduled.home.team]
        visitors = home if away.league.year == home.league.year else away
        key = (visitors.league, home.league)
        if key not in self._fitted:
            self._fitted[key] = self.game.fitted([visitors, home])
        return self._fitted[key]

    def sides(self, scheduled: ScheduledGame) -> tuple[Side, Side]:
        """The side that bats first, then the other."""
        game = self.game_for(scheduled)
        absent = (scheduled.away.absent, scheduled.home.absent)
        if self.schedule.source != "game log":
            absent = self._with_the_other_club(scheduled.away.team, scheduled.home.team)
        away = without(self._side(game, scheduled.away), absent[0])
        home = without(self._side(game, scheduled.home), absent[1])
        return (home, away) if scheduled.occasion.home_bats_first else (away, home)

    def _side(self, game: Game, lineup: Lineup) -> Side:
        return game.frame.side(self.rated[lineup.team], lineup.dh, lineup.starter, lineup.order)

    def lacks_cards(self, games: Iterable[ScheduledGame]) -> bool:
        """Whether these games' lineups name anyone whom the usual deck leaves out."""
        lineups: dict[Team, list[Lineup]] = defaultdict(list)
        for game in games:
            lineups[game.away.team].append(game.away)
            lineups[game.home.team].append(game.home)
        return any(self.game.paper.uncarded(self.rated[team], _men_in(own)) for team, own in lineups.items())


def _men_in(lineups: Iterable[Lineup]) -> set[Player]:
    return {man for lineup in lineups for man in men_needing_cards(lineup.order, lineup.starter)}
