"""What the menus show of Minesweeper. It leaves memory while a game is played."""
