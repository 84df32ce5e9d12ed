"""Signing a place in a score table."""

from __future__ import annotations

from monocade import sound
from monocade.display.drawing import BLACK
from monocade.font import LARGE
from monocade.input import DOWN, LEFT, RIGHT, UP, WHEEL_DOWN, WHEEL_UP, as_first_pad
from monocade.shell.scene import BACK_BUTTONS, CONFIRM_BUTTONS, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.input import Input
    from monocade.shell.console import Console
    from monocade.shell.play import Play

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
_LEFT = 44
_PITCH = 14


class Initials(Scene):
    typing = True

    def __init__(self, console: Console, play: Play) -> None:
        super().__init__(console)
        self._play = play
        self._letters = list(play.scores.initials())
        self._at = 0
        self._guard = play.guard()
        console.speaker.play(sound.RECORD if play.place == 1 else sound.SCORE)

    def tick(self, keys: Input) -> None:
        if not self._guard.open:
            self._guard.tick(keys)
            self.changed = self.changed or self._guard.open
            return
        buttons = as_first_pad(keys.repeated)
        if buttons & (CONFIRM_BUTTONS | BACK_BUTTONS):
            self._sign()
            return
        if buttons & (UP | DOWN | WHEEL_UP | WHEEL_DOWN):
            self._at = min(self._at, len(self._letters) - 1)  # Typing ends past the last one.
            letter = _ALPHABET.find(self._letters[self._at])
            letter += 1 if buttons & (UP | WHEEL_UP) else -1
            self._letters[self._at] = _ALPHABET[letter % len(_ALPHABET)]
        elif buttons & (LEFT | RIGHT):
            self._at = (self._at + (1 if buttons & RIGHT else -1)) % len(self._letters)
        else:
            return
        self.console.speaker.play(sound.MOVE)
        self.changed = True

    def type(self, character: str) -> None:
        letters = self._letters
        if not self._guard.open:  # WASD may still be steering.
            return
        if character == "\b":
            self._at = max(0, self._at - 1)
            letters[self._at] = "-"
        elif character.upper() in _ALPHABET and self._at < len(letters):
            letters[self._at] = character.upper()
            self._at += 1
        else:
            return
        self.console.speaker.play(sound.MOVE)
        self.changed = True

    def keep(self) -> None:
        play = self._play
        assert play.table is not None
        play.scores.sign(play.session.name, play.table[0], "".join(self._letters))

    def expects_to_write(self) -> bool:
        return True

    def draw(self, screen: Screen) -> None:
        game = self._play.session.game
        place = self._play.place
        screen.centred("NEW RECORD!" if place == 1 else f"NUMBER {place}!", 0, LARGE)
        screen.centred(game.format_score(game.score), 14, LARGE)
        screen.centred("Pad: your initials    A: done", 56)
        self.draw_changes(screen)

    def draw_changes(self, screen: Screen) -> None:
        screen.fill(_LEFT, 29, 3 * _PITCH, 15, BLACK)
        for at, letter in enumerate(self._letters):
            x = _LEFT + at * _PITCH
            screen.text(letter, x + (11 - LARGE.width(letter)) // 2, 32, LARGE)
            screen.fill(x, 43, 11, 1)
            if at == self._at and self._guard.open:
                screen.invert(x, 29, 11, 13)

    def _sign(self) -> None:
        self.keep()
        self.console.speaker.play(sound.CONFIRM)
        self.console.go("game_over", self._play)
