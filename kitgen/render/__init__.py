"""Turns documents into PDF, HTML and pictures."""
