"""Fastball: one die a batter, and a Runs Table."""
