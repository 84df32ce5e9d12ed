"""Seeded random presses, for playing any game without knowing its rules."""

from monocade.input import DOWN, DOWN2, LEFT, LEFT2, RIGHT, RIGHT2, UP, UP2, A, B
from monocade.rng import Random
from monocade_boards.board import Board
from monocade_emulator.machine.machine import Machine
from monocade_emulator.virtual.board_facts import buttons_of

_FIRST_PAD = (UP, DOWN, LEFT, RIGHT, A, A, B)
_SECOND_PAD = (UP2, DOWN2, LEFT2, RIGHT2)
_MOOD_TICKS = 150
_LONGEST_B = 20  # A longer hold would pause.


class Monkey:
    """It favours one button and one pace for a while, as uniform presses would cancel out."""

    def __init__(self, machine: Machine, random: Random, board: Board) -> None:
        self._has_second_pad = "up2" in buttons_of(board)
        self._machine = machine
        self._random = random
        self._held: dict[int, int] = {}  # Each button's ticks to go.
        self._buttons: tuple[int, ...] = ()
        self._gap = self._hold = self._mood = 0

    def act(self) -> None:
        """Press and release for one tick."""
        self._choose()
        for button in list(self._held):
            self._held[button] -= 1
            if not self._held[button]:
                self._release(button)

    def let_go(self) -> None:
        for button in list(self._held):
            self._release(button)

    def _choose(self) -> None:
        random = self._random
        if not self._mood:
            buttons = _FIRST_PAD + (_SECOND_PAD if self._uses_two_pads() else ())
            self._buttons = buttons + (random.choice(buttons),) * random.choice((0, 4, 12))
            self._gap = random.choice((2, 4, 12))
            self._hold = random.choice((2, 8, 80))
            self._mood = _MOOD_TICKS
        self._mood -= 1
        button = 0 if random.below(self._gap) else random.choice(self._buttons)
        if button and button not in self._held:
            ticks = random.between(1, self._hold)
            self._press(button, min(ticks, _LONGEST_B) if button == B else ticks)

    def _uses_two_pads(self) -> bool:
        game = self._machine.game
        return self._has_second_pad and game is not None and game.two_pads

    def _press(self, button: int, ticks: int) -> None:
        self._machine.set_button(button, True)
        self._held[button] = 1 + ticks

    def _release(self, button: int) -> None:
        del self._held[button]
        self._machine.set_button(button, False)
