"""A model of a Pico's flash, and ways to fill it and to read it."""

from pathlib import Path

from monocade.menus.continuing import Unfinished
from monocade.storage import format_1
from monocade.storage.log import Saves
from monocade.storage.unfinished import UNFINISHED

RELEASED = Path(__file__).with_name("released_saves")
PAGE = 256


class PowerCutError(BaseException):
    pass


class PicoFlash:
    """Programs erased bytes in place, or else erases and rewrites the sector, a byte at a time."""

    def __init__(self, image=b"\xff" * 4096, fuse=None):
        self.image = bytearray(image)
        self.fuse = fuse  # Bytes until the power goes. The last of them is left half done.
        self.erases = self.writes = 0

    def __len__(self):
        return len(self.image)

    def __getitem__(self, span):
        return self.image[span]

    def __setitem__(self, span, data):
        self.writes += 1
        at = span.start
        if self.image[span].strip(b"\xff"):
            self.erases += 1
            data, at = self.image[:at] + data + self.image[span.stop :], 0
            self._set(0, b"\xff" * len(self))
        self._set(at, data)

    def _set(self, at, data):
        if self.fuse is not None and self.fuse < len(data):
            self.image[at : at + self.fuse] = data[: self.fuse]
            self.image[at + self.fuse] = data[self.fuse] | (0xF0 if self.fuse & 1 else 0xFF)
            raise PowerCutError
        self.image[at : at + len(data)] = data
        if self.fuse is not None:
            self.fuse -= len(data)


def store(saves, name, data):
    """Write it, even if that takes an erase."""
    saves.write(name, data)
    saves.insist()
    saves.flush()


def contents(storage):
    saves = Saves(storage)
    return {name: saves.read(name) for name in saves.names()}


def flash_with(records, size=4096):
    flash = PicoFlash(b"\xff" * size)
    saves = Saves(flash)
    for name, data in records.items():
        store(saves, name, data)
    return flash


def unfinished_games(saves, game, options=()):
    """Return a game's, the one that was left last first."""
    records = reversed(saves.names(game + UNFINISHED))
    return [Unfinished(saves, game, record, options) for record in records]


def record_1(name, data):
    """Return a record in the format of releases 1.0 and 2.0."""
    body = b"MC\x01" + bytes([len(name)]) + len(data).to_bytes(2, "little") + name + data
    return body + format_1._trailer(body, [format_1._crc_of_nibble(n) for n in range(16)])
