"""Saves that survive any power cut on an nRF52, where a write erases the page that it touches."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.host import Storage

PAGE = 4096
_SIZE = PAGE - 2


class Banks:
    """Two flash pages that are written in turn, so that a write never erases the latest data.

    A page ends in a count and its complement. Flash is written from start to end, so a page is
    complete if those two bytes match. The later count marks the latest page.
    """

    def __init__(self, flash: Storage) -> None:
        self._flash = flash
        counts = [self._count_at(0), self._count_at(PAGE)]
        second_is_latest = counts[1] and counts[0] != counts[1] % 254 + 1
        self._start = PAGE if second_is_latest else 0
        self._count = counts[1 if second_is_latest else 0]

    def __len__(self) -> int:
        return _SIZE

    def __getitem__(self, span: slice) -> bytes | bytearray:
        return self._flash[self._start + span.start : self._start + span.stop]

    def __setitem__(self, span: slice, data: bytearray) -> None:
        count = self._count % 254 + 1
        image = bytearray(self._flash[self._start : self._start + PAGE])
        image[span] = data
        image[_SIZE:] = bytes([count, count ^ 0xFF])
        other = PAGE - self._start
        self._flash[other : other + PAGE] = image
        self._start = other
        self._count = count

    def _count_at(self, start: int) -> int:
        """Return a page's count, 1 to 254, or 0 if the page is not whole."""
        count, check = self._flash[start + _SIZE : start + PAGE]
        return count if count ^ check == 0xFF and count != 0xFF else 0
