"""The desktop side: command line, window, virtual hardware, replays and installer."""
