"""PNG screenshots and GIF films of the panel."""

import io
from pathlib import Path

from PIL import Image

from monocade import TICK_MS
from monocade.display.framebuffer import HEIGHT, PAGES, WIDTH
from monocade_emulator import files

MAX_FILM_PIXELS = 1 << 30  # Pillow keeps a byte for each until the file is written.
_SHORTEST_TICKS = 2  # Browsers show a 10 ms frame for 100 ms.
_LONGEST_TICKS = 0xFFFE  # A frame's delay has 16 bits, and the last frame may gain a tick.


def to_image(picture: bytes, scale: int = 1) -> Image.Image:
    """Return a picture in the framebuffer's format in black and white."""
    columns = Image.frombytes("L", (WIDTH, PAGES), picture).transpose(Image.Transpose.TRANSPOSE)
    sideways = Image.frombytes("1", (HEIGHT, WIDTH), columns.tobytes(), "raw", "1;R")
    image = sideways.transpose(Image.Transpose.TRANSPOSE)
    return image.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)


def save_png(path: Path, picture: bytes, scale: int) -> None:
    encoded = io.BytesIO()
    to_image(picture, scale).save(encoded, "PNG")
    files.write(path, encoded.getvalue())


class Film:
    """Takes the picture after every tick, and keeps each distinct frame with its true duration."""

    def __init__(self, scale: int) -> None:
        self.scale = scale
        self.limit = MAX_FILM_PIXELS // (WIDTH * HEIGHT * scale * scale)
        self.full = False
        self._pictures: list[bytes] = []
        self._ticks: list[int] = []

    def add(self, picture: bytes) -> None:
        pictures, ticks = self._pictures, self._ticks
        if self.full:
            return
        if not pictures or (picture != pictures[-1] and ticks[-1] >= _SHORTEST_TICKS):
            self.full = len(pictures) == self.limit
            if not self.full:
                pictures.append(picture)
                ticks.append(1)
        elif pictures[-2:-1] == [picture]:  # A one-tick flash has gone again.
            pictures.pop()
            flash = ticks.pop()
            ticks[-1] += flash + 1
        else:
            pictures[-1] = picture
            ticks[-1] += 1

    def save(self, path: Path) -> None:
        frames = (_two_colours(to_image(picture, self.scale)) for picture in self._pictures)
        ticks = [min(count, _LONGEST_TICKS) for count in self._ticks]
        if len(ticks) > 1 and ticks[-1] < _SHORTEST_TICKS:
            ticks[-1] += 1
            ticks[-2] -= ticks[-2] > _SHORTEST_TICKS
        encoded = io.BytesIO()
        next(frames).save(
            encoded,
            "GIF",
            save_all=True,
            append_images=frames,
            duration=[count * TICK_MS for count in ticks],
            loop=0,
            optimize=False,
        )
        files.write(path, encoded.getvalue())


def _two_colours(image: Image.Image) -> Image.Image:
    frame = image.convert("L").point(lambda level: level >> 7)
    frame.putpalette(b"\0\0\0\xff\xff\xff")
    return frame
