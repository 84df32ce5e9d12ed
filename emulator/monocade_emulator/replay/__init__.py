"""Recording what a game received, and playing it back. docs/replay-format.md is the format."""
