"""A machine that is played or replayed to its end, and the pictures that are made of it."""
