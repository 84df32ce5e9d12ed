"""A game on show: which presses reach it, and what happens when it is paused or ends."""

from __future__ import annotations

from monocade.game import PLAYING, WON
from monocade.input import MENU, B, as_first_pad
from monocade.shell.pause import Pause
from monocade.shell.scene import Scene
from monocade.shell.session import Session
from monocade.storage.scores import ScoreBook
from monocade.storage.unfinished import Unfinished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game
    from monocade.input import Input
    from monocade.options import Choices
    from monocade.screen import Screen
    from monocade.shell.console import Console

HOLD_TICKS = 50


class Play(Scene):
    def __init__(
        self,
        console: Console,
        name: str,
        kind: type[Game],
        choices: Choices,
        seed: int,
        saved: bytes | None,
    ) -> None:
        super().__init__(console)
        self.session = session = (console.new_session or Session)(name, kind, choices, seed, saved)
        self.scores = ScoreBook(console.saves)
        self._slot = Unfinished(console.saves, name, saved is not None)
        self._over = False  # Whether the game's result has been entered.
        self.place = 0  # That result's place in the score table, from 1.
        self._signed = False
        self._b_ticks = 0
        self._behind_b: list[int] = []
        self._undrawn_ticks = 0
        self.table = session.game.table(session.game.choices)
        self._look_up_best()

    def tick(self, keys: Input) -> None:
        if keys.busy and not self._forward(keys):
            self.pause()
            return
        session = self.session
        session.tick()
        game = session.game
        if game.changed:
            game.changed = False
            self.changed = True
        elif game.frame_ticks:
            self._undrawn_ticks += 1
            if self._undrawn_ticks >= game.frame_ticks:
                self._undrawn_ticks = 0
                self.changed = True
        if game.sound:
            self.console.speaker.play(game.sound)
            game.sound = None
        if session.ended or self._over:
            self._follow_ending()
        elif game.unattended and game.state == PLAYING:
            self.console.idle = 0
        if game.pause_wanted:
            game.pause_wanted = False
            self.pause()

    def draw(self, screen: Screen) -> None:
        self.session.game.draw(screen)

    def draw_changes(self, screen: Screen) -> None:
        self.session.game.draw_changes(screen)

    def doze(self) -> None:
        if self.session.game.save() is not None:  # Stop its clock, and let the pause save it.
            self.pause()

    def pause(self) -> None:
        """Leave the game for the pause menu or, if it has ended, for the game-over screen."""
        if self.session.scripted:
            return
        self._b_ticks = 0
        self._behind_b = []
        self.session.keys.release_all()
        if not (self.session.ended and self._over):
            self.console.show(Pause(self))
        elif self.place and not self._signed:
            self._signed = True
            self.console.go("initials", self)
        else:
            self.console.go("game_over", self)

    def resume(self, action: str = "") -> None:
        self.session.resume(action)
        self.console.show(self)

    def restart(self) -> None:
        self._slot.drop()
        self._enter_result()
        self.console.later(self.console.try_start, self.session.name, self.session.game.choices)

    def save(self) -> bool:
        """Store the game so that it can be continued, or return False if it is not that kind."""
        game = self.session.game
        state = None if self.session.ended else game.save()
        if state is not None:
            self._slot.keep(game.options, game.choices, state)
        return state is not None

    def leave(self) -> None:
        """Keep what can be kept of a game that is being quit."""
        if not self.save():
            self._enter_result()

    def _enter_result(self) -> None:
        """Store the score at once, under the last initials, in case the power goes."""
        if self._over:
            return
        self._over = True
        game = self.session.game
        counts = game.state == WON if game.lowest_wins else game.score > 0
        if self.table and game.ranked and counts:
            self.place = self.scores.enter(
                self.session.name, self.table, game.lowest_wins, game.score, game.note
            )

    def _forward(self, keys: Input) -> bool:
        """Pass presses on to the game, or return False if they ask for a pause."""
        passed = self.session.keys
        if self._b_ticks:
            self._b_ticks += 1
        if keys.pressed & MENU or self._b_ticks > HOLD_TICKS:
            return False
        if keys.x != passed.x or keys.y != passed.y:
            passed.point(keys.x, keys.y)
        for index in range(keys.count):
            event = keys.events[index]
            if event == B and not self.session.game.shared_pad:
                self._b_ticks = 1  # Only its release tells a tap from a pause.
            elif event == -B and self._b_ticks:
                self._b_ticks = 0
                self._pass(B)
                self._pass(-B)
                while self._behind_b:
                    self._pass(self._behind_b.pop(0))
            elif self._b_ticks and self.session.game.waits_for_b and (event > 0 or self._behind_b):
                self._behind_b.append(event)
            else:
                self._pass(event)
        return True

    def _pass(self, event: int) -> None:
        button = abs(event) if self.session.game.two_pads else as_first_pad(abs(event))
        if event > 0:
            self.session.keys.press(button)
        else:
            self.session.keys.release(button)

    def _follow_ending(self) -> None:
        if not self.session.ended:  # The game has started over by itself.
            self._over = self._signed = False
            self.place = 0
            self._look_up_best()
            return
        self._enter_result()
        self._slot.drop()
        if self.session.game.outro <= 0:
            self.pause()

    def _look_up_best(self) -> None:
        if self.table:
            self.session.game.best = self.scores.best(self.session.name, self.table[0])
