"""A game on show: which presses reach it, and what happens when it is paused or ends."""

from __future__ import annotations

from monocade.input import MENU, B, as_first_pad
from monocade.scenes.pause import Pause
from monocade.scenes.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.console import Console
    from monocade.input import Input
    from monocade.pages.ending import Ending
    from monocade.screen import Screen
    from monocade.session import Session

HOLD_TICKS = 50


class Play(Scene):
    def __init__(self, console: Console, session: Session, continued: bool) -> None:
        super().__init__(console)
        self.session = session
        self._saved = continued  # The stored unfinished game is this one.
        self._ending: Ending | None = None
        self._b_ticks = 0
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
        if session.ended or self._ending:
            self._follow_ending()
        elif game.unattended:
            self.console.idle = 0
        if game.pause_wanted:
            game.pause_wanted = False
            self.pause()

    def draw(self, screen: Screen) -> None:
        self.session.game.draw(screen)

    def draw_changes(self, screen: Screen) -> None:
        self.session.game.draw_changes(screen)

    def pause(self) -> None:
        """Leave the game for the pause menu or, if it has ended, for the game-over screen."""
        self._b_ticks = 0
        self.session.keys.release_all()
        ending = self._ending if self.session.ended else None
        self.console.show(ending.scene() if ending else Pause(self))

    def resume(self, action: str = "") -> None:
        self.session.resume(action)
        self.console.show(self)

    def restart(self) -> None:
        self._drop_saved()
        name, choices = self.session.name, self.session.game.choices
        del self.session  # A board may not have room for two games.
        self.console.start(name, choices)

    def save(self) -> None:
        """Store the game so that it can be continued, if it is a kind that can."""
        game = self.session.game
        state = None if self.session.ended else game.save()
        if state is not None:
            self.console.profile.keep_unfinished(
                self.session.name, game.options, game.choices, state
            )
            self._saved = True

    def _forward(self, keys: Input) -> bool:
        """Pass presses on to the game, or return False if they ask for a pause."""
        game = self.session.game
        passed = self.session.keys
        if self._b_ticks:
            self._b_ticks = self._b_ticks + 1 if (keys.held | keys.released) & B else 0
        if keys.pressed & MENU or self._b_ticks > HOLD_TICKS:
            return False
        if keys.x != passed.x or keys.y != passed.y:
            passed.point(keys.x, keys.y)
        for index in range(keys.count):
            event = keys.events[index]
            button = abs(event) if game.two_pads else as_first_pad(abs(event))
            if event == B and not game.shared_pad:
                self._b_ticks = 1  # Only its release tells a tap from a pause.
            elif event > 0:
                passed.press(button)
            else:
                if button == B and self._b_ticks:
                    self._b_ticks = 0
                    passed.press(B)
                passed.release(button)
        return True

    def _follow_ending(self) -> None:
        if not self.session.ended:  # The game has started over by itself.
            self._ending = None
            self._look_up_best()
            return
        if not self._ending:
            from monocade.pages.ending import Ending

            self.console.loaded = True
            self._ending = Ending(self)
            self._drop_saved()
        if self.session.game.outro <= 0:
            self.pause()

    def _look_up_best(self) -> None:
        if self.table:
            self.session.game.best = self.console.score_book().best(
                self.session.name, self.table[0]
            )

    def _drop_saved(self) -> None:
        if self._saved:
            self._saved = False
            self.console.profile.drop_unfinished(self.session.name)
