"""Snake's campaign: the map, a level, its medals, and the map again. It loads only when chosen.

A small board has no room for it all. So `map`, `levels`, `blocks`, `rooms` and `duel` are
imported when they are wanted, and are forgotten again.

What stands behind a test of `console.version` is for old replays, and is left out of a board.
"""

from __future__ import annotations

from monocade.game import PLAYING, WON
from monocade.games.snake.art import ITEM_SOUNDS
from monocade.games.snake.campaign.progress import noted
from monocade.games.snake.campaign.quest import DUEL, FIRST_ROOM, OPENED, Quest
from monocade.games.snake.campaign.quest_view import QuestStatus, QuestView
from monocade.games.snake.field import LIFE, SLOW
from monocade.games.snake.game import CHEER_STEPS, COUNTDOWN, WAITING, SnakeGame
from monocade.games.snake.rules import ATE, MAX_LIVES, TOOK_ITEM
from monocade.games.snake.saving import ABYSS, CLEARED, DEEPEST, LEVEL_COUNT, medal_count
from monocade.input import A
from monocade.packing import pack_numbers
from monocade.shell.modules import forget_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.display.drawing import Screen
    from monocade.games.snake.campaign.map import Map
    from monocade.games.snake.campaign.quest import Level
    from monocade.input import Input

_CLEAR_TICKS = 70  # From the exit to the medals, or to the next floor.
_CALM_TICKS = 40  # So soon after the snake has stopped, a press of A was meant as a sprint.


class Campaign(SnakeGame):
    """The map and the levels, as one game. While there is a map, there is no match.

    Clearing a level sets `state` to WON, so that the console enters the score, which is all the
    medals so far. The game then returns to the map and to READY.
    """

    match: Quest
    variant: Level
    _map: Map | None
    _next: Level | None
    _cleared_floor: bytes | None = None  # Its save, for the tick before the next floor is made.

    def start(self) -> None:
        self.score = self.console.earlier_score = medal_count(self.console.data)
        self._open_map().offer()

    def tick(self, keys: Input) -> None:
        # A level is made a tick after it is chosen. Until then, the stack keeps the map in memory.
        if self._next:
            self._play_level(self._next)
        if self._map:
            self._next = self._map.tick(keys)
            if self.console.desktop and self.console.version < 3 and self._next:
                self._play_level(self._next)
        elif self._retry_wanted:
            self._next = self._open_map().begin(self.variant.number)
        elif self._leaving:
            self._leaving -= 1
            if not self._leaving:
                self._cleared_floor = self.save()
                result = self.match.steps, self.match.lives, self._earned()
                self._next = self._open_map().go_on(*result)
        else:
            if self._phase:
                self._follow_a(keys)
            super().tick(keys)

    def draw(self, screen: Screen) -> None:
        (self._map or self.view).draw(screen)

    def draw_changes(self, screen: Screen) -> None:
        (self._map or self.view).draw_changes(screen)

    def resume(self, action: str) -> None:
        if action:
            self._retry_wanted = True
            self.state = PLAYING
        elif not self._map:
            super().resume(action)

    def save(self) -> bytes | None:
        saved = super().save()
        if not saved:
            return self._cleared_floor
        level = self.variant
        label = level.name.lower() if level.number == ABYSS else b"level %d" % (level.number + 1)
        self.console.progress = label.decode()
        numbers = [level.number, self.match.caught]
        if level.start:
            numbers += [level.seed, level.depth, len(level.taken)] + level.taken
        return pack_numbers(numbers) + saved

    def restore(self, saved: bytes) -> None:
        level, caught, saved = self._map.unpack(saved)  # type: ignore[union-attr]
        self._play_level(level)
        self.match.caught = caught
        super().restore(saved)
        self.score = self.console.earlier_score or 0
        if not self.match.furnish():
            raise ValueError("the saved game is damaged")
        if level.number == ABYSS and self.match.rounds[0]:
            self._leaving = 1

    def summary(self) -> tuple[str, ...]:
        level = self.variant
        lines = [b"LEVEL CLEAR" if self.state == WON else b"GAME OVER", level.name]
        if self.state == WON and level.number == DUEL:
            lines = [b"CHAMPION!", b"The abyss is open"]
        if level.number == ABYSS:
            lines.append(b"Record: %d cleared" % sum(self.console.data[DEEPEST:]))
        else:
            lines.append(b"%d of %d medals" % (self.score, 3 * LEVEL_COUNT))
        return tuple(map(bytes.decode, lines))

    def report(self) -> dict[str, object]:
        level: dict[str, object] = {"level": self.variant.number + 1}
        return level if self._map else super().report() | level | {"eaten": self.match.scores[0]}

    def begin_round(self) -> None:
        super().begin_round()
        if self.match.steps and self._may_retry():
            headline = b"Ready?" if self.match.lives else b"Last life"
            self.prompt(headline, b"STEER TO GO, OR A: RETRY")

    def follow(self, outcome: int) -> None:
        if outcome == OPENED:
            self.sound = ITEM_SOUNDS[SLOW]
            return
        super().follow(outcome)
        quest = self.match
        number = self.variant.number
        console = self.console
        if outcome == ATE and quest.food == quest.field.exit:
            self.sound = ITEM_SOUNDS[LIFE]
            self.pop_up(b"EXIT", quest.food, CHEER_STEPS)
            if console.desktop and console.version < 3:
                quest.items.remove()
        elif outcome == TOOK_ITEM and number == ABYSS and quest.lives < MAX_LIVES:
            quest.lives += 1
            self.pop_up(b"1UP", quest.taken)
        elif self.state == WON:
            if number == ABYSS:  # The run goes on.
                self.state = PLAYING
                quest.rounds[0] = 1  # So that a save shows the floor to be cleared.
            else:
                console.data = noted(console.data, number, CLEARED | self._earned(), number + 1)
                self.score = medal_count(console.data)
            last = FIRST_ROOM - 1 if console.desktop and console.version < 3 else DUEL
            if number != last:
                self._leaving = _CLEAR_TICKS
                self.show(b"GOAL!")

    def keep_score(self) -> None:
        """Do nothing: the score is the medals, not the foods."""

    def _step(self) -> None:
        """A shut door stops the snake, which then waits to be steered."""
        door = 0 if self.console.desktop and self.console.version < 3 else self.match.door_ahead()
        self._calm_ticks = 0
        self._a_down = False
        if door:
            self.match.snakes[0].queued = 0
            self._enter(WAITING)
            why = b"EAT MORE!" if door == self.match.field.exit else b"NO KEY!"
            self.refuse(why + b" STEER, OR A: RETRY" * self._may_retry())
        else:
            super()._step()

    def _may_retry(self) -> bool:
        """A duel does not wait, and a run in the abyss is too much to lose to one press."""
        if self.console.desktop and self.console.version < 3:
            return False
        return self.variant.number < DUEL

    def _follow_a(self, keys: Input) -> None:
        """Retry at a tap of A after a crash or at a door. To hold it and steer is to sprint."""
        self._calm_ticks = min(self._calm_ticks + 1, _CALM_TICKS)
        if keys.pressed & A:
            self._a_down = self._calm_ticks == _CALM_TICKS and self._phase != COUNTDOWN
        if keys.released & A and self._a_down and self._may_retry():
            self._retry_wanted = True

    def _earned(self) -> int:
        return self.match.medals() if self.ranked else 0  # A rewound or slowed level earns none.

    def _open_map(self) -> Map:
        self._let_go()
        from monocade.games.snake.campaign.map import Map

        self._map = Map(self)
        return self._map

    def _let_go(self) -> None:
        """Drop the map or the level, and its code, to make room for the next."""
        self._map = self._next = None
        self.match = self.view = self._controls = self.pilots = None  # type: ignore[assignment]
        for name in "map levels blocks rooms duel".split():  # noqa: SIM905
            forget_folder("monocade.games.snake.campaign." + name)

    def _play_level(self, level: Level) -> None:
        self._let_go()
        self.variant = level
        if level.text:
            from monocade.games.snake.campaign.blocks import load

            load(level)
            level.text = b""
            del load  # It would keep its module in memory.
            self._let_go()
        self._leaving = self._calm_ticks = 0
        self._retry_wanted = self._a_down = False
        self._cleared_floor = None
        parts: Any = Quest, QuestView, QuestStatus
        if level.start:
            from monocade.games.snake.campaign.rooms import parts
        elif level.number == DUEL:
            from monocade.games.snake.campaign.duel import parts
        rules, view, status = parts
        quest = rules(level)
        self.play(quest, view(quest, status, level.layout))
        if quest.duel:
            self.pilots.append((1, quest.rival()))
        self.console.note = ""
        self.begin_round()
        self.show(level.name, level.tip)
        if level.exit:
            self.pop_up(b"EXIT", level.exit, 1)
        if level.depth > 1:  # A run can be left and continued before the floor's first step.
            self.state = PLAYING
