"""The Lahman database: cut into seasons by `extract`, and made into teams by `clubs`."""
