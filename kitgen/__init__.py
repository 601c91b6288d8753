"""Printable tabletop baseball games, with exact odds."""
