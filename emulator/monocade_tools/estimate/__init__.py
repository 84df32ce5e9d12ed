"""Estimates a game's time and memory on an RP2040, by counting the operations that really run."""
