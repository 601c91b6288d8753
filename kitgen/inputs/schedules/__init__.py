"""A user's own schedule: `rows` picks out its games, and `reader` joins them to the clubs."""
