# The league's roster, rest, injury and trade rules. The checks, the forms, the engine and the booklet all read
# them from here. In a rule's text, {rest.between_starts} stands for that setting's number.
league:
  roster:
    size: 25
    rotation: 4                  # the fewest starting pitchers
    frozen: yes                  # after a team's first game, moves need an injury or a trade
    return_reverses_move: yes    # a player back from injury displaces the one who replaced him
  rest:                          # all in games, unless the key says otherwise
    between_starts: 3
    start_to_relief: 3
    relief_to_start: 3
    games_running: 2
    relief_multiple: 2           # a relief outing's limit, as a multiple of the innings rating
    tired_after_runners: 3
    tired_must_leave: yes
    last_reliever_stays: yes
  emergency:
    allowed: yes
    relief_innings: 3            # the innings rating of a starter who relieves
    next_start_tires: 3          # the inning
    next_start_innings: 6
  injuries:
    divisor: 4
    starter_keeps_turn: 3
    pitcher_column: 6
    pitcher_row: 12
    healed_after_season: yes
  out_of_position:
    outfield_range: 1
    infield_range: 2
    error_multiple: 2
    worst: {range: 5, error: 20, throwing: 10, arm: 5}
  backups:
    required: yes
    dh_counts: no
    by_shifting: yes             # a fielder may be the backup, if someone else can take his place
  trades:
    opens_days_before_draft: 14
    closes_after_tournament_games: 5
    this_year_only: yes
    futures: no
    trade_backs: no

  # `by` says who enforces a rule: check (kitgen league check), engine, or players.
  rules:
    roster-size:
      title: The roster
      by: [check]
      text: >-
        A team takes at most {roster.size} players into a game, and only they may play. Have the list in writing
        before the first pitch, where the other manager can read it. Everyone else you hold is in your reserve pool.
    rotation:
      title: The rotation
      by: [check]
      text: Carry at least {roster.rotation} starting pitchers on the roster at all times.
    roster-moves:
      title: Roster moves
      by: [check]
      text: >-
        Change your roster freely until your first game. From then on it takes an injury or a trade. Between games,
        never during one, you may send an injured player to the reserve pool and call up anyone in his place. When
        he is fit and comes back, his replacement goes down.
    starter-rest:
      title: Rest for starters
      by: [check, engine]
      text: >-
        After a start, a pitcher sits out {rest.between_starts} games before he starts again, and
        {rest.start_to_relief} before he relieves.
    relief-to-start:
      title: From the bullpen to a start
      by: [check, engine]
      text: After pitching in relief, a pitcher sits out {rest.relief_to_start} games before he starts.
    relief-games:
      title: Games running
      by: [check, engine]
      text: A reliever who has pitched in {rest.games_running} games running sits out the next.
    relief-innings:
      title: Length of relief
      by: [check, engine]
      text: >-
        One relief outing lasts at most {rest.relief_multiple} times the pitcher's innings rating, counted in outs.
    appearance:
      title: Rest belongs to the pitcher
      by: [check, engine]
      text: >-
        Facing one batter counts as pitching in that game, whether or not he gets an out. A traded pitcher takes the
        rest he still owes to his new team.
    tired-pitcher:
      title: A tired pitcher leaves
      by: [engine]
      text: >-
        A pitcher is tired once he has finished his rated innings and has allowed {rest.tired_after_runners} hits,
        walks or hit batters in the last of them, or in any one later inning. Take him out at once, unless nobody is left.
    last-reliever:
      title: The last reliever
      by: [engine]
      text: In extra innings your last reliever stays in until he reaches his limit of innings or is tired.
    emergency-relief:
      title: A starter in an emergency
      by: [check, engine]
      text: >-
        In extra innings, with no reliever left who may pitch, a starter may relieve without his rest. His innings
        rating is then {emergency.relief_innings}.
    emergency-start:
      title: The start after an emergency
      by: [check, engine]
      text: >-
        Emergency relief does not cost a starter his turn. In that next start he tires in inning
        {emergency.next_start_tires}, and pitches {emergency.next_start_innings} innings at most.
    injury-time:
      title: Time out
      by: [check, engine]
      text: >-
        An injured player leaves the game. Divide the games on a full-season injury chart by {injuries.divisor}, and
        round up: he misses that many more. The chart in this kit is already divided.
    pitcher-check:
      title: When a pitcher gets hurt
      by: [engine]
      text: >-
        Roll on the injury chart for the pitcher when the dice show column {injuries.pitcher_column}, row
        {injuries.pitcher_row} with the designated hitter up. Without one, use the ninth batter.
    pitcher-injury:
      title: Injured pitchers
      by: [check, engine]
      text: >-
        A starter who is out for {injuries.starter_keeps_turn} games or fewer keeps his turn. Any other pitcher is
        back for the first game after his time out. Games missed through injury count as rest.
    minor-knock:
      title: A minor knock
      by: [engine]
      text: If the injury chart lets a player stay in, he may, even if he is a tired pitcher.
    injury-replacement:
      title: Replacing an injured player
      by: [check, engine]
      text: >-
        The replacement comes from the roster. Arrange the field so that everyone is at a position on his card, if
        that can be done. If it cannot, keep infielders in the infield and outfielders in the outfield wherever you
        can.
    out-of-position:
      title: Out of position
      by: [engine]
      text: >-
        Start from the player's main position. An outfielder in another field adds
        {out_of_position.outfield_range} to his range, and an infielder at another infield position adds
        {out_of_position.infield_range}; both multiply their error number by {out_of_position.error_multiple}. A
        stand-in catcher, or anyone who crosses between infield and outfield, has the worst ratings: range
        {out_of_position.worst.range}, error {out_of_position.worst.error}, T {out_of_position.worst.throwing} and
        arm +{out_of_position.worst.arm}. No rating gets worse than those.
    fresh-start:
      title: After the regular season
      by: [check]
      text: When the regular season ends, every injury is over and every pitcher is rested.
    backups:
      title: Backups
      by: [check]
      text: >-
        At the first pitch every position needs a fit backup who is rated there. One player may cover several. A
        fielder counts if someone can take over his own position; the starting designated hitter never counts.
    substitution:
      title: Substitutions
      by: [check, engine]
      text: >-
        Take a player out only if a backup can fill his position. A player who has left the game stays out of it.
    unrated-position:
      title: Positions on the card
      by: [check, engine]
      text: Only an injury lets anyone field a position that is not on his card, and only until that game ends.
    trade-window:
      title: The trading period
      by: [check]
      text: >-
        The commissioner opens trading at least {trades.opens_days_before_draft} days before the draft. It closes
        for a team once that team has played {trades.closes_after_tournament_games} tournament games.
    trade-assets:
      title: What may be traded
      by: [check, players]
      text: >-
        Trade only players and draft picks that you hold, from this year's cards and this year's draft. Nothing may
        be owed for later but a player named in the deal, and no deal may include a right to trade back.
    uneven-trade:
      title: After an uneven trade
      by: [check]
      text: >-
        If a trade changes the size of your roster, you get one move, before your next game, to bring it back to
        {roster.size}. Call up or send down no more players than that takes. Any positions will do, so long as the
        rotation and the backups are kept.
