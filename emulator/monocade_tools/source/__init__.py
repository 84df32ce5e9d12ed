"""Reads a user's game without running it: its modules, its pictures, its title and its icon."""
