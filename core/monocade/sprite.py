"""Pictures written as text art: `#` is lit, `o` is dark, and `.` is see-through.

A board is slow to parse art, so `monocade flash` does it, and puts the result in the text's place.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from monocade.display.art import Packed
    from monocade.display.cache import Runs

FLIP_X = 1  # Left and right change places.
FLIP_Y = 2


class Sprite:
    """A picture of any size, which never changes. Blank lines and indentation are ignored.

    Frames stand side by side, with `|` between them or else cut evenly into `frames`. In an
    `opaque` sprite nothing is see-through. `pages` holds the first frame's lit pixels in the
    screen's format: a run of column bytes for each 8 rows.
    """

    frames = 1
    # To draw it, make the first of these dark (None: the whole rectangle), then ink the second.
    layers: tuple[Sprite | None, Sprite] | None = None
    _poses: dict[int, Sprite] | None = None
    # These three belong to the screen's cache.
    runs: Sequence[Runs | None] = (None,) * 16
    cached: dict[int, Any] = {}  # Shared, so it is replaced and never changed.
    missed = False  # Only every second draw that finds nothing there adds to it.

    def __init__(self, art: str | Packed, frames: int = 0, opaque: bool = False) -> None:
        packed: Packed = _art().parse(art) if isinstance(art, str) else art
        self.width, self.height, self.pages, dark, drawn = packed
        if frames or drawn > 1:
            self.frames = frames or drawn
            self._strip = self.pages, dark
            self.width = _art().frame_width(self.width, self.frames, drawn)
            self.pages, dark = _art().pose(self._strip, self.width, self.height, 0, 0)
        elif dark:
            self._strip = self.pages, dark
        if dark or opaque:
            self.layers = None if opaque else self._like(dark), self._like(self.pages)

    def pose(self, frame: int = 0, flip: int = 0) -> Sprite:
        """Return one frame as a sprite, which is made once. Frame numbers wrap round."""
        try:
            key = frame % self.frames << 2 | flip & 3
        except TypeError:
            raise TypeError("a sprite's frame and flip must be whole numbers") from None
        if not key:
            return self
        if not self._poses:
            self._poses = {}
        if key not in self._poses:
            strip = getattr(self, "_strip", (self.pages, None))
            pages, dark = _art().pose(strip, self.width, self.height, key >> 2, key & 3)
            opaque = bool(self.layers and not self.layers[0])
            self._poses[key] = Sprite((self.width, self.height, pages, dark, 1), 0, opaque)
        return self._poses[key]

    def _like(self, pages: Any) -> Sprite:
        return Sprite((self.width, self.height, pages, None, 1))

    def __deepcopy__(self, memo: object) -> Sprite:
        return self


def sheet(art: str | list[bytes]) -> list[bytes]:
    """Return the columns of pictures that stand side by side, each up to 8 rows high."""
    pictures: list[bytes] = _art().parse_sheet(art) if isinstance(art, str) else art
    return pictures


def strip(art: str | bytes) -> bytes:
    """Return a sheet's pictures end to end, which takes a fraction of a list's memory."""
    return b"".join(sheet(art)) if isinstance(art, str) else art


def _art() -> Any:
    from monocade.display import art  # Packed art with one frame, unflipped, has no need of it.

    return art
