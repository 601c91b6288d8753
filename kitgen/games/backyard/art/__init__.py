"""The drawings: children, their things, and a sign for each result."""
