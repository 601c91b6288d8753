"""Turns the files that people have, such as spreadsheets and stat exports, into teams."""
