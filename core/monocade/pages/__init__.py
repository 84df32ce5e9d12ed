"""Occasional scenes, and what only they need: imported on use, and dropped when a game starts."""
