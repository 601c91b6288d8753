booklet:
  reminder: >-
    Roll a ten-sided die (0–9) for each batter.
