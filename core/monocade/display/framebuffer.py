"""Two picture buffers in the panel's format, and the search for what differs between them."""

from __future__ import annotations

from monocade.display import kernels
from monocade.display.pixels import HEIGHT, PAGES, SIZE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Starting another transfer costs about as much as sending this many bytes.
_CHUNK = 16
_MARK_SLOTS = 16
_SMALL = 20  # The greatest width and height together that is quicker to mark than to search for.


class _Slices:
    def __getitem__(self, key: slice) -> slice:
        return key


# `SLICES[a:b]` makes a slice object to keep and reuse. Before CircuitPython 10.2, each `buffer[:] =
# ...` allocates one, and `slice()` cannot be called.
SLICES = _Slices()
ALL = SLICES[:]


def views(buffer: bytearray, length: int) -> list[memoryview]:
    """Cut a buffer into pieces that can later be compared or sent without allocating."""
    whole = memoryview(buffer)
    return [whole[at : at + length] for at in range(0, len(buffer), length)]


class Framebuffer:
    """Drawing goes to `back`, and the front buffer is what the panel holds.

    After most drawing the two are compared, by pages and then by chunks, which runs in C. A frame
    that changes only a few small areas has them marked instead, which spares that search.
    """

    def __init__(self) -> None:
        # Kernels get the buffers by their private names, which a game cannot replace by mistake.
        self.back = self._back = bytearray(SIZE)
        self._front = bytearray(SIZE)
        self.back_pages = views(self.back, WIDTH)
        self._page_pairs: list[tuple[memoryview, memoryview]] | None = None
        self._spans = [0] * _MARK_SLOTS  # As start, end, start, end...
        self._marked = 0  # How many of those slots hold marks.
        self.drawn = False  # Whether any byte may have changed that is not marked.

    def mark(self, start: int, end: int) -> None:
        """Record that some bytes of `back`, within one page, were written."""
        used = self._marked
        if used < _MARK_SLOTS:
            spans = self._spans
            spans[used] = start
            spans[used + 1] = end
            self._marked = used + 2
        else:
            self.drawn = True

    def mark_area(self, x: int, y: int, width: int, height: int) -> None:
        """Record a rectangle. Only a small one is marked, and it joins any mark beside it."""
        if not (0 <= x <= WIDTH - width and 0 <= y <= HEIGHT - height and width + height <= _SMALL):
            self.drawn = True
            return
        spans = self._spans
        for page in range(y >> 3, y + height + 7 >> 3):
            start = page << 7 | x
            end = start + width
            for slot in range(0, self._marked, 2):
                if start <= spans[slot + 1] and spans[slot] <= end and spans[slot] >> 7 == page:
                    spans[slot] = min(start, spans[slot])
                    spans[slot + 1] = max(end, spans[slot + 1])
                    break
            else:
                self.mark(start, end)

    def present(self, send: Callable[[int, int], None], across_pages: bool = False) -> None:
        """Call `send(start, end)` for each changed span of `back`, then update the front.

        A span lies within one page, unless `across_pages` lets wholly changed ones go together.
        """
        back = self._back
        front = self._front
        used = self._search(across_pages) if self.drawn else self._marked
        spans = self._spans
        self._marked = 0
        while used:
            used -= 2
            if span := kernels.trim(back, front, spans[used], spans[used + 1]):
                send(span >> 16, span & 0xFFFF)
        front[ALL] = back

    def present_whole(self, send_changes: Callable[[bytearray, bytearray], None]) -> None:
        """Give both buffers to a panel that finds the changes itself, then update the front."""
        send_changes(self._back, self._front)
        self.drawn = False
        self._marked = 0
        self._front[ALL] = self._back

    def present_all(self, send: Callable[[int, int], None]) -> None:
        """Send every page, to a panel whose contents are unknown."""
        for page in range(PAGES):
            send(page * WIDTH, page * WIDTH + WIDTH)
        self._marked = 0
        self._front[ALL] = self._back

    def _search(self, across_pages: bool) -> int:
        """List each run of chunks that differ, and return the slots that they take."""
        if not self._page_pairs:  # A panel that finds the changes itself needs none of these.
            # A page of each is copied here to be compared: views of every chunk would take 3 KB.
            self._new = bytearray(WIDTH)
            self._old = bytearray(WIDTH)
            self._chunk_pairs = list(zip(views(self._new, _CHUNK), views(self._old, _CHUNK)))
            self._spans = [0] * (SIZE // _CHUNK)  # At worst, every second chunk differs.
            self._page_pairs = list(zip(self.back_pages, views(self._front, WIDTH)))
        self.drawn = False
        spans = self._spans
        used = at = 0
        whole_to = -1  # Where the last span ends, if it is whole pages.
        for new_page, old_page in self._page_pairs:
            start = at  # The chunks from here to `at` all differ.
            if new_page == old_page:
                at += WIDTH
                continue
            # After a wholly changed page the picture is probably scrolling, so samples will do.
            if at == whole_to and new_page[4] != old_page[4] and new_page[123] != old_page[123]:
                at += WIDTH
            else:
                self._new[ALL] = new_page
                self._old[ALL] = old_page
                for new, old in self._chunk_pairs:
                    if new == old:
                        if start != at:
                            spans[used] = start
                            spans[used + 1] = at
                            used += 2
                        start = at + _CHUNK
                    at += _CHUNK
            if start != at:
                whole = at - start == WIDTH
                if not (across_pages and whole and start == whole_to):
                    spans[used] = start
                    used += 2
                spans[used - 1] = at
                whole_to = at if whole else -1
        return used
