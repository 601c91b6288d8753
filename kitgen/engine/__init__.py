"""Plays a ruleset with dice, and works out its exact odds, from the same charts."""
