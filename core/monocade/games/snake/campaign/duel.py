"""The duel's picture. This module and the rival are in memory only while the duel is played."""

from __future__ import annotations

from monocade.games.snake.campaign.quest_view import QuestStatus, QuestView
from monocade.games.snake.campaign.rival import Duel
from monocade.games.snake.view.status import FIRST, FIRST_MARKS, SECOND, SECOND_MARKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen


class _DuelStatus(QuestStatus):
    """Each snake's foods still to eat and its rounds, the star's time, and the steps."""

    def draw_values(self, screen: Screen, best: int) -> None:
        duel = self.match
        self.show(screen, FIRST, duel.variant.goal - duel.snakes[0].length)
        self.show(screen, SECOND, duel.variant.goal - duel.snakes[1].length)
        self.show(screen, FIRST_MARKS, duel.rounds[0])
        self.show(screen, SECOND_MARKS, duel.rounds[1])
        self.draw_steps(screen)


parts = Duel, QuestView, _DuelStatus
