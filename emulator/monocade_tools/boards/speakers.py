"""What a board's buzzer or speaker connects to and needs, and what can be wrong with it."""

import re
from collections.abc import Iterator

from monocade_boards.board import Board
from monocade_boards.speakers import DAC, I2S

_SAMD_DAC_PINS = ("PA02", "PA05")


def connections(board: Board) -> list[tuple[str, str]]:
    """Return each use of a pin, as (what it is for, the pin's name)."""
    buzzer = board.buzzer
    optional = [("buzzer enable", board.buzzer_enable)]
    if isinstance(buzzer, DAC):
        uses = [("speaker", buzzer.pin)]
        optional.append(("speaker enable", buzzer.enable))
    elif isinstance(buzzer, I2S):
        uses = [("I2S bit clock", buzzer.bit_clock), ("I2S word select", buzzer.word_select)]
        uses.append(("I2S data", buzzer.data))
    else:
        uses = [] if buzzer is None else [("buzzer", buzzer)]
    return uses + [(use, pin) for use, pin in optional if pin is not None]


def modules(board: Board) -> list[str]:
    """Return what CircuitPython must have been built with."""
    if isinstance(board.buzzer, DAC | I2S):
        return ["audioio" if isinstance(board.buzzer, DAC) else "audiobusio", "audiocore"]
    return ["pwmio"] if board.buzzer else []


def pin_faults(board: Board, board_id: str, port: str, pins: dict[str, str]) -> Iterator[str]:
    """Apply the SAMD's rule for a DAC, and the RP2's for I2S. The rest is left to the board."""
    buzzer = board.buzzer
    if isinstance(buzzer, DAC) and port == "atmel-samd" and pins[buzzer.pin] not in _SAMD_DAC_PINS:
        yield f"{buzzer.pin} (speaker) is not a DAC pin of {board_id}"
    if isinstance(buzzer, I2S) and port == "raspberrypi":
        clocks = f"{pins[buzzer.bit_clock]} {pins[buzzer.word_select]}"
        pair = re.fullmatch(r"GPIO(\d+) GPIO(\d+)", clocks)
        if pair and abs(int(pair[1]) - int(pair[2])) != 1:
            yield f"on {board_id}, I2S needs bit_clock and word_select on neighbouring GPIOs"
