"""The pause menu. It covers the whole game, so that nobody can think on a stopped clock."""

from __future__ import annotations

from monocade.shell.menu import Menu, Row
from monocade.storage.choices import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.input import Input
    from monocade.options import Option
    from monocade.shell.play import Play

# A paused game is saved after a delay, since the player may switch off. The delay is longer on
# chips where every write erases flash, so that a short pause writes nothing.
_SAVE_TICKS = 30
_ERASING_SAVE_TICKS = 200
_STEERING_TICKS = 50


def action_row(play: Play, action: str) -> Row:
    game = play.session.game
    forgoes = play.table and action in game.console.unranking_actions
    return Row(action, lambda: play.resume(action), "no record" if forgoes else "")


class Pause(Menu):
    def __init__(self, play: Play) -> None:
        rows = [Row("Resume", play.resume)]
        rows += [action_row(play, action) for action in play.session.game.console.actions]
        rows.append(Row("Restart", lambda: play.give_up(self.show, play.restart)))
        rows.append(Row("Controls", self._controls))
        rows.append(Row("Sound", None, play.shell.settings["sound"]))
        rows[-1].option = SETTINGS[0]
        rows.append(Row("Quit", self._quit))
        super().__init__(play.shell, "Paused", rows, play.resume)
        if len(rows) == self.visible + 1:  # One more row fits where the heading was.
            self.top = 3
            self.visible += 1
        self._play = play
        self._ticks = 0

    def tick(self, keys: Input) -> None:
        self._ticks = min(self._ticks + 1, _ERASING_SAVE_TICKS + 1)
        if self._ticks == (_ERASING_SAVE_TICKS if self.shell.saves.always_erases else _SAVE_TICKS):
            self._play.save()
        # On a shared pad, ignore the first presses: the other player may still be steering with A
        # and B.
        if self._ticks > _STEERING_TICKS or not self._play.session.game.shared_pad:
            super().tick(keys)

    def draw_frame(self, screen: Screen) -> None:
        if self.top == Menu.top:
            super().draw_frame(screen)
        else:
            screen.text(b"PAUSED", 94, 4)

    def adjust(self, option: Option, step: int) -> None:
        """Work the first row of Settings, unseen."""
        settings = self.shell.library.menu("settings")(self.shell, self.show)
        settings.adjust(option, step)
        settings.keep()
        self.rows[self.selected].value = settings.rows[0].value

    def _controls(self) -> None:
        play = self._play
        play.save()
        game = play.session.game
        self.shell.go("help", play.kind, game.choices, game.console, game, self.show)

    def _quit(self) -> None:
        self._play.leave()
        self.shell.home()
