"""List the board profiles, or print one's wiring."""

import argparse

from monocade_boards.board import I2C, SPI, Board
from monocade_emulator.virtual.board_facts import describe_screen
from monocade_tools.boards import inputs, wiring
from monocade_tools.boards.files import board_names, load_board


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="?", metavar="NAME|FILE.py", help="a profile, or your own board file to check"
    )


def run(args: argparse.Namespace) -> None:
    if args.name is not None:
        _print_wiring(load_board(args.name))
        return
    for name in board_names():
        print(f"{name:<13}{load_board(name).title}")
    print("\n`monocade boards NAME` prints the wiring.")


def _print_wiring(board: Board) -> None:
    print(board.title)
    print(f"{describe_screen(board)}{', upside down' if board.flip else ''}\n")
    wired = isinstance(board.bus, I2C | SPI)
    supply = [("panel VCC", "3V3"), ("panel GND", "GND")] if wired else []
    for use, pin in supply + wiring.connections(board):
        print(f"  {use:<16} {pin}")
    print()
    if board.buttons:
        print(f"Each button joins its pin to {'3V3' if board.pressed_high else 'GND'}.")
    if isinstance(board.bus, SPI) and board.bus.cs is None:
        print("If the panel has a CS pin, join it to GND.")
    for note in inputs.notes(board):
        print(note)
    if wired and isinstance(board.buzzer, str) and not board.buzzer_enable:
        print("The buzzer is a passive piezo, between its pin and GND.")
    if board.ids:
        print(f"Pins checked for: {', '.join(board.ids)}")
    else:
        print("The file has no ids, so its pin names are checked only by `monocade flash`.")
