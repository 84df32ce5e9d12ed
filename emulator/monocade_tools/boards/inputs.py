"""What a board's `inputs` press and connect to, and what can be wrong with them."""

import re
from collections.abc import Iterator
from inspect import signature
from itertools import pairwise

from monocade.input import BUTTONS
from monocade_boards.board import Board
from monocade_boards.inputs import Ladder, Matrix, ShiftRegister, Stick
from monocade_emulator.virtual.board_facts import (
    FIRST_PAD,
    SECOND_PAD,
    Part,
    buttons_of,
    buttons_on,
)
from monocade_firmware.inputs.mixer import key_names

REQUIRED_BUTTONS = (*FIRST_PAD, "a", "b")
LEVEL_GAP = 3000  # A level takes readings up to a third of the way to the next.
_MOST_READINGS = 6  # As many as the hardware test has room for.
UNMEASURED = "A part has no buttons yet, so the console starts in the hardware test"
_FULL = 65535
_KINDS = "Stick, Ladder, Matrix or ShiftRegister"
# The pins that reach an ADC, by the chip's names for them.
_RP2_ANALOG = range(26, 30)
_RP2350B_ANALOG = range(40, 48)
_ANALOG = {
    "atmel-samd": r"PA0[2-9]|PA1[01]|PB0\d|PC0[0-3]|PC3[01]|PD0[01]",
    "nordic": r"P0_(0[2-5]|2[89]|3[01])",
}


def unmeasured(board: Board) -> bool:
    """Tell whether a part names no button yet. The console then starts in the hardware test."""
    return not all(map(buttons_on, board.inputs))


def connections(board: Board) -> list[tuple[str, str]]:
    """Return each use of a pin, as (what it is for, the pin's name)."""
    return [use for part in board.inputs for use in _connections(part, board)]


def notes(board: Board) -> list[str]:
    """Return what a builder needs to know of the parts, besides their pins."""
    lines = [_note(part, board) for part in board.inputs]
    if unmeasured(board):
        return [*lines, f"{UNMEASURED}."]
    if board.inputs and "menu" not in buttons_of(board):
        lines.append("There is no menu button, so B alone for 2 seconds pauses a game that uses B.")
    return lines


def modules(board: Board) -> list[str]:
    """Return what CircuitPython must have been built with."""
    needs = {Matrix: "keypad.KeyMatrix", ShiftRegister: "keypad.ShiftRegisterKeys"}
    return [needs.get(type(part), "analogio") for part in board.inputs]


def faults(board: Board) -> Iterator[str]:
    """Yield what is wrong with the buttons. Take only the first, as with `wiring.faults`."""
    if not isinstance(board.buttons, dict):
        yield 'buttons must be a dict, such as {"up": "GP10", ...}'
    if not isinstance(board.inputs, tuple | list):
        yield f"inputs must be a list of {_KINDS}, such as [Stick(...)]"
    for part in board.inputs:
        if not isinstance(part, Part):
            yield f"inputs can hold a {_KINDS}, not {part!r}"
        if board.inputs.count(part) > 1:
            yield f"inputs holds the same {type(part).__name__} twice"
        yield from _part_faults(part)
    names = buttons_of(board)
    for name in names:
        if name not in BUTTONS:
            cure = f"the buttons are {', '.join(BUTTONS)}"
            if "." in str(name) or "," in str(name):
                cure = "in keys, put only spaces between the names and dots"
            yield f"there is no button {name!r}; {cure}"
    if sum(1 + isinstance(part, Stick) for part in board.inputs) > _MOST_READINGS:
        yield f"inputs can hold {_MOST_READINGS} parts at most, with a Stick counting as two"
    if unmeasured(board):
        return
    if missing := [name for name in REQUIRED_BUTTONS if name not in names]:
        yield (
            f"buttons lacks {', '.join(missing)}; Monocade needs all of up, down, left, right, "
            f"a and b, on pins or in inputs, from a {_KINDS}"
        )
    missing = [name for name in SECOND_PAD if name not in names]
    if 0 < len(missing) < len(SECOND_PAD):
        yield f"buttons lacks {', '.join(missing)}; a second pad needs all four directions"


def pin_faults(board: Board, board_id: str, port: str, pins: dict[str, str]) -> Iterator[str]:
    """Yield the analog inputs on pins without an ADC. Other chips are left to the board."""
    if port == "raspberrypi":
        numbers = [int(pin[4:]) for pin in pins.values() if re.fullmatch(r"GPIO\d+", pin)]
        analog = _RP2350B_ANALOG if max(numbers, default=0) >= _RP2_ANALOG.stop else _RP2_ANALOG
        pattern = "|".join(f"GPIO{number}" for number in analog)
    elif not (pattern := _ANALOG.get(port, "")):
        return
    # A Pico's fourth analog input is wired to its own supply.
    own = {pins.get("VOLTAGE_MONITOR")}
    able = [name for name, pin in pins.items() if re.fullmatch(pattern, pin) and pin not in own]
    for use, name in _analog_connections(board):
        if name not in able:
            shortest = {pins[other]: other for other in sorted(able, key=len, reverse=True)}
            listed = ", ".join(sorted(shortest.values())) or "none"
            yield f"{name} ({use}) is not a free analog pin of {board_id}, which has {listed}"


def _name(part: Part, board: Board) -> str:
    kind = "register" if isinstance(part, ShiftRegister) else type(part).__name__.lower()
    alike = [other for other in board.inputs if type(other) is type(part)]
    return f"{kind} {alike.index(part) + 1}" if len(alike) > 1 else kind


def _note(part: Part, board: Board) -> str:
    if isinstance(part, Stick):
        across, along = "left" if part.invert_x else "right", "up" if part.invert_y else "down"
        pad = "is the second pad, and " if part.second_pad else ""
        facts = f"{pad}goes between 3V3 and GND. X rises to the {across}, and Y {along}wards"
    elif isinstance(part, Ladder):
        levels = [*part.levels.items(), ("no button", part.idle)]
        facts = "reads " + ", ".join(f"{level} for {name}" for name, level in levels)
    elif isinstance(part, Matrix):
        anodes = "columns" if part.columns_to_anodes else "rows"
        rows = " / ".join(" ".join(row.split()) for row in part.keys)
        facts = f"has, row by row: {rows} (any diodes' anodes go to the {anodes})"
    else:
        level = "high" if part.pressed_high else "low"
        facts = f"sends, bit by bit: {' '.join(key_names(part))} ({level} when pressed)"
    return f"The {_name(part, board)} {facts}."


def _connections(part: Part, board: Board) -> list[tuple[str, str]]:
    if isinstance(part, Stick):
        lines = [("X", part.x), ("Y", part.y)]
    elif isinstance(part, Ladder):
        lines = [("", part.pin)]
    elif isinstance(part, Matrix):
        lines = [(f"row {n}", pin) for n, pin in enumerate(part.rows, 1)]
        lines += [(f"column {n}", pin) for n, pin in enumerate(part.columns, 1)]
    else:
        lines = [("clock", part.clock), ("data", part.data), ("latch", part.latch)]
    return [(f"{_name(part, board)} {line}".strip(), pin) for line, pin in lines]


def _analog_connections(board: Board) -> list[tuple[str, str]]:
    parts = [part for part in board.inputs if isinstance(part, Stick | Ladder)]
    return [use for part in parts for use in _connections(part, board)]


def _part_faults(part: Part) -> Iterator[str]:
    kind = type(part).__name__
    settings = signature(type(part)).parameters
    for name, value in vars(part).items():
        if name not in settings:
            yield f"a {kind} has no setting called {name}"
        if isinstance(settings[name].default, bool) and not isinstance(value, bool):
            yield f"a {kind}'s {name} must be True or False"
    if isinstance(part, Stick):
        yield from _range_faults("a Stick's centre", part.centre, 8000, _FULL - 8000)
        most = min(part.centre, _FULL - part.centre) * 4 // 5
        yield from _range_faults("a Stick's dead_zone", part.dead_zone, 3000, most)
    elif isinstance(part, Ladder):
        yield from _ladder_faults(part)
    elif isinstance(part, Matrix):
        yield from _matrix_faults(part)
    elif not (isinstance(part.keys, str) and part.keys.split()):
        yield 'a ShiftRegister\'s keys must name its bits in order, such as "a b . menu up down"'


def _range_faults(what: str, value: object, least: int, most: int) -> Iterator[str]:
    if type(value) is not int or not least <= value <= most:
        yield f"{what} must be a whole number from {least} to {most}, not {value!r}"


def _ladder_faults(ladder: Ladder) -> Iterator[str]:
    if not isinstance(ladder.levels, dict):
        yield 'a Ladder\'s levels must be a dict of readings, such as {"up": 0, "down": 9000}'
    levels = [*ladder.levels.items(), ("idle", ladder.idle)]
    for name, level in levels:
        yield from _range_faults(f"a Ladder's level for {name}", level, 0, _FULL)
    for (first, low), (second, high) in pairwise(sorted(levels, key=lambda item: item[1])):
        if high - low < LEVEL_GAP:
            yield (
                f"a Ladder's levels for {first} ({low}) and {second} ({high}) are too close; "
                f"they must be {LEVEL_GAP} apart, on the hardware test's scale of 0 to {_FULL}"
            )


def _matrix_faults(matrix: Matrix) -> Iterator[str]:
    for name in ("rows", "columns"):
        pins = getattr(matrix, name)
        if not (isinstance(pins, tuple | list) and pins):
            yield f'a Matrix\'s {name} must be a list of pins, such as ["GP2", "GP3"]'
    rows, columns, keys = len(matrix.rows), len(matrix.columns), matrix.keys
    if not (
        isinstance(keys, tuple | list)
        and len(keys) == rows
        and all(isinstance(row, str) and len(row.split()) == columns for row in keys)
    ):
        yield (
            f"a Matrix's keys must be {rows} strings, one a row, "
            f'of {columns} names each, with "." where there is no button'
        )
