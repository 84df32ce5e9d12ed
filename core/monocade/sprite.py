"""Pictures written as text art: `#` is lit, `o` is dark, and `.` is see-through.

A board is slow to parse art, so `monocade flash` does it, and puts the result in the text's place.
"""

from __future__ import annotations

from monocade.display.pixels import OPAQUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from monocade.display.art import Packed

FLIP_X = 1  # Left and right change places.
FLIP_Y = 2
# Functions that each piece of art is passed through. The desktop adds one that replaces a PNG's
# name with its art.
sources: list[Callable[[str], str]] = []


class Sprite:
    """A picture of any size, which never changes. Blank lines and indentation are ignored.

    Frames stand side by side, with `|` between them or else cut evenly into `frames`. In an
    `opaque` sprite nothing is see-through. `pages` holds the lit pixels of all the frames in the
    screen's format, with `strip_width` bytes for each 8 rows. `backing` says what is dark.
    """

    _poses: dict[int, Sprite] | None = None

    def __init__(self, art: str | Packed, frames: int = 0, opaque: bool = False) -> None:
        packed: Packed = _art().parse(art) if isinstance(art, str) else art
        self.strip_width, self.height, self.pages, backing, drawn = packed
        if isinstance(self.pages, list):  # A drive may hold a game that release 2.0 compiled.
            self.pages, backing = _art().upgraded(self.pages, backing)
        self.backing = OPAQUE if opaque else backing
        self.frames = _art().count_frames(self.strip_width, frames, drawn) if frames else drawn
        self.width = self.strip_width // self.frames

    def pose(self, frame: int = 0, flip: int = 0) -> Sprite:
        """Return one frame as a sprite, which is made once. Frame numbers wrap round."""
        try:
            key = frame % self.frames << 2 | flip & 3
        except TypeError:
            raise TypeError("frame and flip must be whole numbers") from None
        if not key:
            return self
        if self._poses is None:
            self._poses = {}
        if key not in self._poses:
            self._poses[key] = Sprite(_art().pose(self, key >> 2, key & 3))
        return self._poses[key]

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
    pictures: bytes = _art().parse_strip(art) if isinstance(art, str) else art
    return pictures


def _art() -> Any:
    from monocade.display import art  # Packed art needs it only for `frames` and poses.

    return art
