"""Turning text art into pages of column bytes, and cutting those into frames and flipping them."""

from __future__ import annotations

from array import array

from monocade.display.pixels import CLEAR, MASKED, OPAQUE
from monocade.sprite import FLIP_X, FLIP_Y, Sprite, sources

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A parsed sprite: the width of all its frames, its height, its `pages`, its `backing`, and
    # the number of frames in the art.
    Packed = tuple[int, int, bytes, int, int]

_REVERSED_NIBBLES = b"\x00\x08\x04\x0c\x02\x0a\x06\x0e\x01\x09\x05\x0d\x03\x0b\x07\x0f"


def parse(art: str) -> Packed:
    for source in sources:
        art = source(art)
    if art[-3:].lower() == "png":
        raise ValueError(f"{art} is read only by `monocade play`, `flash` and Player")
    rows = [row for row in [line.strip() for line in art.split("\n")] if row]
    first = rows[0] if rows else ""
    length = len(first)
    for row in rows:
        if faults := row.strip("#.o|"):
            what = "a space (each row takes a line)" if faults[0] == " " else repr(faults[0])
            raise ValueError(f"sprite row {row!r} has {what}: use only '#', '.' and 'o'")
        if len(row) != length:
            raise ValueError(f"sprite row {row!r} is not {length} long, as the first is")
    frames = 1
    if "|" in art:
        widths = [len(part) for part in first.split("|")]
        frames = len(widths)
        for row in rows:
            if [len(part) for part in row.split("|")] != widths[:1] * frames or not widths[0]:
                raise ValueError(f"sprite row {row!r} is not {frames} frames of one width")
        rows = [row.replace("|", "") for row in rows]
    width = length + 1 - frames
    pages = _pages(rows, width, True)
    if "o" in art and "." in art:
        return width, len(rows), pages + _pages(rows, width, False), MASKED, frames
    return width, len(rows), pages, OPAQUE if "o" in art else CLEAR, frames


def parse_sheet(art: str) -> list[bytes]:
    rows = [line.split() for line in art.strip().split("\n")]
    if len(rows) > 8 or len({len(row) for row in rows}) > 1:
        raise ValueError("a sheet has up to 8 rows, each with a part of every picture")
    return [parse("\n".join(picture))[2] for picture in zip(*rows)]


def parse_strip(art: str) -> bytes:
    return b"".join(parse_sheet(art)) if " " in art.strip().split("\n")[0] else parse(art)[2]


def upgraded(lit: list[bytes], dark: list[bytes] | None) -> tuple[bytes, int]:
    """Return the pages and backing of art that release 2.0 packed, as a list for each layer."""
    return b"".join(lit + (dark or [])), CLEAR if dark is None else MASKED if dark else OPAQUE


def count_frames(width: int, frames: int, drawn: int) -> int:
    """Check the number of frames that is asked for. `drawn` is how many the art has."""
    if drawn > 1 and frames != drawn:
        raise ValueError(f"frames is {frames}, but the art has {drawn} between its '|'")
    if not isinstance(frames, int) or frames < 1 or width % frames:
        raise ValueError(f"art {width} px wide cannot be cut into {frames} frames")
    return frames


def pose(sprite: Sprite, frame: int, flip: int) -> Packed:
    starts = range(frame * sprite.width, len(sprite.pages), sprite.strip_width or 1)
    pages = [sprite.pages[start : start + sprite.width] for start in starts]
    if flip & FLIP_X:
        pages = [bytes(reversed(row)) for row in pages]
    if flip & FLIP_Y and pages:
        count = sprite.height + 7 >> 3
        layers = [pages[at : at + count] for at in range(0, len(pages), count)]
        pages = [page for layer in layers for page in _upended(layer, sprite.height)]
    return sprite.width, sprite.height, b"".join(pages), sprite.backing, 1


def _upended(pages: list[bytes], height: int) -> list[bytes]:
    nibbles = _REVERSED_NIBBLES
    rows = [[nibbles[c & 15] << 4 | nibbles[c >> 4] for c in row] for row in reversed(pages)]
    rows.append([0] * len(pages[0]))
    spare = -height & 7  # The last page's unused rows, which are now on top.
    return [
        bytes(
            [(below << 8 | column) >> spare & 0xFF for column, below in zip(rows[n], rows[n + 1])]
        )
        for n in range(len(pages))
    ]


def _pages(rows: list[str], width: int, lit: bool) -> bytes:
    """Return the lit or dark pixels as a byte for each column of each 8 rows, bit 0 at the top.

    For speed, two characters are read as one word and told apart by their ASCII bits: only 'o' has
    bit 6, and only '.' lacks bit 0.
    """
    padding = "." * (width & 1)
    half = (width + 1) >> 1
    low = 0x101 if lit else 0
    pages = []
    for top in range(0, len(rows), 8):
        pairs = array("H", (padding.join(rows[top : top + 8]) + padding).encode())
        count = len(pairs) // half
        for column in range(half):
            word = 0
            for at in range(count):
                pair = pairs[at * half + column]
                word |= (pair & low ^ pair >> 6 & 0x101) << at
            pairs[column] = word
        pages.append(bytes(pairs[:half])[:width])
    return b"".join(pages)
