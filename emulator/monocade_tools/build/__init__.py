"""Turns source into the files that a board loads."""
