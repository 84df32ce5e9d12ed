"""Entering initials for a new score, with a celebration."""

from __future__ import annotations

from monocade import sound
from monocade.display.pixels import BLACK, INVERT
from monocade.font import LARGE
from monocade.input import DOWN, LEFT, RIGHT, UP, WHEEL_DOWN, WHEEL_UP, as_first_pad, named
from monocade.shell.scene import BACK_BUTTONS, CONFIRM_BUTTONS, Scene
from monocade.sprite import Sprite, sheet
from monocade.storage.scores import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.input import Input
    from monocade.shell.play import Play
    from monocade.shell.shell import Shell

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
_LEFT = 44
_PITCH = 14
_TOP = 32

_CUP = Sprite("""
    ....###############....
    ....###############....
    .#####..##############.
    ##..##..###########..##
    #...##..###########...#
    #...##..###########...#
    #...##..###########...#
    ##..##..###########..##
    .##.###.###########.##.
    ..#####..############..
    .....###.#########.....
    ......###########......
    .......#########.......
    .........#####.........
    ..........###..........
    ..........###..........
    ..........###..........
    ........#######........
    .......................
    ......###########......
    ......#.........#......
    ......###########......
    .....#############.....
""")
_MEDAL = Sprite("""
    ...#####.......#####...
    ....##.##.....##.##....
    .....##.##...##.##.....
    ......##.##.##.##......
    .......##.###.##.......
    ........#######........
    .......................
    .........#####.........
    .......#########.......
    ......###########......
    .....#############.....
    .....#############.....
    ....###############....
    ....###############....
    ....###############....
    ....###############....
    ....###############....
    .....#############.....
    .....#############.....
    ......###########......
    .......#########.......
    .........#####.........
""")
_SPARKS = sheet("""
    ..... ..... ..#.. #.#.# .....
    ..... ..#.. ..#.. ..... .....
    ..#.. .###. ##.## #...# .....
    ..... ..#.. ..#.. ..... .....
    ..... ..... ..#.. #.#.# .....""")
_SPARK_PLACES = b"\x02\x02\x1d\x21\x10\x09\x01\x29\x1b\x31"  # The x and y of those on the left.
_SPARK_TICKS = 3  # Every 3 ticks, one pair of sparks changes shape.
_SPARK_STEPS = 200  # Then they stop, as the screen may be left on.
# It answers once it has been on show, and the buttons have rested, for so long. A player who taps A
# through the end of a game would otherwise sign without seeing it.
_SHOWN_TICKS = 30
_REST_TICKS = 60
_FANFARE = (784, 10, 0, 2, 784, 4, 0, 1, 784, 4, 0, 1, 1047, 20, 0, 4)


class Initials(Scene):
    typing = True

    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell)
        self._play = play
        self._letters = list(play.scores.initials())
        self._at = 0
        self._answers = False
        self._mouse = shell.keys.y << 8 | shell.keys.x
        self._ticks = self._shown_ticks = 0
        self._drawn_step = 0
        self._drawn_letters = (0, "")
        shell.speaker.play(_FANFARE + sound.RECORD if play.place == 1 else sound.SCORE)

    def tick(self, keys: Input) -> None:
        if self._play.place == 1 and self._ticks < _SPARK_TICKS * _SPARK_STEPS:
            self._ticks += 1
            self.changed = self.changed or not self._ticks % _SPARK_TICKS
        if not self._answers:
            self._shown_ticks += 1
            self._answers = self._shown_ticks >= _SHOWN_TICKS and self.shell.idle >= _REST_TICKS
            self.changed = self.changed or self._answers
            return
        if keys.y << 8 | keys.x != self._mouse:
            self._mouse = keys.y << 8 | keys.x
            if 0 <= keys.x - _LEFT < 3 * _PITCH and 0 <= keys.y - _TOP < 15:
                self._at = (keys.x - _LEFT) // _PITCH
                self.changed = True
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
        self.shell.speaker.play(sound.MOVE)
        self.changed = True

    def type(self, character: str) -> None:
        letters = self._letters
        if not self._answers:  # WASD may still be steering.
            return
        if character == "\b":
            self._at = max(0, self._at - 1)
            letters[self._at] = "-"
        elif character.upper() in _ALPHABET and self._at < len(letters):
            letters[self._at] = character.upper()
            self._at += 1
        else:
            return
        self.shell.speaker.play(sound.MOVE)
        self.changed = True

    def keep(self) -> None:
        play = self._play
        assert play.table is not None
        sign(
            self.shell.saves, play.scores, play.session.name, play.table[0], "".join(self._letters)
        )

    def expects_to_write(self) -> bool:
        return True

    def draw(self, screen: Screen) -> None:
        play = self._play
        game = play.session.game
        place = play.place
        screen.centred("NEW RECORD!" if place == 1 else f"NUMBER {place}!", 0, LARGE)
        screen.centred(game.format_score(game.score), 13, LARGE)
        assert play.table is not None
        best = (
            game.console.best if place == 1 else play.scores.best(play.session.name, play.table[0])
        )
        if best is not None:
            screen.centred(("was " if place == 1 else "best ") + game.format_score(best), 23)
        for x in (5, 100):
            screen.sprite(_CUP if place == 1 else _MEDAL, x, 17)
            if place > 1:
                screen.number(place, x + 9 - 3 * (place > 9), 28, LARGE, BLACK)
        screen.centred(named("Pad: initials    A: done"), 58)
        self._drawn_step = self._ticks // _SPARK_TICKS
        for step in range(max(0, self._drawn_step - len(_SPARKS)), self._drawn_step):
            _toggle_sparks(screen, step)
        self._drawn_letters = (0, "")
        self.draw_changes(screen)

    def draw_changes(self, screen: Screen) -> None:
        while self._drawn_step < self._ticks // _SPARK_TICKS:
            _toggle_sparks(screen, self._drawn_step - len(_SPARKS))
            _toggle_sparks(screen, self._drawn_step)
            self._drawn_step += 1
        chosen = self._at if self._answers else -1
        if self._drawn_letters == (chosen, "".join(self._letters)):
            return
        self._drawn_letters = (chosen, "".join(self._letters))
        screen.fill(_LEFT, _TOP, 3 * _PITCH, 15, BLACK)
        for at, letter in enumerate(self._letters):
            x = _LEFT + at * _PITCH
            screen.text(letter, x + (11 - LARGE.width(letter)) // 2, _TOP + 3, LARGE)
            screen.fill(x, _TOP + 14, 11, 1)
            if at == chosen:
                screen.invert(x, _TOP, 11, 13)

    def _sign(self) -> None:
        self.keep()
        self.shell.speaker.play(sound.CONFIRM)
        self.shell.go("game_over", self._play)


def _toggle_sparks(screen: Screen, step: int) -> None:
    """Draw or rub out a spark and its mirror image. The places take turns to move on."""
    if step >= 0:
        turn, place = divmod(step, len(_SPARKS))
        x, y = _SPARK_PLACES[2 * place : 2 * place + 2]
        for left in (x, 123 - x):
            screen.stamp(_SPARKS[(turn + 2 * place) % len(_SPARKS)], left, y, INVERT)
