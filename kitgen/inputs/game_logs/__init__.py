"""Retrosheet's game logs: fetched by `download`, read by `game_log`, and joined to the clubs by `as_played`."""
