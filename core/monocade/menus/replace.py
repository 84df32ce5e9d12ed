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

        def replace() -> None:
            shell.try_start(name, choices, seed, then=lambda play: _erase(old, play))

        rows = [Row("Continue", keep, old.label), Row("New game", replace, "erases it")]
        super().__init__(shell, "Unfinished game", rows, back)

    def draw_frame(self, screen: Screen) -> None:
        super().draw_frame(screen)
        screen.centred("Scores and other progress stay", 56)


def _erase(old: Unfinished, play: Play) -> None:
    """The old game goes only once the new one has started, and its score still counts."""
    if old.replace(b"") and old.score:
        table = score_table(play.kind, old.choices)
        if table:
            play.scores.enter(play.session.name, table, False, old.score, old.note)
            play.look_up_best()
