"""Named records in flash memory that survive a power cut. docs/formats.md gives the layout.

Overwriting a byte of a Pico's flash erases its only sector, so a change is appended, and the last
whole record of each name counts. Only compaction erases.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.host import Storage


CAPACITY = 4096
ERASED = b"\xff"
_MAGIC = b"MC"
_VERSION = 1
_HEADER = 6
_TRAILER = 4


def _crc_of_nibble(crc: int) -> int:
    for _ in range(4):
        crc = crc >> 1 ^ 0xDF3261 if crc & 1 else crc >> 1
    return crc


_CRC = [_crc_of_nibble(nibble) for nibble in range(16)]


def _trailer(body: bytes) -> bytes:
    """Return a CRC-24, which fits a small int, and a zero that only a finished write has."""
    table = _CRC
    crc = 0xFFFFFF
    for byte in body:
        crc ^= byte
        crc = crc >> 4 ^ table[crc & 15]
        crc = crc >> 4 ^ table[crc & 15]
    return crc.to_bytes(_TRAILER, "little")


def _encode(name: bytes, data: bytes) -> bytes:
    body = _MAGIC + bytes([_VERSION, len(name), len(data) & 0xFF, len(data) >> 8]) + name + data
    return body + _trailer(body)


def whole_records(image: bytes) -> list[bytes]:
    """Return the records that pass their check, in order, skipping whatever lies between."""
    records = []
    at = image.find(_MAGIC)
    while 0 <= at <= len(image) - _HEADER - _TRAILER:
        end = at + _HEADER + image[at + 3] + (image[at + 4] | image[at + 5] << 8)
        trailer = image[end : end + _TRAILER]
        if trailer[3:] == b"\0" and trailer == _trailer(image[at:end]):
            records.append(image[at:end] + trailer)
            at = end + _TRAILER
        else:
            at += 1
        at = image.find(_MAGIC, at)
    return records


class Saves:
    """Bytes by name. Without storage they last until the power goes.

    A name starts with its owner, a game or "console", and a slash. After a write that could not be
    stored, `problem` says why, and the storage holds what it held before.
    """

    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage if storage is not None else bytearray(ERASED * CAPACITY)
        self._size = min(len(self._storage), CAPACITY)
        image = bytes(self._storage[0 : self._size]) if self._size else b""
        self._end = len(image.rstrip(ERASED))
        # The latest record for each version and name: those of later versions are kept unread.
        self._records: dict[bytes, bytes] = {}
        for record in whole_records(image):
            self._index(record)
        self.problem = ""

    def names(self, prefix: str = "") -> list[str]:
        start = bytes([_VERSION]) + prefix.encode()
        names = []
        for key in sorted(self._records):
            try:
                if key.startswith(start):
                    names.append(key[1:].decode())
            except UnicodeError:
                pass
        return names

    def read(self, name: str) -> bytes:
        """Return the data stored under a name, or b""."""
        encoded = name.encode()
        record = self._records.get(bytes([_VERSION]) + encoded, b"")
        return record[_HEADER + len(encoded) : -_TRAILER]

    def write(self, name: str, data: bytes) -> None:
        """Store data under a name, or with b"" delete it."""
        if data == self.read(name):
            return
        if len(name.encode()) > 255 or len(data) > CAPACITY:
            self.problem = "That is too large to save."
            return
        record = _encode(name.encode(), data)
        before = dict(self._records)
        self._index(record)
        if self._end + len(record) <= self._size:
            stored = self._store(self._end, record, len(record))
        else:
            stored = self._compact()
        if not stored:
            self._records = before

    def tidy(self) -> None:
        """Compact if room is short. Call it when nobody is about to switch off."""
        free = self._size - self._end
        live = sum([len(record) for record in self._records.values()])
        if free < self._size // 6 <= self._end - live and self._records:
            self._compact()

    def _index(self, record: bytes) -> None:
        key = record[2:3] + record[_HEADER : _HEADER + record[3]]
        self._records[key] = record
        if record[2] == _VERSION and not (record[4] or record[5]):
            del self._records[key]

    def _compact(self) -> bool:
        live = b"".join([self._records[key] for key in sorted(self._records)])
        if len(live) > self._size:
            self.problem = "Storage is full, so this was not saved. Erase scores to make room."
            return False
        # A single assignment is a single erase, and the records are written back first.
        return self._store(0, live + ERASED * (self._size - len(live)), len(live))

    def _store(self, at: int, data: bytes, used: int) -> bool:
        try:
            self._storage[at : at + len(data)] = data
        except (OSError, RuntimeError) as error:
            self.problem = f"Could not save: {error}"
            self._end = self._size  # What was written is unknown, so the next write starts afresh.
            return False
        self._end = at + used
        return True
