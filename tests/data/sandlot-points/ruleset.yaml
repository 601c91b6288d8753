kitgen: 1
title: Sandlot Points
frame: points

ratings:
  batter:
    eye: {from: obp, bands: {0: 5, .310: 6, .370: 7}}
    power: {from: slg, bands: {0: 3, .400: 4, .500: 5}}
  pitcher:
    stuff: {from: era, versus_league: ratio, bands: {0: 1, .8: 0, 1.25: -1}}

points:
  runs_table: fitted
  worth: {walk: 2, single: 3, reach: batter.power}
words: {reach: Drive}

start: swing
charts:
  swing:
    roll: d20
    at_most: batter.eye
    modifiers:
      - {subtract: pitcher.stuff}
    then: safe
    else: miss
  safe: {roll: d6, rows: {1: walk, 2-3: single, 4-5: reach, 6: home_run points=9}}
  miss: {roll: d6, rows: {1: double_play, 2-3: strikeout, 4-6: out}}
