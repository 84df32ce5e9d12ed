"""What the menus show of Snake. It leaves memory while a game is played."""
