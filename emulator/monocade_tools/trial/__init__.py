"""Plays a game unseen, with random presses, for its findings and its estimate."""
