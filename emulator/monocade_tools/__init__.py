"""The tools that work on games' source and on drives, and the `monocade` command."""
