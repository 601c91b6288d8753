"""Checks a ruleset before it is published."""
