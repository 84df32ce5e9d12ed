"""The choice between an unfinished game and a new one that would take its place."""

from __future__ import annotations

from monocade.shell.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.drawing import Screen
    from monocade.menus.continuing import Unfinished
    from monocade.options import Choices
    from monocade.shell.play import Play
    from monocade.shell.shell import Shell
    from monocade.storage.unfinished import Kept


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
        facts = old.kept, old.choices, old.score, old.note  # `old` would hold the menus in memory.

        def keep() -> None:
            old.go_on(shell, seed, back)

        def replace() -> None:
            shell.try_start(name, choices, seed, then=lambda play: _erase(play, *facts))

        rows = [Row("Continue", keep, old.label), Row("New game", replace, "erases it")]
        super().__init__(shell, "Unfinished game", rows, back)

    def draw_frame(self, screen: Screen) -> None:
        super().draw_frame(screen)
        screen.centred("Scores and other progress stay", 56)


def _erase(play: Play, old: Kept, choices: Choices, score: int, note: str) -> None:
    """The old game goes only once the new one has started, and its score still counts."""
    table = play.scores.table(old.game, play.kind, choices)
    with play.shell.saves:
        if table and score and old.is_current():  # The score comes first, in case the power goes.
            play.scores.enter(old.game, table, False, score, note)
        old.drop()
    play.look_up_best()
