"""Runs the console on the desktop: virtual hardware, replays, the window and `Player`."""
