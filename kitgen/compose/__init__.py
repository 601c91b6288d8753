"""Builds cards, charts, sheets and booklets from rules and rated teams."""
