"""Snake's campaign: the map, a level, its medals, and the map again. It loads only when chosen."""

from __future__ import annotations

from monocade import sound
from monocade.game import READY, WON
from monocade.games.snake.art import ITEM_SOUNDS
from monocade.games.snake.campaign.card import MEDALS, ROW_LEFT, ROW_PITCH, ROW_TOP, draw_card
from monocade.games.snake.campaign.levels import LEVELS
from monocade.games.snake.campaign.quest import (
    Quest,
    is_open,
    latest,
    noted,
    progress_of,
)
from monocade.games.snake.field import BONUS, LIFE, PLAYERS
from monocade.games.snake.game import CHEER_STEPS, SnakeGame
from monocade.games.snake.options import Variant
from monocade.games.snake.rules import ATE, REACHED_GOAL
from monocade.games.snake.saving import CLEARED, medal_count
from monocade.games.snake.status import FIRST, FIRST_MARKS, SECOND, SnakeStatus
from monocade.games.snake.view import SnakeView
from monocade.input import LEFT, MOUSE_LEFT, RIGHT, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.games.snake.rules import Match
    from monocade.input import Input

_CLEAR_TICKS = 70  # From the exit to the medals.
_MEDAL_TICKS = 30


class QuestStatus(SnakeStatus):
    """The foods still to eat, the spare lives and the level."""

    match: Quest

    def __init__(self, match: Match, right_wall: int) -> None:
        super().__init__(match, right_wall)
        self.labels = [(b"EAT", 2, 0), (b"LEVEL", 95, 0)]
        self.places = ((16, 0), (118, 0), (27, 0)) + self.places[3:]

    def draw_values(self, screen: Screen, best: int) -> None:
        quest = self.match
        self.show(screen, FIRST, quest.target - quest.scores[0])
        self.show(screen, SECOND, quest.level + 1)
        self.show(screen, FIRST_MARKS, quest.lives)


class Campaign(SnakeGame):
    """The map and the levels, as one game.

    Clearing a level sets `state` to WON, so that the console enters the score, which is all the
    medals so far. The game then returns to the map and to READY.
    """

    match: Quest

    def start(self) -> None:
        self.variant = Variant(self.choices)
        quest = Quest(self.variant, self.random)
        self.play(quest, SnakeView(quest, QuestStatus))
        self.console.note = ""
        self.score = self.console.earlier_score = medal_count(self.console.data)
        self._show_map(latest(self.console.data))

    def tick(self, keys: Input) -> None:
        if self._on_map:
            self._tick_map(keys)
        elif self.state == WON and self.match.level + 1 < len(LEVELS):
            self._map_ticks += 1
            if self._map_ticks == _CLEAR_TICKS:
                self._show_map(self.match.level, self.match.steps)
        else:
            super().tick(keys)

    def draw(self, screen: Screen) -> None:
        if self._on_map:
            data = self.console.data
            medals = self._revealed if self._steps_taken else progress_of(data, self._chosen)
            why = self.console.unranked_because if self._steps_taken and not self.ranked else ""
            draw_card(screen, data, self._chosen, medals, self._steps_taken, why)
        else:
            super().draw(screen)

    def draw_changes(self, screen: Screen) -> None:
        if self._on_map:
            screen.clear()
            self.draw(screen)
        else:
            super().draw_changes(screen)

    def resume(self, action: str) -> None:
        if not self._on_map:
            super().resume(action)

    def save(self) -> bytes | None:
        saved = super().save()
        quest = self.match
        self.console.progress = f"level {quest.level + 1}"
        return saved and bytes([quest.level, quest.items.caught]) + saved

    def restore(self, saved: bytes) -> None:
        quest = self.match
        if len(saved) < 2 or saved[0] >= len(LEVELS):
            raise ValueError("the saved game is damaged")
        self._begin(saved[0])
        super().restore(saved[2:])
        short = quest.target - quest.scores[0]
        on_exit = quest.field.cells[quest.exit] >= PLAYERS[0] or quest.items.cell == quest.exit
        if short < 0 or on_exit or (quest.food == quest.exit) == (short > 0):
            raise ValueError("the saved game is damaged")
        quest.items.caught = saved[1] != 0
        quest.hang_door()
        self.score = medal_count(self.console.data)

    def summary(self) -> tuple[str, ...]:
        quest = self.match
        medals = f"{self.score} of {len(MEDALS) * len(LEVELS)} medals"
        if self.state != WON:
            return "GAME OVER", LEVELS[quest.level][0].decode(), medals
        return "CHAMPION!" if quest.level + 1 == len(LEVELS) else "LEVEL CLEAR", medals

    def report(self) -> dict[str, object]:
        quest = self.match
        level = self._chosen + 1
        if self._on_map:
            return {"level": level}
        return super().report() | {"level": level, "eaten": quest.scores[0]}

    def follow(self, outcome: int) -> None:
        super().follow(outcome)
        quest = self.match
        if outcome == ATE and quest.food == quest.exit:
            self.sound = ITEM_SOUNDS[LIFE]
            self.pop_up(b"EXIT", quest.exit, CHEER_STEPS)
        elif outcome == REACHED_GOAL:
            port = self.console
            following = min(quest.level + 1, len(LEVELS) - 1)
            port.data = noted(port.data, quest.level, CLEARED | self._earned(), following)
            self.score = medal_count(port.data)
            self.show(b"GOAL!")

    def keep_score(self) -> None:
        """Do nothing: the score is the medals, not the foods."""

    def _earned(self) -> int:
        return self.match.medals() if self.ranked else 0  # A rewound or slowed level earns none.

    def _begin(self, level: int) -> None:
        self._on_map = False
        self._chosen = level
        self._map_ticks = 0
        self.ranked = True
        self.console.unranked_because = ""
        self.console.earlier_score = self.score
        self.match.enter(level)
        self.begin_round()
        self.show(LEVELS[level][0], self.view.hint)

    def _show_map(self, level: int, steps_taken: int = 0) -> None:
        self._on_map = self.changed = True
        self._chosen = level
        self._steps_taken = steps_taken  # In the level just cleared, or 0 while choosing.
        self._map_ticks = self._revealed = 0
        self.state = READY
        self.outro = 2 * _CLEAR_TICKS

    def _tick_map(self, keys: Input) -> None:
        data = self.console.data
        chosen = self._chosen + (keys.repeated & RIGHT != 0) - (keys.repeated & LEFT != 0)
        if keys.pressed & MOUSE_LEFT and keys.y >= ROW_TOP:
            chosen = (keys.x - ROW_LEFT) // ROW_PITCH
        if keys.pressed & B:
            self.pause_wanted = True
        elif chosen != self._chosen:
            opens = 0 <= chosen < len(LEVELS) and is_open(data, chosen)
            self.sound = sound.MOVE if opens else sound.REFUSE
            self._show_map(chosen if opens else self._chosen)
        elif keys.pressed & (A | MOUSE_LEFT):
            self.sound = sound.CONFIRM
            if self._steps_taken:
                self._show_map(chosen + 1)
            else:
                self.console.data = noted(data, chosen, 0, chosen)
                self._begin(chosen)
        elif self._steps_taken:
            self._reveal_medal()

    def _reveal_medal(self) -> None:
        hidden = self._earned() & ~self._revealed
        self._map_ticks = (self._map_ticks + 1) % _MEDAL_TICKS
        if hidden and not self._map_ticks:
            self._revealed |= hidden & -hidden
            self.sound = ITEM_SOUNDS[BONUS]
            self.changed = True
