"""PNG screenshots and GIF films of the panel."""

import os
import shutil
import tempfile
import weakref
from pathlib import Path
from typing import IO

from PIL import GifImagePlugin, Image, ImageChops

from monocade import TICK_MS
from monocade.display.pixels import HEIGHT, PAGES, WIDTH
from monocade_emulator import files

_SHORTEST_TICKS = 2  # Browsers show a 10 ms frame for 100 ms.
_LONGEST_TICKS = 0xFFFE  # A frame's delay has 16 bits.


def to_image(picture: bytes, scale: int = 1) -> Image.Image:
    """Return a picture in the framebuffer's format in black and white."""
    columns = Image.frombytes("L", (WIDTH, PAGES), picture).transpose(Image.Transpose.TRANSPOSE)
    sideways = Image.frombytes("1", (HEIGHT, WIDTH), columns.tobytes(), "raw", "1;R")
    image = sideways.transpose(Image.Transpose.TRANSPOSE)
    return image.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)


def save_png(path: Path, picture: bytes, scale: int) -> None:
    with files.replacing(path) as file:
        to_image(picture, scale).save(file, "PNG")


class Film:
    """Takes the picture after every tick, and keeps each distinct frame with its true duration.

    Only the last two frames can still change. The earlier ones go to a temporary file.
    """

    def __init__(self, scale: int) -> None:
        self._scale = scale
        self._pictures: list[bytes] = []
        self._ticks: list[int] = []
        self._spool: IO[bytes] | None = None
        self._spooled: Image.Image | None = None  # The last frame in it.
        self._failure: OSError | None = None  # Kept for `save`, so that play goes on.

    def add(self, picture: bytes) -> None:
        pictures, ticks = self._pictures, self._ticks
        if not pictures or (picture != pictures[-1] and ticks[-1] >= _SHORTEST_TICKS):
            if len(pictures) == 2:
                self._spool_frame(pictures.pop(0), ticks.pop(0))
            pictures.append(picture)
            ticks.append(1)
        elif pictures[-2:-1] == [picture]:  # The last frame lasted one tick and is undone: drop it.
            pictures.pop()
            flash = ticks.pop()
            ticks[-1] += flash + 1
        else:
            pictures[-1] = picture
            ticks[-1] += 1

    def save(self, path: Path) -> None:
        ticks = self._ticks.copy()
        if len(ticks) > 1 and ticks[-1] < _SHORTEST_TICKS:
            ticks[-1] += 1
            ticks[-2] -= ticks[-2] > _SHORTEST_TICKS
        with files.replacing(path) as file:
            if self._failure:
                raise self._failure
            if self._spool:
                self._spool.seek(0)
                shutil.copyfileobj(self._spool, file)
            before = self._spooled
            for picture, count in zip(self._pictures, ticks, strict=True):
                before = self._encode(file, picture, count, before)
            file.write(b";")  # The end of a GIF.

    def _spool_frame(self, picture: bytes, ticks: int) -> None:
        try:
            if self._spool is None:
                self._spool = tempfile.TemporaryFile()  # noqa: SIM115
                weakref.finalize(self, self._spool.close)
            self._spool.seek(0, os.SEEK_END)
            self._spooled = self._encode(self._spool, picture, ticks, self._spooled)
        except OSError as error:
            self._failure = error

    def _encode(
        self, file: IO[bytes], picture: bytes, ticks: int, before: Image.Image | None
    ) -> Image.Image:
        """Write the part of a picture that differs from the frame before, and return its image."""
        image = to_image(picture)
        changed = ImageChops.logical_xor(image, before).getbbox() if before else None
        box = changed or (0, 0, WIDTH, HEIGHT)
        left, top, right, bottom = (edge * self._scale for edge in box)
        part = _two_colours(image.crop(box))
        part = part.resize((right - left, bottom - top), Image.Resampling.NEAREST)
        if before is None:
            file.writelines(GifImagePlugin.getheader(part, info={"loop": 0})[0])
        duration = min(ticks, _LONGEST_TICKS) * TICK_MS
        file.writelines(GifImagePlugin.getdata(part, (left, top), duration=duration))
        return image


def _two_colours(image: Image.Image) -> Image.Image:
    frame = image.convert("L").point(lambda level: level >> 7)
    frame.putpalette(b"\0\0\0\xff\xff\xff")
    return frame
