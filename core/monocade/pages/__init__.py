"""Scenes that are seen now and then. They are imported on use, and dropped when a game starts."""
