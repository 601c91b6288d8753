"""The game that each frame makes of a ruleset that has no Python of its own."""
