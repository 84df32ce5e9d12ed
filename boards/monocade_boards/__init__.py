"""Wiring facts, one file a board."""
