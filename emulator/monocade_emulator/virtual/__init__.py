"""Stand-ins for the lowest layer of a board, under the real firmware."""
