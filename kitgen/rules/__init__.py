"""A game as data: dice, charts, ratings and options, and the reader of ruleset files."""
