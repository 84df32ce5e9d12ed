"""Signing a place in a score table."""

from __future__ import annotations

from monocade import sound
from monocade.font import LARGE
from monocade.input import DOWN, LEFT, RIGHT, UP, WHEEL_DOWN, WHEEL_UP, as_first_pad
from monocade.menus.guard import Guard
from monocade.screen import BLACK
from monocade.shell.scene import BACK, CONFIRM, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.input import Input
    from monocade.screen import Screen
    from monocade.shell.play import Play

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
_LEFT = 44
_PITCH = 14


class Initials(Scene):
    def __init__(self, play: Play, place: int, after: Scene) -> None:
        super().__init__(play.console)
        self._play = play
        self._place = place
        self._after = after
        self._letters = list(play.console.score_book().initials())
        self._at = 0
        self._guard = Guard()
        play.console.speaker.play(sound.RECORD if place == 1 else sound.SCORE)

    def tick(self, keys: Input) -> None:
        if not self._guard.open:
            self._guard.tick(keys)
            self.changed = self.changed or self._guard.open
            return
        buttons = as_first_pad(keys.repeated)
        if buttons & (CONFIRM | BACK):
            self._sign()
            return
        if buttons & (UP | DOWN | WHEEL_UP | WHEEL_DOWN):
            letter = _ALPHABET.find(self._letters[self._at])
            letter += 1 if buttons & (UP | WHEEL_UP) else -1
            self._letters[self._at] = _ALPHABET[letter % len(_ALPHABET)]
        elif buttons & (LEFT | RIGHT):
            self._at = (self._at + (1 if buttons & RIGHT else -1)) % len(self._letters)
        else:
            return
        self.console.speaker.play(sound.MOVE)
        self.changed = True

    def draw(self, screen: Screen) -> None:
        game = self._play.session.game
        place = self._place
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
        play = self._play
        book = self.console.score_book()
        initials = "".join(self._letters)
        assert play.table is not None
        entries = book.entries(play.session.name, play.table[0])
        score, _, note = entries[self._place - 1]
        entries[self._place - 1] = (score, initials, note)
        book.keep(play.session.name, play.table[0], entries)
        book.keep_initials(initials)
        self.console.speaker.play(sound.CONFIRM)
        self.console.show(self._after)
