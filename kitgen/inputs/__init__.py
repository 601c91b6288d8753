"""Readers for everything that comes from a file."""
