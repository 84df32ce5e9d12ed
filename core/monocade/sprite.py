"""Pictures written as text art: `#` is lit, `o` is dark, and `.` is see-through.

A board is slow to parse art, so `monocade flash` does it, and puts the result in the text's place.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from monocade.display.art import Packed, Pages
    from monocade.display.cache import Runs

FLIP_X = 1  # Left and right change places.
FLIP_Y = 2
# Functions that each piece of art is passed through. The desktop adds one that replaces a PNG's
# name with its art.
sources: list[Callable[[str], str]] = []


class Sprite:
    """A picture of any size, which never changes. Blank lines and indentation are ignored.

    Frames stand side by side, with `|` between them or else cut evenly into `frames`. In an
    `opaque` sprite nothing is see-through. `pages` holds the first frame's lit pixels in the
    screen's format: a run of column bytes for each 8 rows.
    """

    frames = 1
    # To draw it, make the first of these dark (None: the whole rectangle), then ink the second.
    layers: tuple[Sprite | None, Sprite] | None = None
    strip: tuple[Pages, Pages | None] | None = None  # The lit and dark pixels of all frames.
    # A class-wide empty dict, like `cached`: replace it before adding to it.
    poses: dict[int, Sprite] = {}
    # These three belong to the screen's cache.
    runs: Sequence[Runs | None] = (None,) * 16
    cached: dict[int, Any] = {}
    missed = False  # Toggled at each cache miss. Only every second miss adds to the cache.

    def __init__(self, art: str | Packed, frames: int = 0, opaque: bool = False) -> None:
        packed: Packed = _art().parse(art) if isinstance(art, str) else art
        self.width, self.height, self.pages, dark, drawn = packed
        if frames or drawn > 1 or dark is not None or opaque:
            _art().finish(self, dark, frames, drawn, opaque)

    def pose(self, frame: int = 0, flip: int = 0) -> Sprite:
        """Return one frame as a sprite, which is made once. Frame numbers wrap round."""
        try:
            key = frame % self.frames << 2 | flip & 3
        except TypeError:
            raise TypeError("frame and flip must be whole numbers") from None
        return self.poses.get(key) or _art().pose(self, key) if key else self

    def __deepcopy__(self, memo: object) -> Sprite:
        return self


def sheet(art: str | list[bytes]) -> list[bytes]:
    """Return the columns of pictures that stand side by side, each up to 8 rows high."""
    pictures: list[bytes] = _art().parse_sheet(art) if isinstance(art, str) else art
    return pictures


def strip(art: str | bytes) -> bytes:
    """Return a sheet's pictures end to end, which takes a fraction of a list's memory.

    Of a single picture, which may be of any height, it returns the pages end to end.
    """
    return b"".join(_art().parse_strip(art)) if isinstance(art, str) else art


def _art() -> Any:
    from monocade.display import art  # Packed art with one frame, unflipped, has no need of it.

    return art
