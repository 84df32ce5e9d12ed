"""`python -m monocade_tools` is the `monocade` command."""

from monocade_tools.cli import main

raise SystemExit(main())
