"""A user's own schedule: its rows, and the clubs and pitchers that they name."""
