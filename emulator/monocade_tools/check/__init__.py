"""What is checked before it reaches a board: wiring, and users' games."""
