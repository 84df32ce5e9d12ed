"""A room's picture. This module and its rules are in memory only while a room is played."""

from __future__ import annotations

from monocade.games.snake.campaign.quest_view import QuestStatus, QuestView
from monocade.games.snake.campaign.room_rules import Room, saw_corner
from monocade.sprite import sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen

# At an even step, and at an odd one.
_SAWS = sheet("""
    ..#.... ....#..
    ..###.# #.###..
    .###### ######.
    .##.##. .##.##.
    ######. .######
    #.###.. ..###.#
    ....#.. ..#....""")


class _RoomView(QuestView):
    _match: Room

    def _draw_arena(self, screen: Screen) -> None:
        super()._draw_arena(screen)
        self._saw_steps = -1  # The step for which the saws are on the screen.
        self._gone = 0  # How many of the things that were taken are off the screen.
        for corner, picture in self._match.variant.pictures.items():
            self.toggle(screen, picture, corner, 1)

    def _cover(self, screen: Screen) -> bytes:
        self._saw_steps = self._match.steps
        self._toggle_saws(screen)
        return super()._cover(screen)

    def _uncover(self, screen: Screen) -> None:
        super()._uncover(screen)
        if self._saw_steps >= 0:
            self._toggle_saws(screen)
        level = self._match.variant
        while self._gone < len(level.taken):
            corner = level.taken[self._gone]
            self.toggle(screen, level.pictures.get(corner, b""), corner, 1)
            self._gone += 1

    def _toggle_saws(self, screen: Screen) -> None:
        steps = self._saw_steps
        for saw in self._match.variant.saws:
            self.toggle(screen, _SAWS[steps & 1], saw_corner(saw, steps), 1)


parts = Room, _RoomView, QuestStatus
