# A whole game on the innings frame: two dice settle each half-inning.
kitgen: 1
title: Lunch Break Baseball
frame: innings
game: {innings: 7}

ratings:
  team:
    bats: {from: runs_per_game, versus_league: z, bands: {-9: COLD, -0.7: neutral, 0.7: HOT•, 1.4: HOT}}
  pitcher:
    stuff: {from: era, bands: {0: Ace, 3.25: Solid, 4.50: Shaky}, values: [Ace, Solid, Shaky]}
    lasts: {from: ip_per_start, min: 1, max: 7, default: 1}
  batter:
    eye: {from: avg, bands: {0: 1, .250: 2, .300: 3}}

finders:
  hero: {label: Hero, by: rbi}
staff: {grade: stuff, stamina: lasts, fatigue: 1}
half_inning: {at_bat: big_moment, hitter: hero, slugger: hero}

start: inning
charts:
  inning:
    roll: 2d6
    rows:
      2: {result: home_run runs=3 hits=3, say: Over the cafeteria roof!}
      3-4: {ask: {pitcher.stuff: Ace}, then: no_runs, else: rally}
      5: {ask: {pitcher.stuff: Shaky}, then: rally, else: no_runs hits=1}
      6-7: no_runs
      8: no_runs hits=1
      9-10: at_bat
      11: {ask: {batting_team.bats: COLD}, then: no_runs hits=2, else: rally}
      12: {ask: {batting_team.bats: HOT}, then: home_run runs=2 hits=2, else: home_run runs=1 hits=1}
  big_moment: {roll: d6, at_most: batter.eye, then: rally, else: no_runs hits=2}
  rally:
    roll: d6
    rows: {1-3: score runs=1 hits=2, 4-5: score runs=2 hits=3, 6: score runs=4 hits=5}
