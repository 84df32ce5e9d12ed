"""Two picture buffers in the panel's format, and the search for what differs between them.

A buffer is 8 pages of 128 bytes. Each byte is a column of 8 pixels, with bit 0 at the top.
A word is two such columns, the first at an even x: a board inks a word as quickly as a byte.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

WIDTH = 128
HEIGHT = 64
PAGES = 8
SIZE = WIDTH * PAGES
BLANK_PAGE = bytes(WIDTH)

# Starting another transfer costs about as much as sending this many bytes.
_CHUNK = 16
_SPAN_SLOTS = 16


class _Slices:
    def __getitem__(self, key: slice) -> slice:
        return key


# `SLICES[a:b]` makes a slice object to keep and reuse. Before CircuitPython 10.2, each `buffer[:] =
# ...` allocates one, and `slice()` cannot be called.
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
        self._words = memoryview(self.back).cast("H")
        self._front_words = memoryview(self.front).cast("H")
        self.back_pages = views(self.back, WIDTH)
        self._page_pairs = list(zip(self.back_pages, views(self.front, WIDTH)))
        # A page of each buffer is copied here to be compared: views of every chunk would take 3 KB.
        self._new = bytearray(WIDTH)
        self._old = bytearray(WIDTH)
        self._chunk_pairs = list(zip(views(self._new, _CHUNK), views(self._old, _CHUNK)))
        self._sample_pairs = [self._chunk_pairs[at] for at in (2, 4, 6, 0)]
        # The changed spans as start, end, start, end... There is room for the marks, and for the
        # worst result of a search, in which every second chunk differs.
        self._spans = [0] * (_SPAN_SLOTS + SIZE // _CHUNK + 2)
        self._used = 0
        self._pages = 0  # A bit for each page that must be searched.

    def clear(self) -> None:
        for page in self.back_pages:
            page[_ALL] = BLANK_PAGE
        self._pages = 0xFF

    def touch(self, y: int, height: int) -> None:
        """Record that something was drawn in these rows."""
        end = y + height
        if end > 0 and y < HEIGHT:
            first = y >> 3 if y > 0 else 0
            last = (end - 1) >> 3 if end < HEIGHT else PAGES - 1
            self._pages |= (2 << last) - (1 << first)

    def paste(self, columns: bytes, x: int, page: int) -> None:
        """Replace a run of one page's columns in a single copy. It does not clip."""
        self.back_pages[page][x : x + len(columns)] = columns
        self._pages |= 1 << page

    def mark(self, start: int, end: int) -> None:
        """Record that some bytes of `back`, within one page, were written."""
        used = self._used
        if used < _SPAN_SLOTS:
            spans = self._spans
            spans[used] = start
            spans[used + 1] = end
            self._used = used + 2
        else:
            self._pages |= 1 << (start >> 7)

    def present(self, send: Callable[[int, int], None], across_pages: bool = False) -> None:
        """Call `send(start, end)` for each changed span of `back`, then update `front`.

        A span lies within one page, unless `across_pages` lets wholly changed ones go together.
        """
        back = self.back
        front = self.front
        spans = self._spans
        used = self._used if not self._pages else self._search_pages(across_pages)
        self._used = 0
        while used:
            used -= 2
            start = spans[used]
            last = spans[used + 1] - 1
            while back[start] == front[start]:
                if start == last:
                    break
                start += 1
            else:
                while back[last] == front[last]:
                    last -= 1
                send(start, last + 1)
        front[_ALL] = back

    def present_all(self, send: Callable[[int, int], None]) -> None:
        """Send every page, to a panel whose contents are unknown."""
        for page in range(PAGES):
            send(page * WIDTH, page * WIDTH + WIDTH)
        self._used = self._pages = 0
        self.front[_ALL] = self.back

    def _search_pages(self, across_pages: bool) -> int:
        """Replace the marks in touched pages by their changed runs. Return the slots in use."""
        spans = self._spans
        pages = self._pages
        self._pages = used = end = 0
        words = self._words
        shown = self._front_words
        joins = -1  # A wholly changed page that starts at this byte extends the last span.
        for index in range(0, self._used, 2):
            if not pages >> (spans[index] >> 7) & 1:
                spans[used] = spans[index]
                spans[used + 1] = spans[index + 1]
                used += 2
        for new, old in self._page_pairs:
            if pages & 1 and new != old:
                at = end >> 1
                # After a wholly changed page, the picture is probably scrolling. So if three sample
                # words differ, send this page whole too.
                whole = joins == end and (
                    words[at + 2] != shown[at + 2]
                    and words[at + 31] != shown[at + 31]
                    and words[at + 61] != shown[at + 61]
                )
                if not whole:
                    self._new[_ALL] = new
                    self._old[_ALL] = old
                    for new_chunk, old_chunk in self._sample_pairs:
                        if new_chunk == old_chunk:
                            break
                    else:  # All four samples differ, so splitting the page would save little.
                        whole = True
                if whole:
                    if joins != end:
                        spans[used] = end
                        used += 2
                    spans[used - 1] = end + WIDTH
                    joins = end + WIDTH if across_pages else -1
                else:
                    used = self._search_page(end, used)
            pages >>= 1
            end += WIDTH
        return used

    def _search_page(self, start: int, used: int) -> int:
        """Add the changed runs of the page that has been copied, and begins at byte `start`."""
        spans = self._spans
        at = start  # The chunks from `start` to here all differ.
        for new, old in self._chunk_pairs:
            if new == old:
                if start != at:
                    spans[used] = start
                    spans[used + 1] = at
                    used += 2
                start = at + _CHUNK
            at += _CHUNK
        spans[used] = start
        spans[used + 1] = at
        return used if start == at else used + 2
