"""The self-scoring spreadsheet."""
