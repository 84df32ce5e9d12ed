"""One emulated console: the firmware on virtual hardware, its games, its keys and its crashes."""
