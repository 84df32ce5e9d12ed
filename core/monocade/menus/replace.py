"""The choice between an unfinished game and a new one that would take its place."""

from __future__ import annotations

from monocade.game import score_table
from monocade.shell.menu import Menu, Row
from monocade.storage.scores import ScoreBook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.drawing import Screen
    from monocade.options import Choices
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
            shell.afresh(shell.try_start, name, old.choices, seed, old.state)

        rows = [Row("Continue", keep, old.label), Row("New game", self._replace, "erases it")]
        super().__init__(shell, "Unfinished game", rows, back)
        self._new = name, old, choices, seed

    def draw_frame(self, screen: Screen) -> None:
        super().draw_frame(screen)
        screen.centred("Scores and other progress stay", 56)

    def _replace(self) -> None:
        self.shell.afresh(_replace, self.shell, *self._new)


def _replace(shell: Shell, name: str, old: Unfinished, choices: Choices, seed: int | None) -> None:
    """The old game goes only once the new one has started, and its score still counts."""
    shell.try_start(name, choices, seed)
    if shell.play and old.replace(b""):
        table = score_table(shell.play.kind, old.choices) if old.score else None
        if table:
            ScoreBook(shell.saves).enter(name, table, False, old.score, old.note)
            shell.play.look_up_best()
