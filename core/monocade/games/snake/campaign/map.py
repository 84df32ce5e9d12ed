"""The campaign's map, and all that is done between two levels. It is in memory only then."""

from __future__ import annotations

from monocade import sound
from monocade.game import READY
from monocade.games.snake.art import ITEM_SOUNDS
from monocade.games.snake.campaign.card import (
    PAGE,
    ROW_LEFT,
    ROW_PITCH,
    ROW_TOP,
    draw_card,
    is_open,
    progress_of,
)
from monocade.games.snake.campaign.progress import noted
from monocade.games.snake.campaign.quest import DUEL, FIRST_ROOM
from monocade.games.snake.field import BONUS
from monocade.games.snake.options import forget_variant
from monocade.games.snake.saving import ABYSS, DEEPEST, LATEST
from monocade.input import LEFT, MOUSE_LEFT, MOUSE_RIGHT, RIGHT, UP, A, B
from monocade.packing import unpack_numbers
from monocade.shell.modules import forget_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.games.snake.campaign import Campaign
    from monocade.games.snake.campaign.quest import Level
    from monocade.input import Input

_LEVELS = "monocade.games.snake.campaign.levels"
_MEDAL_TICKS = 30
_MOST_FLOORS = 255


class Map:
    """The level on show is the game's `variant`. A method that returns a level has it played."""

    def __init__(self, game: Campaign) -> None:
        self._game = game
        self._steps = 0  # In the level just cleared, or 0 while choosing.
        self._ticks = self._earned = self._revealed = 0
        self._is_shown = False  # On the way from one level straight to another, the panel is dark.
        forget_variant()
        game.changed = True
        game.state = READY
        game.console.actions = ()

    def offer(self) -> None:
        """Show the level that was played last, or the next if that was cleared."""
        data = self._game.console.data
        marked = [level for level in range(ABYSS + 1) if progress_of(data, level) & LATEST]
        self._show(marked[0] if marked and is_open(data, marked[0]) else 0)
        forget_folder(_LEVELS)

    def begin(self, number: int) -> Level:
        game = self._game
        console = game.console
        console.data = noted(console.data, number, 0, number)
        console.earlier_score = game.score
        console.unranked_because = ""
        game.ranked = True
        return self._to_play(number, game.random.word() if number == ABYSS else 0, 1)

    def go_on(self, steps: int, lives: int, earned: int) -> Level | None:
        """Follow a cleared level with its medals, or a floor of the abyss with the next."""
        level = self._game.variant
        console = self._game.console
        if level.number != ABYSS:
            self._steps = steps
            self._earned = earned
            self._is_shown = True
            return None
        if self._game.ranked and progress_of(console.data, DEEPEST) < level.depth <= _MOST_FLOORS:
            console.data = noted(console.data, ABYSS, 0, ABYSS)[:DEEPEST] + bytes([level.depth])
        level = self._to_play(ABYSS, level.seed, level.depth + 1)
        level.lives = lives
        return level

    def unpack(self, saved: bytes) -> tuple[Level, bool, bytes]:
        """Return a save's level, whether its star was caught, and the bytes of its match."""
        (number, caught), at = unpack_numbers(saved, 2)
        seed, depth, count = 0, 1, 0
        if number >= FIRST_ROOM and number != DUEL:
            (seed, depth, count), at = unpack_numbers(saved, 3, at)
        if number > ABYSS or not 0 < depth <= (1 << 16 if number == ABYSS else 1):
            raise ValueError("the saved game is damaged")
        level = self._to_play(number, seed, depth)
        level.taken, at = unpack_numbers(saved, count, at)
        return level, caught != 0, saved[at:]

    def tick(self, keys: Input) -> Level | None:
        game = self._game
        console = game.console
        shown = game.variant.number
        last = ABYSS
        pressed = keys.pressed
        if console.desktop and console.version < 3:
            last = FIRST_ROOM - 1
            pressed &= ~(UP | MOUSE_RIGHT)
        chosen = shown + (keys.repeated & RIGHT != 0) - (keys.repeated & LEFT != 0)
        if pressed & MOUSE_LEFT and keys.y >= ROW_TOP:
            chosen = shown // PAGE * PAGE + (keys.x - ROW_LEFT) // ROW_PITCH
        if pressed & (B | MOUSE_RIGHT):
            game.pause_wanted = console.exit = True
        elif chosen != shown:
            opens = 0 <= chosen <= last and is_open(console.data, chosen)
            game.sound = sound.MOVE if opens else sound.REFUSE
            self._show(chosen if opens else shown)
        elif pressed & (A | MOUSE_LEFT) or (pressed & UP and self._steps):
            game.sound = sound.CONFIRM
            if pressed & UP or not self._steps:
                return self.begin(shown)
            self._show(shown + 1)
        else:
            self._rest()
        return None

    def draw(self, screen: Screen) -> None:
        game = self._game
        data = game.console.data
        medals = self._revealed if self._steps else progress_of(data, game.variant.number)
        why = game.console.unranked_because if self._steps and not game.ranked else ""
        if self._is_shown:
            draw_card(screen, data, game.variant, medals, self._steps, why)

    def draw_changes(self, screen: Screen) -> None:
        screen.clear()
        self.draw(screen)

    def _show(self, number: int) -> None:
        from monocade.games.snake.campaign.levels import load

        self._game.variant = load(self._game.choices, number)
        self._game.changed = self._is_shown = True
        self._steps = self._ticks = self._earned = 0

    def _to_play(self, number: int, seed: int, depth: int) -> Level:
        from monocade.games.snake.campaign.levels import load

        console = self._game.console
        console.actions = () if number == ABYSS else ("Retry level",)
        level = load(self._game.choices, number, seed, depth)
        level.unranked_because = console.unranked_because
        return level

    def _rest(self) -> None:
        """Now and then, reveal a medal. The levels stay in memory only while the player browses."""
        self._ticks = (self._ticks + 1) % _MEDAL_TICKS
        if self._ticks:
            return
        forget_folder(_LEVELS)
        hidden = self._earned & ~self._revealed
        if hidden:
            self._revealed |= hidden & -hidden
            self._game.sound = ITEM_SOUNDS[BONUS]
            self._game.changed = True
