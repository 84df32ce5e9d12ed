"""Reads the saves of releases 1.0 and 2.0. It is in memory only while a console with them starts.

The same bytes must always give the same values, as later records may patch them.
"""

from __future__ import annotations

import struct

from monocade.storage.choices import DEFAULTS, pairs
from monocade.storage.records import as_text
from monocade.storage.scores import pack_entries

_MAGIC = b"MC\x01"
_HEADER = 6
_TRAILER = 4
# The built-in games' first defaults, as they are stored.
_DEFAULTS = {
    "snake": (
        b"arena=pocket\nspeed=auto\nwalls=solid\nmaze=none\nitems=auto\nplayers=1\nstrength=easy\n"
        b"pilot=off\nsize=auto\nlength=auto\ntail=auto\ngoal=auto\nsprint=auto\npads=auto"
    ),
    "mines": b"level=classic\nsize=auto\nmines=auto\nguessing=off\ncountdown=off\nclick=around",
}
_SLOTS = ("arena", "players", "level")


def migrated(stored: bytes) -> tuple[list[tuple[str, bytes]], int]:
    """Return each name with its value in today's form, oldest first, and how much was whole."""
    records, whole = _records(stored)
    values: list[tuple[str, bytes]] = []
    for name, value in records:
        game, _, what = name.partition("/")
        if what.startswith("scores/"):
            value = _table(value)
        elif what.startswith("unfinished"):
            defaults = _DEFAULTS.get(game, b"")
            value = _unfinished(value, pairs(defaults))
            pinned = game + DEFAULTS, defaults
            if defaults and pinned not in values:
                values.append(pinned)
        values.append((name, value))
    return values, whole


def _records(stored: bytes) -> tuple[list[tuple[str, bytes]], int]:
    table = [_crc_of_nibble(nibble) for nibble in range(16)]
    latest = {}
    whole = 0
    at = stored.find(_MAGIC)
    while 0 <= at <= len(stored) - _HEADER - _TRAILER:
        start = at + _HEADER + stored[at + 3]
        end = start + (stored[at + 4] | stored[at + 5] << 8)
        following = at + 1
        trailer = stored[end : end + _TRAILER]
        if trailer[3:] == b"\0" and trailer == _trailer(stored[at:end], table):
            latest[as_text(stored[at + _HEADER : start])] = at, stored[start:end]
            following = end + _TRAILER
            whole += following - at
        at = stored.find(_MAGIC, following)
    ordered = sorted([(at, name, value) for name, (at, value) in latest.items() if value])
    return [(name, value) for _, name, value in ordered], whole


def _crc_of_nibble(crc: int) -> int:
    for _ in range(4):
        crc = crc >> 1 ^ 0xDF3261 if crc & 1 else crc >> 1
    return crc


def _trailer(body: bytes, table: list[int]) -> bytes:
    crc = 0xFFFFFF
    for byte in body:
        crc ^= byte
        crc = crc >> 4 ^ table[crc & 15]
        crc = crc >> 4 ^ table[crc & 15]
    return crc.to_bytes(_TRAILER, "little")


def _table(value: bytes) -> bytes:
    entries = []
    while len(value) >= 8:
        score, initials, length = struct.unpack_from("<i3sB", value)
        signed = as_text(initials) if max(initials) < 128 else "AAA"
        entries.append((score, signed, as_text(value[8 : 8 + length])))
        value = value[8 + length :]
    return pack_entries(entries)


def _unfinished(value: bytes, defaults: list[list[str]]) -> bytes:
    """Only a built-in game's defaults are known, so any other keeps each option spelled out."""
    head, _, state = value.partition(b"\0")
    facts = dict(pairs(head))
    label, entry, why = [facts.pop(name, "") for name in ("/label", "/entry", "/unranked")]
    lines = []
    for place, (name, usual) in enumerate(defaults):
        chosen = facts.pop(name, usual)
        if name in _SLOTS and (chosen != usual or not place):
            lines.append(f"*{place}={chosen}")
            label = label[len(chosen) + 1 :] if label.startswith(chosen) else label
        elif chosen != usual:
            lines.append(f"{place}={chosen}")
    lines += [f"{name}={facts[name]}" for name in sorted(facts)]
    return "\n".join([label, entry, why] + lines).encode() + b"\0" + state
