"""Turning text art into pages of column bytes, and cutting those into frames and flipping them."""

from __future__ import annotations

from array import array

from monocade.sprite import FLIP_X, FLIP_Y, Sprite, sources

TYPE_CHECKING = False
if TYPE_CHECKING:
    Pages = list[bytes]
    # A parsed sprite: the width of all frames, the height, the lit pixels, the dark pixels, and the
    # number of frames in the art. For the dark pixels, None means that there are none, and [] that
    # every pixel that is not lit is dark.
    Packed = tuple[int, int, Pages, Pages | None, int]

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
    dark = None
    if "o" in art:
        dark = _pages(rows, width, False) if "." in art else []
    return width, len(rows), _pages(rows, width, True), dark, frames


def parse_sheet(art: str) -> list[bytes]:
    rows = [line.split() for line in art.strip().split("\n")]
    if len(rows) > 8 or len({len(row) for row in rows}) > 1:
        raise ValueError("a sheet has up to 8 rows, each with a part of every picture")
    return [parse("\n".join(picture))[2][0] for picture in zip(*rows)]


def parse_strip(art: str) -> list[bytes]:
    return parse_sheet(art) if " " in art.strip().split("\n")[0] else parse(art)[2]


def finish(sprite: Sprite, dark: Pages | None, frames: int, drawn: int, opaque: bool) -> None:
    """Give a new sprite its frames and layers. `drawn` is how many frames its art has."""
    if drawn > 1 and frames and frames != drawn:
        raise ValueError(f"frames is {frames}, but the art has {drawn} between its '|'")
    sprite.frames = frames = frames or drawn
    if not isinstance(frames, int) or frames < 1 or sprite.width % frames:
        raise ValueError(f"art {sprite.width} px wide cannot be cut into {frames} frames")
    sprite.strip = sprite.pages, dark
    if frames > 1:
        sprite.width //= frames
        sprite.pages = _cut(sprite, sprite.pages, 0)
        dark = dark and _cut(sprite, dark, 0)
    if opaque or dark == []:
        sprite.layers = None, _like(sprite, sprite.pages)
    elif dark:
        sprite.layers = _like(sprite, dark), _like(sprite, sprite.pages)


def pose(sprite: Sprite, key: int) -> Sprite:
    """Make and keep a sprite's pose for `frame << 2 | flip`."""
    lit, dark = sprite.strip or (sprite.pages, None)
    result = _like(sprite, _cut(sprite, lit, key))
    if sprite.layers:
        finish(result, dark and _cut(sprite, dark, key), 0, 1, not sprite.layers[0])
    if not sprite.poses:
        sprite.poses = {}
    sprite.poses[key] = result
    return result


def _like(sprite: Sprite, pages: Pages) -> Sprite:
    return Sprite((sprite.width, sprite.height, pages, None, 1))


def _cut(sprite: Sprite, strip: Pages, key: int) -> Pages:
    """Return one frame of a strip, flipped as `key` says. The key is `frame << 2 | flip`."""
    start = (key >> 2) * sprite.width
    pages = [row[start : start + sprite.width] for row in strip]
    if key & FLIP_X:
        pages = [bytes(reversed(row)) for row in pages]
    return _upended(pages, sprite.height) if key & FLIP_Y and pages else pages


def _upended(pages: Pages, height: int) -> Pages:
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


def _pages(rows: list[str], width: int, lit: bool) -> Pages:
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
    return pages
