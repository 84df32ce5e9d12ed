"""What is kept from one level to the next, in the bytes that `saving` lays out."""

from __future__ import annotations

from monocade.games.snake.saving import DEEPEST, LATEST


def noted(data: bytes, level: int, earned: int, offered: int) -> bytes:
    """Return the progress with the bits `earned` added to `level`, and LATEST on `offered`.

    It is no longer than it has to be, as a board's storage is small.
    """
    progress = bytearray(data + bytes(max(0, offered + 1 - len(data))))
    for other in range(min(len(progress), DEEPEST)):
        progress[other] &= ~LATEST
    progress[level] |= earned
    progress[offered] |= LATEST
    return bytes(progress)
