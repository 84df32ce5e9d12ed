"""Named values in flash memory that survive a power cut.

Overwriting a byte of a Pico's flash erases its only sector, and a power cut then loses everything.
So changes are appended, and the log is compacted only when the console says that it is a good time.
"""

from __future__ import annotations

from monocade.packing import unpack_numbers
from monocade.storage.records import (
    ERASED,
    KEY_AT,
    LONGEST_KEY,
    Log,
    head_of,
    key_of,
    length_of,
    name_of,
    record,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Merge
    from monocade.host import Storage


CAPACITY = 4096
FULL = "Storage is full. Erase something on the next screen, and this will be saved."
CROWDED = "Storage must be tidied first. Press A, and keep the power on for a second."


class Saves:
    """Bytes by name. A name starts with its owner, a game or "console", and a slash.

    What is written can be read at once, and `flush` stores it all in one write. If that fails,
    `problem` says why, and the next flush tries again. Without storage, saves last until the
    power goes.

    The desktop's windows share their saves, in a subclass. For its sake, whatever reads a value in
    order to change it does both in one `with saves:` block, or calls `update`.
    """

    is_limited = True

    def __init__(self, storage: Storage | None, always_erases: bool = False) -> None:
        self.always_erases = always_erases or storage is None  # As on chips that cannot append.
        self.due = False  # Whether `flush` has anything new to do.
        self.problem = ""
        self._storage = storage
        self._waiting: list[tuple[bytes, bytes]] = []  # Keys and values.
        self._end = 0  # Where the storage's erased bytes start.
        self._reserve = 0
        self._compacting = False
        size = CAPACITY if storage is None else min(len(storage), CAPACITY)
        # The log as compaction would leave it, so that saving needs no large block of the heap.
        self._image = bytearray(size)
        self._load(Log(bytes(storage[0:size]) if storage else b""))

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        pass

    def names(self, prefix: str = "") -> list[str]:
        """Return the names that start with `prefix`, the one that was written last at the end."""
        first = key_of(prefix)
        image = self._image
        keys = []
        for at in self._starts[:-1]:
            if image.startswith(first, at + KEY_AT):
                keys.append(bytes(image[at + KEY_AT : at + KEY_AT + image[at + 1]]))
        for key, value in self._waiting:
            if key in keys:
                keys.remove(key)
            if value:
                keys.append(key)
        return [name for name in map(name_of, keys) if name and name.startswith(prefix)]

    def read(self, name: str) -> bytes:
        """Return the value under a name, or b""."""
        key = key_of(name)
        for written, value in self._waiting:
            if written == key:
                return value
        return self._stored(key)

    def write(self, name: str, value: bytes) -> None:
        """Put a value under a name, or with b"" delete it."""
        key = key_of(name)
        if len(key) > LONGEST_KEY:
            self.problem = "That name is too long to save."
        elif value != self.read(name):
            self._waiting = [change for change in self._waiting if change[0] != key]
            if value != self._stored(key):
                self._waiting.append((key, value))
            self.due = True

    def update(self, name: str, old: bytes, new: bytes, merge: Merge | None = None) -> bool:
        """Write a value that was made from `old`, and return whether it now counts."""
        self.write(name, new)
        return True

    def free(self) -> int:
        """Return the room that compaction would leave: less than 0 if something does not fit."""
        return len(self._image) - self._starts[-1] - sum([self._growth(*c) for c in self._waiting])

    def room(self) -> int:
        """Return the erased bytes that are sure to be left once all that waits is appended."""
        return len(self._image) - self._end - sum([length_of(*change) for change in self._waiting])

    def make_room(self, need: int) -> None:
        """Have the next flush compact, if outdated records take half of what `need` would leave.

        Call it only when nobody is about to switch off.
        """
        room = self.room()
        is_due = self._has_format_1 or self.free() - room > max(0, room - need)
        if is_due and not self.always_erases:
            self._compacting = self.due = True
            self.problem = "" if self.problem == CROWDED else self.problem

    def insist(self) -> None:
        """Have the next flush store all that waits, even if that takes an erase."""
        if self.room() < 0:
            self.make_room(0)

    def reserve(self, room: int) -> None:
        """Let changes wait, rather than leave fewer erased bytes than this."""
        self.due = self.due or room < self._reserve
        self._reserve = room

    def will_erase(self) -> bool:
        """Tell whether the next flush erases flash, when a power cut can lose everything."""
        return self._compacting or (self.always_erases and len(self._waiting) > 0)

    def flush(self) -> None:
        waiting = self._waiting
        try:
            if self.will_erase():
                self._take_waiting(None)
                is_outdated = self._end > self._starts[-1] or self._has_format_1
                if is_outdated or self._waiting is not waiting:
                    self._rewrite()
            else:
                records = bytearray()
                self._take_waiting(records)
                if records and self._storage:
                    self._storage[self._end : self._end + len(records)] = records
                    self._end += len(records)
        except (OSError, RuntimeError, MemoryError) as error:
            self._waiting = waiting
            self._end = len(self._image)  # What was written is unknown, so nothing may follow it.
            self.problem = f"Could not save: {error}"
        self.due = self._compacting = False

    def _load(self, log: Log) -> None:
        self._starts = [0]  # Where each of the image's records starts, and then where they end.
        self._end = log.end
        self._has_format_1 = log.has_format_1
        for key, value in log.values:
            whole = record(key, value)
            at = self._starts[-1]
            if at + len(whole) > len(self._image):  # A migration has made it grow.
                self._waiting.append((key, value))
                self.due = True
            else:
                self._image[at : at + len(whole)] = whole
                self._starts.append(at + len(whole))

    def _take_waiting(self, records: bytearray | None) -> None:
        """Put what fits in the image. With `records`, take only those that can be appended."""
        size = len(self._image)
        for change in self._waiting * 2:  # A change may fit once a later one has made room.
            key, value = change
            if change in self._waiting and self._starts[-1] + self._growth(key, value) <= size:
                if records is not None:
                    new = record(key, value, self._stored(key))
                    if self._end + len(records) + len(new) + self._reserve > size:
                        self.problem = self.problem if self._reserve else CROWDED
                        return
                    records.extend(new)
                self._put(key, value)
                self._waiting = [other for other in self._waiting if other is not change]
        if self._waiting:
            self.problem = FULL

    def _rewrite(self) -> None:
        image = self._image
        self._end = self._starts[-1]
        for at in range(self._end, len(image), 64):
            length = min(64, len(image) - at)
            image[at : at + length] = ERASED * length
        if self._storage:
            self._storage[0 : len(image)] = image  # A single assignment is a single erase.
        self._has_format_1 = False

    def _find(self, key: bytes) -> int:
        """Return the number of a key's record in the image, or -1."""
        head = head_of(key)
        for number in range(len(self._starts) - 1):
            if self._image.startswith(head, self._starts[number]):
                return number
        return -1

    def _stored(self, key: bytes) -> bytes:
        number = self._find(key)
        if number < 0:
            return b""
        (count,), at = unpack_numbers(self._image, 1, self._starts[number] + KEY_AT + len(key))
        return bytes(memoryview(self._image)[at : at + count // 2])

    def _growth(self, key: bytes, value: bytes) -> int:
        number = self._find(key)
        before = 0 if number < 0 else self._starts[number + 1] - self._starts[number]
        return (length_of(key, value) if value else 0) - before

    def _put(self, key: bytes, value: bytes) -> None:
        """Close the image up over a key's record, and add the new one at its end."""
        whole = record(key, value) if value else b""
        image = memoryview(self._image)
        starts = self._starts
        number = self._find(key)
        if number >= 0:
            start, end = starts[number : number + 2]
            moved = starts[:number] + [at - (end - start) for at in starts[number + 1 :]]
            image[start : moved[-1]] = image[end : starts[-1]]
            self._starts = starts = moved
        if whole:
            image[starts[-1] : starts[-1] + len(whole)] = whole
            starts.append(starts[-1] + len(whole))
