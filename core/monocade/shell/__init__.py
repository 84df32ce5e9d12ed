"""The console, and the scenes that stay in memory while a game runs."""
