"""Keeping the system's libraries from writing to the terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from monocade_emulator.terminal import diverted


@contextmanager
def quietly() -> Iterator[None]:
    """ALSA and Wayland complain on stderr, past Python, about every device that they lack."""
    with open(os.devnull, "wb") as nowhere, diverted(2, to=nowhere.fileno()):
        yield
