"""Two picture buffers in the panel's format, and the search for what differs between them.

A buffer is 8 pages of 128 bytes. Each byte is a column of 8 pixels, with bit 0 at the top.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

WIDTH = 128
HEIGHT = 64
PAGES = 8
SIZE = WIDTH * PAGES

# Starting another transfer costs about as much as sending this many bytes.
_CHUNK = 16
_SPAN_SLOTS = 16
_BLANK = bytes(SIZE)


class _Slices:
    def __getitem__(self, key: slice) -> slice:
        return key


# `buffer[:] = ...` allocates a slice before CircuitPython 10.2, and `slice()` cannot be called.
SLICES = _Slices()
_ALL = SLICES[:]


def views(buffer: bytearray, length: int) -> list[memoryview]:
    """Cut a buffer into pieces that can later be compared or sent without allocating."""
    whole = memoryview(buffer)
    return [whole[at : at + length] for at in range(0, len(buffer), length)]


class Framebuffer:
    """Drawing goes to `back`, and `front` is what the panel holds.

    Comparing the two byte by byte would take a whole tick, so drawing records where it has been:
    tiles as exact spans, and everything else as pages, which are compared a chunk at a time in C.
    """

    def __init__(self) -> None:
        self.back = bytearray(SIZE)
        self.front = bytearray(SIZE)
        self._back_chunks = views(self.back, _CHUNK)
        self._front_chunks = views(self.front, _CHUNK)
        self._spans = [0] * _SPAN_SLOTS  # Start, end, start, end...
        self._used = 0
        self._pages = 0  # A bit for each page that must be searched.

    def clear(self) -> None:
        self.back[_ALL] = _BLANK
        self._pages = 0xFF

    def touch(self, y: int, height: int) -> None:
        """Record that something was drawn in these rows."""
        end = y + height
        if end > 0 and y < HEIGHT:
            first = y >> 3 if y > 0 else 0
            last = (end - 1) >> 3 if end < HEIGHT else PAGES - 1
            self._pages |= (2 << last) - (1 << first)

    def tile(self, start: int, columns: bytes, keep: int) -> None:
        """Overwrite the bytes from index `start` with `columns`, but for the bits in `keep`.

        This is the fastest way to draw. It does not clip: the bytes must lie within one page.
        """
        back = self.back
        end = start
        for column in columns:
            back[end] = back[end] & keep | column
            end += 1
        spans = self._spans
        used = self._used
        if used and start >> 7 == spans[used - 2] >> 7:
            if start == spans[used - 1]:
                spans[used - 1] = end
                return
            if end == spans[used - 2] or (start == spans[used - 2] and end <= spans[used - 1]):
                spans[used - 2] = start
                return
        if used < _SPAN_SLOTS:
            spans[used] = start
            spans[used + 1] = end
            self._used = used + 2
        else:
            self._pages |= 1 << (start >> 7)

    def tile_row(self, start: int, codes: bytes | bytearray, tiles: list[bytes]) -> None:
        """Add `tiles[code]` for each code, side by side from index `start`; code 0 is a gap.

        This is the fastest way to draw a whole grid on a cleared screen. It does not clip.
        """
        back = self.back
        gap = len(tiles[0])
        self._pages |= 1 << (start >> 7)
        for code in codes:
            if code:
                for column in tiles[code]:
                    back[start] |= column
                    start += 1
            else:
                start += gap

    def present(self, send: Callable[[int, int], None]) -> None:
        """Call `send(start, end)` for each changed span of `back`, then update `front`."""
        back = self.back
        front = self.front
        spans = self._spans
        pages = self._pages
        used = self._used
        while used:
            used -= 2
            start = spans[used]
            if not (pages and pages >> (start >> 7) & 1):
                self._send_trimmed(start, spans[used + 1], send)
        if pages:
            for page in range(PAGES):
                if pages >> page & 1:
                    self._search_page(page, send)
        front[_ALL] = back
        self._used = self._pages = 0

    def present_all(self, send: Callable[[int, int], None]) -> None:
        """Send every page, to a panel whose contents are unknown."""
        for page in range(PAGES):
            send(page * WIDTH, page * WIDTH + WIDTH)
        self._used = self._pages = 0
        self.front[_ALL] = self.back

    def _search_page(self, page: int, send: Callable[[int, int], None]) -> None:
        back = self._back_chunks
        front = self._front_chunks
        first = page * (WIDTH // _CHUNK)
        end = first + WIDTH // _CHUNK
        run = -1
        for chunk in range(first, end):
            if back[chunk] != front[chunk]:
                if run < 0:
                    run = chunk
            elif run >= 0:
                self._send_trimmed(run * _CHUNK, chunk * _CHUNK, send)
                run = -1
        if run >= 0:
            self._send_trimmed(run * _CHUNK, end * _CHUNK, send)

    def _send_trimmed(self, start: int, end: int, send: Callable[[int, int], None]) -> None:
        back = self.back
        front = self.front
        while back[start] == front[start]:
            start += 1
            if start == end:
                return
        end -= 1
        while back[end] == front[end]:
            end -= 1
        send(start, end + 1)
