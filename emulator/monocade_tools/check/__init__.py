"""Finds where a user's game would fail or differ on a board: in its text, and as it runs."""
