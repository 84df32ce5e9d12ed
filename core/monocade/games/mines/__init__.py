"""Minesweeper that never forces a guess."""
