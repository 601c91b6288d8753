kitgen: 1
title: Fastball
tagline: One die a batter. A whole ballgame in five minutes.
frame: points
mechanics: fastball
include: booklet.yaml

options:
  ratings:
    about: How players are rated. The formulas are those of the original game, Fastball 1-2-3. The balancing is ours.
    choices:
      straight: Straight, by the formulas alone. Good clubs win far more than they did in life, and poor ones lose more.
      balanced: Balanced, or drawn toward the league's average, and fitted so that each club scores and allows its real runs.
    best: balanced
  table:
    title: Runs Table
    about: Which Runs Table is used. A list such as 8,12,16,20 gives your own, and its last step repeats.
    choices:
      fitted: Made for the home club's league, so that it scores its real runs. These tables are ours.
      classic: The original game's rule of thumb, in even steps. It usually scores too many.
    any: text
  spread:
    title: Gap between good and weak batters
    about: How far apart straight ratings put the batters. The original game has only the first; the rest is ours.
    choices:
      "1": Straight from their statistics. Strong lineups score more than they did in life, and weak ones less.
      "0.5": Halfway to the league's average, which brings each club's runs closer to its real ones.
    any: number
  eras:
    title: Clubs from different years
    about: Whether batters are rated as they hit, or against their own league. The original game has only the first; the second is ours.
    choices:
      own: As they hit. A club from a high-scoring year has a great advantage.
      level: With one more step of ours in OBAG and SLUG, as if every league had hit alike. That makes a fair game between any two years.
  rounding:
    title: Rounding of ratings
    about: How a rating is made a whole number. The original game does not say, so both are ours.
    choices: {nearest: Halves go up., truncate: The fraction is dropped.}
  negative:
    title: The very best pitchers
    about: The grade of a pitcher whose PG is below zero. The original rule can be read either way.
    choices: {tens: "Its tens, counting down: −1 to −10 give −1.", literal: "The whole PG, which makes the pitcher all but unhittable."}
  shelling:
    title: Pitchers get shelled
    about: Whether a pitcher who has allowed many runs gets worse. It is a rule of the original game.
    choices: [on, off]
  fatigue:
    title: Pitchers tire
    about: Whether a pitcher tires. It is a rule of the original game.
    choices: [on, off]
  strikeouts:
    title: Strikeouts
    about: Whether the lowest rolls are strikeouts. The score is the same. The original game offers it.
    choices: [off, on]
  homers:
    title: Home runs
    about: Whether the highest roll may be a home run. The score is the same. The original game offers it.
    choices: [off, on]
  hit_types:
    title: Kinds of hit
    about: Whether a card says how its batter reached. The score is the same. The idea is the original game's, and the lines are ours.
    choices: [off, on]
  double_play:
    title: Double plays
    about: Whether the lowest roll is a double play. The original game suggests it.
    choices: [off, on]
  defense:
    title: Fielding
    about: Whether fielders change the starter's PG. It is meant for drafted teams. The original game suggests it.
    choices: [off, on]
  games_a_page:
    title: Games on a scoresheet
    about: How many games share a page.
    choices:
      "1": One, with a box for each inning.
      "2": Two, with a box for each turn at bat. A season takes half the paper.
  manager:
    title: The computer’s manager
    about: How the computer manages.
    computer_only: true
    choices:
      active: It changes pitchers before they tire, saves a closer for the end, and pinch hits for pitchers.
      patient: It makes no move until its pitcher's penalty is large.

game: {innings: 9, dh: home}
roster: {size: all, positions: 8}

ratings:
  batter:
    obag: {label: OBAG, times: 100, rounding: $rounding, min: 0, max: 100}
    slug: {label: SLUG, times: 100, rounding: $rounding, min: 0, max: 200}
    krat: {label: KRAT, times: 100, rounding: $rounding, min: 0, max: 100, better: lower}
    homer: {label: HR, times: 1000, rounding: $rounding, min: 0, max: 200}
    field: {label: Field, min: -20, max: 20, better: lower}
  pitcher:
    pg: {label: PG, from: era, versus_league: ratio, times: 100, plus: -50, rounding: $rounding, min: -50, max: 300}
    kg: {label: KG, from: so9, versus_league: ratio, times: 10, plus: -10, rounding: $rounding, min: -10, max: 40}
    bfp: {label: BFP, from: bf_per_game, rounding: $rounding, min: 1, max: 99}

# A batter's ratings are `count`, less `less`, over `per`. A team file may give the `rate` instead.
formulas:
  obag: {count: [h, bb, hbp], per: [ab, bb, hbp, cs, gidp], rate: obp, spread: $spread, pitchers: .16}
  slug: {count: [tb, sb, sf, sh], less: [cs], per: [ab], rate: slg, spread: $spread, pitchers: .20}
  krat: {count: [so], per: [ab, bb, hbp, sf], rate: so_rate, pitchers: .35}
  homer: {count: [hr], per: [ab, bb, hbp, sf], rate: hr_rate, pitchers: .004}

fastball:
  die: d10 from 0
  colors: [red, white, blue]
  tens: 10                # ON, SPT, KO and a pitcher's grade are the tens of their sums.
  most_on: 9              # A 0 is always an out, so every inning ends.
  negative: $negative
  ratings: $ratings
  balance: {batters: .4, pitchers: .62, most_lift: {batters: 4, pitchers: 30}}
  eras: $eras
  level: {obag: .33, slug: .44}   # Every league's average hitter, when eras are level.
  relief_step: 100        # The gap in PG that is sure to move ON and SPT by one.
  spot_start: 18
  worst_pg: 175           # Runs grow far faster than PG. This one allows about what the worst real pitchers do.
  unrated: {on: 3, spt: 3}
  shelling: {used: $shelling, from_run: 7}
  fatigue: {used: $fatigue, grace: 3}
  strikeouts: $strikeouts
  homers: {used: $homers, roll: 2d10 from 0}
  hit_types: $hit_types
  double_play: {used: $double_play, face: 0}
  defense: $defense
  small_samples: {plate_appearances: 40, innings: 15, part_time_appearances: 150, part_time_innings: 40}
  usual_outing: {starter: 27, reliever: 5}
  games_a_page: $games_a_page
  manager: $manager
  managers:
    active: {lifts_at: 1, plans_ahead: on, early_by: 2, pinch_hits_from: 5, save_lead: 3}
    patient: {lifts_at: 3, plans_ahead: off}

points:
  runs_table: $table
  worth: {reach: matchup.spt}
  classic: {first_run: {3.5: 8, 4: 9, 4.5: 10, 5: 11}, step: 4}
  allowance_without_dh: 1.012  # Pinch hitters, and the best bats in a row, beat the fitter's random order.

start: at_bat
charts:
  at_bat:
    title: Die
    roll: d10 from 0
    at_least: 10
    modifiers:
      - {subtract: matchup.on}
    then: reach
    else: out

cards:
  batter: {stats: [ab, avg, obp, slg, hr, sb]}
