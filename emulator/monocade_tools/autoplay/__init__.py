"""One module a game, whose `play(choices, seed)` returns whether it won, and in how many steps."""
