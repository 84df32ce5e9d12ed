"""`python -m monocade_emulator` is the `monocade` command."""

from monocade_emulator.cli import main

raise SystemExit(main())
