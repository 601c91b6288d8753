"""Split Card: every batter and pitcher has a card of three columns, and one die says whose is read."""
