"""Quick Innings: one roll a half-inning, from a Game Book that is fitted to each league."""
