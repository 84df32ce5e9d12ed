"""The choice between an unfinished game and a new one that would take its place."""

from __future__ import annotations

from monocade.game import score_table
from monocade.shell.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.drawing import Screen
    from monocade.options import Choices
    from monocade.shell.play import Play
    from monocade.shell.shell import Shell
    from monocade.storage.unfinished import Unfinished


class Replace(Menu):
    def __init__(
        self,
        shell: Shell,
        name: str,
        old: Unfinished,
        choices: Choices,
        seed: int | None,
        back: Callable[[], None],
    ) -> None:
        def keep() -> None:
            shell.try_start(name, old.choices, seed, old.state)

        rows = [Row("Continue", keep, old.label), Row("New game", self._replace, "erases it")]
        super().__init__(shell, "Unfinished game", rows, back)
        self._name = name
        self._old = old
        self._choices = choices
        self._seed = seed

    def draw_frame(self, screen: Screen) -> None:
        super().draw_frame(screen)
        screen.centred("Scores and other progress stay", 56)

    def _replace(self) -> None:
        self.shell.try_start(self._name, self._choices, self._seed, then=self._erase_old)

    def _erase_old(self, play: Play) -> None:
        """The old game goes only once the new one has started, and its score still counts."""
        old = self._old
        if old.replace(b"") and old.score:
            table = score_table(play.kind, old.choices)
            if table:
                play.scores.enter(self._name, table, False, old.score, old.note)
                play.look_up_best()
