"""Named records in flash memory that survive a power cut. docs/formats.md gives the layout.

Overwriting a byte of a Pico's flash erases its only sector, so a change is appended, and the last
whole record of each name counts. Only compaction erases.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.host import Storage


CAPACITY = 4096
ERASED = b"\xff"
FULL = "Storage is full. Erase something on the next screen, and this will be saved."
_MAGIC = b"MC"
_VERSION = 1
_HEADER = 6
_TRAILER = 4


def _crc_of_nibble(crc: int) -> int:
    for _ in range(4):
        crc = crc >> 1 ^ 0xDF3261 if crc & 1 else crc >> 1
    return crc


_CRC = [_crc_of_nibble(nibble) for nibble in range(16)]


def _trailer(body: bytes | bytearray) -> bytes:
    """Return a CRC-24, which fits a small int, and a zero that only a finished write has."""
    table = _CRC
    crc = 0xFFFFFF
    for byte in body:
        crc ^= byte
        crc = crc >> 4 ^ table[crc & 15]
        crc = crc >> 4 ^ table[crc & 15]
    return crc.to_bytes(_TRAILER, "little")


def _end_of(image: bytes | bytearray, at: int) -> int:
    return at + _HEADER + image[at + 3] + (image[at + 4] | image[at + 5] << 8) + _TRAILER


def _is_whole(image: bytes | bytearray, at: int) -> bool:
    end = _end_of(image, at)
    trailer = image[end - _TRAILER : end]
    return trailer[3:] == b"\0" and trailer == _trailer(image[at : end - _TRAILER])


def _key_at(image: bytearray, at: int) -> bytes:
    """Return a record's version and name."""
    return bytes(image[at + 2 : at + 3] + image[at + _HEADER : at + _HEADER + image[at + 3]])


def whole_records(image: bytes | bytearray) -> list[tuple[int, int]]:
    """Return the start and end of each record that passes its check, skipping all else."""
    spans = []
    at = image.find(_MAGIC)
    while 0 <= at <= len(image) - _HEADER - _TRAILER:
        following = at + 1
        if _is_whole(image, at):
            following = _end_of(image, at)
            spans.append((at, following))
        at = image.find(_MAGIC, following)
    return spans


def as_text(data: bytes) -> str:
    """Decode stored text, which reads as empty if it is not UTF-8."""
    try:
        return data.decode()
    except UnicodeError:
        return ""


def _key(name: str) -> bytes:
    return bytes([_VERSION]) + name.encode()


def _length(name: str, data: bytes) -> int:
    return _HEADER + len(name.encode()) + len(data) + _TRAILER


class Saves:
    """Bytes by name. A name starts with its owner, a game or "console", and a slash.

    What is written can be read at once, and `flush` stores it all in one write. If that fails,
    `problem` says why, and the next flush tries again. Without storage, saves last until the
    power goes.

    The desktop's windows share a storage, which then has `acquire` and `release`. There,
    `with saves:` reads it afresh, keeps the other windows out, and flushes at its end. Whatever
    reads a record in order to change it does both in one such block.
    """

    def __init__(self, storage: Storage | None, always_erases: bool = False) -> None:
        self.always_erases = always_erases  # As on chips that cannot append to their flash.
        self._storage = storage
        self._shared: Any = storage if hasattr(storage, "acquire") else None
        self._depth = 0  # Of `with` blocks.
        self._waiting: list[tuple[str, bytes]] = []
        self.due = False  # Whether `flush` has anything new to do.
        self.problem = ""
        self._load()

    def __enter__(self) -> None:
        self._depth += 1
        if self._shared and self._depth == 1 and self._shared.acquire():
            self._load()

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self._depth -= 1
        if self._shared and self._depth == 0:
            if self.due:
                self._store()
            self._shared.release()

    def _load(self) -> None:
        storage = self._storage
        # The log is compacted within this copy, so saving needs no large block of a crowded heap.
        if storage is None:
            self._image = bytearray(ERASED * CAPACITY)
        else:
            self._image = bytearray(storage[0 : min(len(storage), CAPACITY)] if storage else b"")
        self._end = len(self._image.rstrip(ERASED))
        # Where the latest record of each version and name starts. Records of a newer format are
        # kept, but not read.
        self._starts: dict[bytes, int] = {}
        for start in self._records_that_count():
            self._index(start)
        self._rewrite = False  # Whether storage needs the whole image, and so an erase.

    def _records_that_count(self) -> list[int]:
        """Return where the valid records start, with the latest of each name last.

        A CRC is slow on a board. So if the records follow one another to the end, only the latest
        of each name is checked. Otherwise every record is.
        """
        image = self._image
        end = self._end
        latest = {}
        at = 0
        while at <= end - _HEADER - _TRAILER and image[at : at + 2] == _MAGIC:
            following = _end_of(image, at)
            if (
                image.find(b"\0" + _MAGIC, at, following) >= 0
            ):  # A damaged length may hide a record.
                break
            latest[_key_at(image, at)] = at
            at = following
        if at == end and all(_is_whole(image, start) for start in latest.values()):
            return list(latest.values())
        return [start for start, _ in whole_records(image)]

    def names(self, prefix: str = "") -> list[str]:
        """Return the names that start with `prefix`, the one that was written last at the end."""
        first = _key(prefix)
        with self:
            found = sorted([(at, key) for key, at in self._starts.items() if key.startswith(first)])
        names = [as_text(key[1:]) for _, key in found]
        for name, data in self._waiting:
            if name in names:
                names.remove(name)
            if data and name.startswith(prefix):
                names.append(name)
        return [name for name in names if name]

    def read(self, name: str) -> bytes:
        """Return the data under a name, or b""."""
        for written, data in self._waiting:
            if written == name:
                return data
        with self:
            at = self._starts.get(_key(name))
        if at is None:
            return b""
        image = self._image
        return bytes(image[at + _HEADER + image[at + 3] : _end_of(image, at) - _TRAILER])

    def write(self, name: str, data: bytes) -> None:
        """Put data under a name, or with b"" delete it."""
        with self:
            if len(name.encode()) > 255 or len(data) > CAPACITY:
                self.problem = "That is too large to save."
                self.due = True
            elif data != self.read(name):
                self._waiting = [change for change in self._waiting if change[0] != name]
                if data != self.read(name):
                    self._waiting.append((name, data))
                self.due = True

    def size(self, name: str) -> int:
        """Return the room that a name's record takes."""
        for written, data in self._waiting:
            if written == name:
                return _length(name, data) if data else 0
        at = self._starts.get(_key(name))
        return 0 if at is None else _end_of(self._image, at) - at

    def free(self) -> int:
        """Return the room that compaction would leave: less than 0 if something does not fit."""
        replaced = [_key(name) for name, _ in self._waiting]
        waiting = sum([self.size(name) for name, _ in self._waiting])
        return len(self._image) - self._live(*replaced) - waiting

    def will_erase(self) -> bool:
        """Tell whether the next flush erases flash, when a power cut can lose everything."""
        return self.always_erases or self._rewrite or self._overflows()

    def tidy(self) -> None:
        """Compact if room is short. Call it when nobody is about to switch off."""
        size = len(self._image)
        with self:
            if size - self._end < size // 6 <= self._end - self._live() and self._starts:
                self._compact()
                self.due = True

    def flush(self) -> None:
        with self:
            self._store()

    def _overflows(self) -> bool:
        waiting = sum([_length(name, data) for name, data in self._waiting])
        return self._end + waiting > len(self._image)

    def _store(self) -> None:
        self.due = False
        start = self._end
        deleted = [name for name, data in self._waiting if not data]
        if deleted and self._overflows():  # One compaction leaves them all out.
            for name in deleted:
                self._starts.pop(_key(name), 0)
            self._compact()
            self._waiting = [change for change in self._waiting if change[1]]
        for _ in range(2):  # A change may fit once a later one has made room.
            self._waiting = [change for change in self._waiting if not self._append(*change)]
        if self._waiting:
            self.problem = FULL
        try:
            if self._storage is None:
                pass
            elif self._rewrite:  # A single assignment is a single erase.
                self._storage[0 : len(self._image)] = self._image
            elif start < self._end:
                self._storage[start : self._end] = self._image[start : self._end]
            self._rewrite = False
        except (OSError, RuntimeError, MemoryError) as error:
            self.problem = f"Could not save: {error}"
            self._rewrite = True  # What was written is unknown.

    def _index(self, at: int) -> None:
        image = self._image
        key = _key_at(image, at)
        self._starts[key] = at
        if key[0] == _VERSION and not (image[at + 4] or image[at + 5]):
            del self._starts[key]

    def _live(self, *without: bytes) -> int:
        image = self._image
        return sum([_end_of(image, at) - at for k, at in self._starts.items() if k not in without])

    def _append(self, name: str, data: bytes) -> bool:
        """Add a record to the image, compacting it if need be. Return False if it cannot fit."""
        key = _key(name)
        length = _length(name, data)
        if self._end + length > len(self._image):
            if self._live(key) + length > len(self._image):
                return False
            self._starts.pop(key, 0)
            self._compact()
        head = bytes([_VERSION, len(key) - 1, len(data) & 0xFF, len(data) >> 8])
        body = _MAGIC + head + key[1:] + data
        self._image[self._end : self._end + length] = body + _trailer(body)
        self._index(self._end)
        self._end += length
        return True

    def _compact(self) -> None:
        image = self._image
        end = 0
        for at in sorted(self._starts.values()):
            record = image[at : _end_of(image, at)]
            image[end : end + len(record)] = record
            self._index(end)
            end += len(record)
        for at in range(end, self._end, 64):
            length = min(64, self._end - at)
            image[at : at + length] = ERASED * length
        self._end = end
        self._rewrite = True
