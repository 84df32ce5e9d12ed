"""The console and its games: integer-only, deterministic, and the same on every platform."""

TICK_MS = 10
