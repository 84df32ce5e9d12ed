"""Tunes written in RTTTL, the ringtone notation: "name:d=4,o=5,b=120:8c,8e,g.,p,2c6"."""

from __future__ import annotations

from array import array
from struct import unpack

from monocade import TICK_MS

# The octave from the C of 4,186 Hz. Each one below has half its frequencies.
_TOP_OCTAVE = 8
_HERTZ = (4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902, 8372)
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11, "h": 11, "p": -1}
_LENGTHS = (1, 2, 4, 8, 16, 32, 64)
_PARTS = 128  # Of a whole note: the shortest length can still be dotted.
_DIGITS = "0123456789"
MOST_NOTES = 2_000


def tune(rtttl: str) -> tuple[int, ...]:
    """Return (hertz, ticks, ...), for `self.console.music` or `self.sound`."""
    # A string for each note, or even a list of the result, would fill a board with one long tune.
    text = rtttl.encode()
    last_colon = text.rfind(b":")
    first_colon = text.rfind(b":", 0, max(last_colon, 0))
    if first_colon < 0:
        raise ValueError("a tune is name:settings:notes, such as 'up:d=4,o=5,b=120:c,e,g'")
    length, octave, beats = _settings(_plain(text[first_colon + 1 : last_colon]))
    result = array("H")
    whole = 4 * 60_000 // TICK_MS  # Ticks in a whole note at one beat a minute.
    tick = _PARTS * beats
    # The time that rounding takes from a note is added to the next, to keep the tempo.
    owed = tick // 2
    # Tunes repeat their notes, and a board is slow to read them.
    known: dict[bytes, tuple[int, int] | None] = {}
    count = 0
    end = last_colon
    while end < len(text):
        start = end + 1
        end = text.find(b",", start)
        if end < 0:
            end = len(text)
        written = text[start:end]
        if written not in known:
            plain = _plain(written)
            known[written] = _note(plain, length, octave) if plain else None
        note = known[written]
        count += note is not None
        if note and count <= MOST_NOTES:
            owed += note[1] * whole
            ticks = max(1, owed // tick)
            owed -= ticks * tick
            _part_from(result, note[0])
            result.append(note[0])
            result.append(ticks)
    if not 0 < count <= MOST_NOTES:
        raise ValueError(f"a tune has 1 to {MOST_NOTES} notes, not {count}")
    _part_from(result, result[0])  # It may loop.
    return unpack(f"{len(result)}H", result)


def _part_from(result: array[int], hertz: int) -> None:
    """End the last note with a rest if the next is the same, as a buzzer would join them."""
    if hertz and result and result[-2] == hertz and result[-1] > 1:
        gap = 2 if result[-1] > 8 else 1
        result[-1] -= gap
        result.append(0)
        result.append(gap)


def _plain(text: bytes) -> str:
    return "".join(text.decode().lower().split())


def _settings(text: str) -> tuple[int, int, int]:
    """Return the default length and octave, and the beats in a minute."""
    settings = {"d": 4, "o": 6, "b": 63}
    for setting in text.split(","):
        name, _, value = setting.partition("=")
        if setting:
            if len(name) != 1 or not value or value.strip(_DIGITS):
                raise ValueError(f"{setting[:20]!r} is no setting of a tune, such as b=120")
            settings[name] = int(value)  # RTTTL has a reader pass over those that it does not know.
    if not 10 <= settings["b"] <= 900:
        raise ValueError(f"a tune's b is 10 to 900 beats a minute, not {settings['b']}")
    return settings["d"], settings["o"], settings["b"]


def _note(text: str, length: int, octave: int) -> tuple[int, int]:
    """Return a note's frequency, and its length in _PARTS."""
    plain = text.replace(".", "", 1)  # The dot is found on either side of the octave.
    rest = plain.lstrip(_DIGITS)
    sharp = rest[1:2] == "#"
    digits = rest[2 if sharp else 1 :]
    if rest[:1] not in _SEMITONES or digits.strip(_DIGITS):
        raise ValueError(f"{text[:20]!r} is no note, such as c, 8f#5, 2g. or 4p")
    length = int(plain[: len(plain) - len(rest)] or length)
    octave = int(digits or octave)
    if length not in _LENGTHS or not 1 <= octave <= _TOP_OCTAVE:
        raise ValueError(f"note {text[:20]!r} needs a length of 1, 2, 4 to 64 and an octave to 8")
    parts = _PARTS // length * (2 if plain == text else 3) // 2
    if rest[0] == "p":
        return 0, parts
    top = _HERTZ[_SEMITONES[rest[0]] + sharp]
    return ((2 * top >> _TOP_OCTAVE - octave) + 1) >> 1, parts
