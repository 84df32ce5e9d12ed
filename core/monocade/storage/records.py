"""The bytes of the save log, as docs/formats.md lays them out."""

from __future__ import annotations

from binascii import crc32

from monocade.packing import pack_numbers, unpack_numbers

ERASED = b"\xff"
KEY_AT = 2  # In a record, after the mark and the key's length.
LONGEST_KEY = 255
_MARK = 0xC1
_CHECK = 3
_PIECE = 16
# A key is a name with each of these as one byte, of those that UTF-8 never uses.
_WORDS = (b"snake/", b"mines/", b"scores/", b"unfinished", b"options", b"defaults", b"data")
_FIRST_WORD = 0xF5


def key_of(name: str) -> bytes:
    key = name.encode()
    for at in range(len(_WORDS)):
        key = key.replace(_WORDS[at], bytes([_FIRST_WORD + at]))
    return key


def name_of(key: bytes) -> str:
    for at in range(len(_WORDS)):
        key = key.replace(bytes([_FIRST_WORD + at]), _WORDS[at])
    return as_text(key)


def as_text(data: bytes) -> str:
    """Decode stored text, which reads as empty if it is not UTF-8."""
    try:
        return data.decode()
    except UnicodeError:
        return ""


def head_of(key: bytes) -> bytes:
    """Return what every record of a key starts with."""
    return bytes([_MARK, min(len(key), LONGEST_KEY)]) + key


def length_of(key: bytes, value: bytes) -> int:
    """Return the length of the record that holds a whole value."""
    return KEY_AT + len(key) + len(pack_numbers([2 * len(value)])) + len(value) + _CHECK


def record(key: bytes, value: bytes, old: bytes = b"") -> bytes:
    """Return a record of the value or, if that is shorter, of how it differs from `old`."""
    patch = _patch(old, value) if old else value
    body = patch if len(patch) < len(value) else value
    count = pack_numbers([2 * len(body) + (body is not value)])
    return b"".join([head_of(key), count, body, _check(key, value)])


def _check(key: bytes, value: bytes) -> bytes:
    """It covers the value and not the patch, so a patch counts only on what it was made for."""
    return crc32(value, crc32(key)).to_bytes(4, "little")[:_CHECK]


def _patch(old: bytes, new: bytes) -> bytes:
    parts = [pack_numbers([len(new)])]
    for at in range(0, len(new), _PIECE):
        piece = new[at : at + _PIECE]
        if not old.startswith(piece, at):
            parts += [pack_numbers([at // _PIECE]), piece]
    return b"".join(parts)


class Log:
    """What the whole records among some bytes come to. All else is skipped.

    `values` has each key with its value, the one that was written last at the end. The bytes from
    `end` on are erased, and of those before it, `whole` are in whole records.
    """

    def __init__(self, stored: bytes) -> None:
        latest: dict[bytes, tuple[int, bytes]] = {}
        self.end = len(stored.rstrip(ERASED))
        self.whole = 0
        if b"MC\x01" in stored:
            from monocade.storage.format_1 import migrated

            values, self.whole = migrated(stored)
            for at, (name, value) in enumerate(values):
                latest[key_of(name)] = at - len(values), value
        self.has_format_1 = self.whole > 0
        mark = bytes([_MARK])
        at = stored.find(mark)
        while 0 <= at < len(stored) - KEY_AT:
            key = stored[at + KEY_AT : at + KEY_AT + stored[at + 1]]
            try:
                (count,), start = unpack_numbers(stored, 1, at + KEY_AT + len(key))
                end = start + count // 2
                value = stored[start:end]
                if count & 1:
                    value = _patched(latest[key][1], value)
                is_whole = stored[end : end + _CHECK] == _check(key, value)
            except (ValueError, KeyError):
                is_whole = False
            following = end + _CHECK if is_whole else at + 1
            if is_whole:
                latest[key] = at, value
                self.whole += following - at
                self.end = max(self.end, following)
            at = stored.find(mark, following)
        ordered = sorted([(at, key, value) for key, (at, value) in latest.items() if value])
        self.values = [(key, value) for _, key, value in ordered]


def _patched(old: bytes, patch: bytes) -> bytes:
    value = bytearray(old)
    (length,), at = unpack_numbers(patch, 1)
    while at < len(patch):
        (place,), at = unpack_numbers(patch, 1, at)
        start = min(place, len(value)) * _PIECE
        value[start : start + _PIECE] = patch[at : at + _PIECE]
        at += _PIECE
    return bytes(value[:length])
