"""The presses with which a game is timed: a player's, which keep an action game at its busiest."""

from collections.abc import Iterator

from monocade.game import Game, cartridge_of
from monocade.input import DOWN, DOWN2, LEFT, LEFT2, RIGHT, RIGHT2, UP, UP2, A, B
from monocade.rng import Random
from monocade_boards.board import Board
from monocade_emulator.machine.machine import Machine
from monocade_tools.trial.monkey import Monkey

Finger = Iterator[None]  # It is advanced once a tick.

_FIRST_PAD = (RIGHT, LEFT, UP, DOWN)
_SECOND_PAD = (RIGHT2, LEFT2, UP2, DOWN2)
_LIFTED = 3  # Ticks between two presses of a finger, so that the slowest game sees it let go.
_OPENING_TAPS = 3
_B_TICKS = 600  # Between two taps of B, on average. It is often a bomb, which empties the screen.


class Gamer(Monkey):
    """It taps A to get past a title page. Then it steers, and by turns holds A and drums on it."""

    def __init__(self, machine: Machine, random: Random, board: Board) -> None:
        super().__init__(machine, random, board)
        self._game: Game | None = None
        self._fingers: list[Finger] = []

    def _choose(self) -> None:
        game = self._machine.game
        if game and game is not self._game:
            self._game = game
            self.let_go()
            holds_b = cartridge_of(type(game)).holds_b
            pads = [_FIRST_PAD] + [_SECOND_PAD] * self._uses_two_pads()
            self._fingers = [self._fire(A), self._fire(B) if holds_b else self._tap_b()]
            self._fingers += map(self._steer, pads)
        for finger in self._fingers:
            next(finger)

    def _fire(self, button: int) -> Finger:
        between = self._random.between
        yield from [None] * _LIFTED
        for _ in range(_OPENING_TAPS):
            yield from self._keep_down(button, ticks=6)
        while True:
            yield from self._keep_down(button, ticks=between(150, 300))
            for _ in range(between(6, 12)):
                yield from self._keep_down(button, ticks=between(10, 20))

    def _tap_b(self) -> Finger:
        while True:
            yield from [None] * self._random.between(_B_TICKS // 2, _B_TICKS * 3 // 2)
            yield from self._keep_down(B, ticks=6)

    def _steer(self, pad: tuple[int, int, int, int]) -> Finger:
        """Every way comes in its turn, and right most often, as that is where levels lead."""
        right, left, up, down = pad
        ways = [(right,), (right,), (right, up), (right, down), (left,), (left, up), (up,), (down,)]
        yield from [None] * 10 * _OPENING_TAPS  # On a title page it would choose something else.
        while True:
            self._random.shuffle(ways)
            for way in ways:
                yield from self._keep_down(*way, ticks=self._random.between(30, 110))

    def _keep_down(self, *buttons: int, ticks: int) -> Finger:
        for button in buttons:
            self._press(button, ticks)
        yield from [None] * (ticks + _LIFTED)
