"""A game on show: which presses reach it, and what happens when it is paused or ends."""

from __future__ import annotations

from monocade.game import PLAYING, WON, cartridge_of
from monocade.games import BUILT_IN
from monocade.input import DOWN, MENU, MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, UP, B, as_first_pad
from monocade.shell.keeping import Keeping
from monocade.shell.menu import ask
from monocade.shell.pause import Pause
from monocade.shell.scene import Scene
from monocade.storage.lasting import data_of
from monocade.storage.scores import ScoreBook
from monocade.storage.unfinished import UNRANKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.drawing import Screen
    from monocade.game import Game
    from monocade.input import Input
    from monocade.options import Choices
    from monocade.shell.shell import Shell
    from monocade.storage.unfinished import Kept

HOLD_TICKS = 50
_CHORD = UP | DOWN  # Held together, they pause a game that uses B itself.
_GUARDED_TICKS = 80  # Presses are ignored for at most this long after a game ends.


class Play(Scene):
    interruptible = False

    def __init__(
        self,
        shell: Shell,
        name: str,
        kind: type[Game],
        choices: Choices,
        seed: int,
        saved: bytes | None,
    ) -> None:
        super().__init__(shell)
        data = data_of(shell.saves, name)
        session = shell.new_session(name, kind, choices, seed, saved, data, shell.desktop)
        self.session = session
        self.kind = kind
        self.is_added = name not in BUILT_IN
        self._holds_b = cartridge_of(kind).holds_b
        self.scores = ScoreBook(shell.saves)
        self._over = False  # Whether the game's result has been entered.
        self.place = 0  # That result's place in the score table, from 1.
        self._signed = False
        self._ticks_over = 0
        self._b_ticks = self._chord_ticks = 0
        self._behind_b: list[int] = []
        self._period = session.pacer.period if session.pacer else 1
        self._undrawn_ticks = 0
        self._speaker = shell.speaker
        self._restarted = False  # By itself, and it has yet to be played again.
        self.table = self.scores.table(name, kind, session.game.choices)
        self.keeping = Keeping(shell, name, session.game, data, self.table[1] if self.table else 0)
        self.look_up_best()

    def tick(self, keys: Input) -> None:
        if keys.busy and not self._forward(keys):
            return
        session = self.session
        session.tick()
        keeping = self.keeping
        keeping.ticks += 1
        if session.pacer is not None and session.pacer.phase:  # The game has not ticked.
            if session.ended or self._over:
                self._follow_ending(keys)
            return
        game = session.game
        if game.changed:
            game.changed = False
            self.changed = True
        elif game.frame_ticks:
            self._undrawn_ticks += self._period
            if self._undrawn_ticks + self._period > game.frame_ticks:  # The next would be late.
                self._undrawn_ticks = 0
                self.changed = True
        if game.sound:
            self._speaker.play(game.sound)
            game.sound = None
        console = game.console
        if console.music is not self._speaker.music:
            self._speaker.loop(console.music)
        if console.checkpoint_wanted:
            console.checkpoint_wanted = False
            keeping.checkpoint = self._encoded()
        if console.data is not keeping.lasting.kept or keeping.checkpoint:
            keeping.write_in_play()
        if session.ended or self._over or self._restarted:
            self._follow_ending(keys)
        elif game.unattended and game.state == PLAYING:
            self.shell.idle = 0
        if game.pause_wanted:
            game.pause_wanted = False
            if console.exit and not session.scripted:
                self.shell.open(session.name)
            else:
                self.pause()

    def draw(self, screen: Screen) -> None:
        self.session.game.draw(screen)

    def draw_changes(self, screen: Screen) -> None:
        self.session.game.draw_changes(screen)

    def expects_to_write(self) -> bool:
        return self.place > 0 and not self._signed

    def ticks_to_guard(self) -> int:
        """Return for how long, at most, the game-over screen is to ignore the buttons."""
        return _GUARDED_TICKS - self._ticks_over

    def doze(self) -> None:
        # Stop its clock and its music, and let the pause save it.
        if self._state() is not None or self._speaker.music:
            self.pause()

    def pause(self) -> None:
        """Leave the game for the pause menu or, if it has ended, for the game-over screen."""
        if self.session.scripted:
            return
        self._let_go()
        if not (self.session.ended and self._over):
            self.shell.show(Pause(self))
        elif self.place and not self._signed:
            self._signed = True
            self.shell.go("initials", self)
            self._ticks_over = _GUARDED_TICKS
        else:
            self.shell.go("game_over", self)

    def resume(self, action: str = "") -> None:
        if self.shell.desktop and action:  # It may move a cursor away from where the mouse rests.
            self.shell.keys.point(-1, -1)
        self.session.resume(action)
        self.keeping.make_room(self.keeping.kept.data)
        self.shell.show(self)

    def continue_from(self, kept: Kept) -> None:
        self.keeping.kept = kept
        if why := kept.lines()[UNRANKED]:
            self.session.game.ranked = False
            self.session.game.console.unranked_because = why

    def restart(self) -> None:
        self._enter_result()
        self.keeping.drop()
        self.shell.try_start(self.session.name, self.session.game.choices)

    def give_up(self, if_no: Callable[[], None], if_yes: Callable[[], None]) -> None:
        """Call `if_yes`, but ask first if the game could be continued."""
        if self.keeping.kept.data or self._state() is not None:
            ask(self.shell, "Give up this game?", "No, keep it", if_no, "Yes, start anew", if_yes)
        else:
            if_yes()

    def save(self) -> bool:
        """Store the game so that it can be continued, or return False if it is not that kind."""
        data = self._encoded()
        self.keeping.write(data)
        return len(data) > 0

    def has_result(self) -> bool:
        game = self.session.game
        if game.score == game.console.earlier_score:
            return False
        return game.state == WON or (game.score > 0 and not game.lowest_wins)

    def leave(self) -> None:
        """Keep what can be kept of a game that is being quit."""
        if not self.save():
            self._enter_result()

    def _state(self) -> bytes | None:
        return None if self.session.ended else self.session.game.save()

    def _encoded(self) -> bytes:
        """Return the record from which the game could be continued, or b""."""
        state = self._state()
        if state is None:
            return b""
        game = self.session.game
        competes = self.table is not None and game.ranked and self.has_result()
        return self.keeping.kept.encode(game, state, competes)

    def _let_go(self) -> None:
        self._b_ticks = self._chord_ticks = 0
        self._behind_b = []
        self.session.keys.release_all()

    def _enter_result(self) -> None:
        """Store the score at once, under the last initials, in case the power goes."""
        if self._over:
            return
        self._over = True
        game = self.session.game
        if self.table and game.ranked and self.has_result():
            self.place = self.scores.enter(
                self.session.name, self.table, game.lowest_wins, game.score, game.console.note
            )

    def _forward(self, keys: Input) -> bool:
        """Pass presses on to the game, or return False if they open a menu."""
        passed = self.session.keys
        if keys.x != passed.x or keys.y != passed.y:
            passed.point(keys.x, keys.y)
        if self._b_ticks:
            self._b_ticks += 1
        elif not (keys.count or self._chord_ticks):
            return True
        takes_b = self._holds_b or self.session.game.shared_pad
        if takes_b or self._chord_ticks:
            self._follow_chord(keys.held & _CHORD)
        if keys.pressed & MENU or self._b_ticks > HOLD_TICKS or self._chord_ticks > HOLD_TICKS:
            self.pause()
            return False
        click = keys.pressed & (MOUSE_LEFT | MOUSE_RIGHT | MOUSE_MIDDLE)
        if (
            self.shell.desktop
            and click
            and self._points_at_restart(keys)
            and self._state() is not None
        ):
            self._ask_before_click(click & -click)
            return False
        for index in range(keys.count):
            event = keys.events[index]
            if self._chord_ticks and event > 0 and event & _CHORD:
                continue
            if event == B and not takes_b:
                self._b_ticks = 1  # Hold it back: a tap goes to the game, and a long press pauses.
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

    def _follow_chord(self, held: int) -> None:
        """Count how long Up and Down are both held. The game gets neither, so it makes no move."""
        if held == _CHORD:
            self._chord_ticks += 1
            self._pass(-UP)
            self._pass(-DOWN)
        elif self._chord_ticks:
            self._chord_ticks = 0
            if held:  # The thumb only rolled from one to the other, so pass that one on.
                self._pass(held)

    def _points_at_restart(self, keys: Input) -> bool:
        x, y, width, height = self.session.game.console.restart_area or (0, 0, 0, 0)
        return 0 <= keys.x - x < width and 0 <= keys.y - y < height

    def _ask_before_click(self, button: int) -> None:
        """Ask before a click on the restart area gives up the game, then pass the click on."""

        def click() -> None:
            self.keeping.drop()
            self.resume()
            self._pass(button)
            self._pass(-button)
            self.session.tick()  # Now, before the game learns that the pointer has moved.

        self._let_go()
        self.give_up(self.resume, click)

    def _pass(self, event: int) -> None:
        button = abs(event) if self.session.game.two_pads else as_first_pad(abs(event))
        if event > 0:
            self.session.keys.press(button)
        else:
            self.session.keys.release(button)

    def _follow_ending(self, keys: Input) -> None:
        """Enter the result of a game that has ended, and leave it once its outro is over."""
        if self.session.ended:
            self._enter_result()
            if not self._ticks_over:  # The player may switch off now, so nothing must wait.
                self.keeping.end()
            self._ticks_over += 1
            if self.session.game.outro <= 0:
                self.pause()
            return
        if self._over:  # The game has started over by itself.
            self._over = self._signed = False
            self.place = self._ticks_over = 0
            self.look_up_best()
        self._restarted = self.session.game.state != PLAYING
        if self.session.pacer:
            keys = self.session.pacer.keys
        if keys.pressed and not self._restarted:  # This press has started it.
            self.keeping.make_room(b"")

    def look_up_best(self) -> None:
        if self.table:
            best = self.scores.best(self.session.name, self.table[0])
            self.session.game.console.best = best
