"""Checks a board's wiring against CircuitPython's own board definitions."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from inspect import signature

from monocade_boards.board import I2C, SPI, Board
from monocade_boards.screens import BuiltIn
from monocade_boards.speakers import DAC, I2S
from monocade_tools.boards import inputs, screens, speakers
from monocade_tools.boards.builds import Build, build_of


def connections(board: Board) -> list[tuple[str, str]]:
    """Return each use of a pin, as (what it is for, the pin's name)."""
    uses = screens.connections(board)
    uses += [(f"button {name}", pin) for name, pin in board.buttons.items()]
    return uses + inputs.connections(board) + speakers.connections(board)


def faults(board: Board, board_id: str | None) -> Iterator[str]:
    """Yield what is wrong with the wiring. Take only the first: each check relies on those before.

    Pins are checked on `board_id`, or else on every board that the wiring says it suits.
    """
    yield from _setting_faults(board)
    yield from inputs.faults(board)
    for use, pin in connections(board):
        if not (isinstance(pin, str) and pin.isidentifier()):
            yield f'{use} must be a pin\'s name in quotes, such as "GP4", not {pin!r}'
    yield from _shared_pins(board, {})
    actual = build_of(board_id)
    for name in (actual.id,) if actual else board.ids:
        chip = build_of(name)
        if chip is None:
            yield f"{name!r} in ids is not a board ID that circuitpython-stubs knows"
        else:
            yield from _pin_faults(board, chip)


def profile_faults(board: Board, board_id: str | None) -> Iterator[str]:
    """Yield `faults`, and on a board it was not made for, pins taken by a screen or button."""
    yield from faults(board, board_id)
    if (chip := build_of(board_id)) and chip.id not in board.ids:
        parts = chip.own_parts()
        for use, pin in connections(board):
            if part := parts.get(chip.pins[pin]):
                yield f"{pin} ({use}) belongs to the board's own {part}"


def _setting_faults(board: Board) -> Iterator[str]:
    if not isinstance(board.bus, I2C | SPI | BuiltIn):
        yield "bus must be I2C(...) or SPI(...), or BuiltIn() for the board's own screen"
    speaker = [board.buzzer] if isinstance(board.buzzer, DAC | I2S) else []
    for part in (board, board.bus, *speaker):
        kind = type(part).__name__
        for name in sorted(set(vars(part)) - set(signature(type(part)).parameters)):
            yield f"{'an' if kind[0] in 'IS' else 'a'} {kind} has no setting called {name}"
    yield from screens.faults(board)
    for name in ("flip", "pressed_high"):
        if getattr(board, name) not in (True, False):
            yield f"{name} must be True or False"
    if not isinstance(board.ids, tuple | list) or not all(isinstance(i, str) for i in board.ids):
        yield 'ids must be a tuple of board IDs, such as ("raspberry_pi_pico",)'
    if board.buzzer is None and board.buzzer_enable is not None:
        yield "buzzer_enable needs a buzzer"


def _shared_pins(board: Board, chip_names: dict[str, str]) -> Iterator[str]:
    taken: dict[str, tuple[str, str]] = {}
    for use, pin in connections(board):
        first_use, first_pin = taken.setdefault(chip_names.get(pin, pin), (use, pin))
        if first_use != use:
            name = pin if pin == first_pin else f"{first_pin}, also called {pin},"
            buttons = first_use.startswith("button ") and use.startswith("button ")
            cure = "; buttons on one analog pin go in inputs, as a Stick or a Ladder" * buttons
            yield f"pin {name} is used twice: for {first_use} and for {use}{cure}"


def _pin_faults(board: Board, chip: Build) -> Iterator[str]:
    yield from screens.build_faults(board, chip)
    if lack := chip.lack(board):
        yield lack
    for use, pin in connections(board):
        if pin not in chip.pins:
            close = get_close_matches(pin.upper(), chip.pins, n=1, cutoff=0.7)
            hint = f"did you mean {close[0]}?" if close else f"it has {', '.join(chip.pins)}"
            yield f"{chip.id} has no pin {pin} ({use}); {hint}"
    yield from _shared_pins(board, chip.pins)
    yield from inputs.pin_faults(board, chip.id, chip.port, chip.pins)
    yield from speakers.pin_faults(board, chip.id, chip.port, chip.pins)
    if chip.port == "raspberrypi":
        yield from _rp2_faults(board, chip)


def _rp2_faults(board: Board, chip: Build) -> Iterator[str]:
    """Apply the RP2040's and RP2350's rules. Other chips' pairs are left to the board to judge."""
    gpio = {name: int(pin[4:]) for name, pin in chip.pins.items() if re.fullmatch(r"GPIO\d+", pin)}
    for use, pin in connections(board):
        if chip.pins[pin].startswith("CYW"):
            yield f"{pin} ({use}) is on the radio chip of {chip.id}, so it cannot be used"
    bus = board.bus
    if isinstance(bus, BuiltIn):
        return
    if isinstance(bus, I2C):
        kind, roles, pair = "I2C", ("SDA", "SCL"), (bus.sda, bus.scl)
        fits = _is_i2c_pair
    else:
        kind, roles, pair = "SPI", ("SCK", "MOSI"), (bus.sck, bus.mosi)
        fits = _is_spi_pair
    if not all(pin in gpio for pin in pair) or fits(gpio[pair[0]], gpio[pair[1]]):
        return
    first, second = (gpio[pin] for pin in pair)
    one_name_each = {number: name for name, number in reversed(gpio.items())}
    partners = [one_name_each[n] for n in sorted(one_name_each) if fits(first, n)]
    if fits(second, first):
        hint = "they work the other way round"
    elif partners:
        hint = f"with that {roles[0]}, {roles[1]} can be {', '.join(partners)}"
    else:
        hint = f"{pair[0]} cannot be {roles[0]}"
    wired = f"{roles[0]} {pair[0]} and {roles[1]} {pair[1]}"
    yield f"{wired} are not an {kind} pair on {chip.id}; {hint}"


def _is_i2c_pair(first: int, second: int) -> bool:
    return first % 2 == 0 and second % 4 == first % 4 + 1


def _is_spi_pair(first: int, second: int) -> bool:
    return first % 4 == 2 and second % 4 == 3 and first & 8 == second & 8
