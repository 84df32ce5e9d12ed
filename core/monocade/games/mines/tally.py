"""Games played, games won and the streak for each level, in the game's lasting data."""

from __future__ import annotations

import struct

from monocade.games.mines.options import LEVELS, shape_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.options import Choices

_ENTRY = "<3HB"  # Played, won, streak, and the games played that have no result yet.
_ENTRY_SIZE = 7
_MOST_GAMES = 0xFFFF


def is_tallied(choices: Choices) -> bool:
    """Tell whether games count in the tally: custom ones do, other levels only unchanged."""
    return choices["level"] == "custom" or (choices["level"], shape_of(choices)) in LEVELS


def tally_of(data: bytes, choices: Choices) -> tuple[int, ...]:
    """Return the entry of the chosen level: played, won, streak and undecided."""
    start = _entry_start(choices)
    return struct.unpack_from(_ENTRY, data + bytes(start + _ENTRY_SIZE), start)


def tally_line(data: bytes, choices: Choices) -> str:
    """Return a line of small text for a menu, or "" if there is nothing to tell.

    Choices that give no board raise OptionError.
    """
    played, won, streak, _ = tally_of(data, choices)
    return f"Won {won} of {played}   Streak {streak}" if played and is_tallied(choices) else ""


def with_game(data: bytes, choices: Choices) -> bytes:
    """Return the data with the game in progress counted as played, if it is not yet."""
    played, won, streak, undecided = tally_of(data, choices)
    if undecided or played == _MOST_GAMES:
        return data
    return _with_entry(data, choices, played + 1, won, streak, 1)


def with_result(data: bytes, choices: Choices, win: bool, ranked: bool) -> bytes:
    """Return the data with the undecided game, if there is one, won or lost."""
    played, won, streak, undecided = tally_of(data, choices)
    if not undecided:
        return data
    streak = streak + ranked if win else 0
    return _with_entry(data, choices, played, won + win, streak, undecided - 1)


def merged_tallies(old: bytes, mine: bytes, theirs: bytes) -> bytes:
    """Add the games that this window has played to those of another."""
    for level, _ in LEVELS:
        choices = {"level": level}
        was, now, other = [tally_of(data, choices) for data in (old, mine, theirs)]
        if now != was:
            played, won, streak, undecided = [now[at] - was[at] for at in range(4)]
            has_lost = played - undecided > won
            streak = now[2] if has_lost else other[2] + streak
            won += other[1]
            counts = [min(n, _MOST_GAMES) for n in (max(played + other[0], won), won, streak)]
            theirs = _with_entry(theirs, choices, *counts, min(max(other[3] + undecided, 0), 255))
    return theirs


def _entry_start(choices: Choices) -> int:
    return [name for name, _ in LEVELS].index(choices["level"]) * _ENTRY_SIZE


def _with_entry(data: bytes, choices: Choices, *entry: int) -> bytes:
    start = _entry_start(choices)
    return (data + bytes(start))[:start] + struct.pack(_ENTRY, *entry) + data[start + _ENTRY_SIZE :]
