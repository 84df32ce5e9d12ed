"""An arena in miniature, for a card: its shape, walls, maze and items, and its speed below."""

from __future__ import annotations

from monocade.display.pixels import BLACK
from monocade.games.snake.art import ITEM_ICONS
from monocade.games.snake.field import BONUS, LIFE, SLOW
from monocade.games.snake.menus import art
from monocade.games.snake.options import SNAKE_OPTIONS, variant_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.games.snake.options import Variant
    from monocade.options import Choices

# The most that the floor takes. A maze's blocks are then 3 px in the pocket, and 4 in the box.
_WIDTH = 45
_HEIGHT = 21
_SNAKE_HEIGHT = 16


def draw_arena(screen: Screen, choices: Choices, x: int, y: int) -> None:
    variant = variant_of(choices)
    screen.text(b"SPEED", x + 1, y + 27)
    for mark in range(9):
        lit = mark < variant.speed
        screen.fill(x + 23 + 3 * mark, y + (27 if lit else 31), 2, 5 if lit else 1)
    width = min(_WIDTH, _HEIGHT * variant.width // variant.height)
    height = min(_HEIGHT, _WIDTH * variant.height // variant.width)
    x += 2 + (_WIDTH - width + 1) // 2
    y += 2 + (_HEIGHT - height) // 2
    screen.rect(x - 2, y - 2, width + 4, height + 4)
    for at in range(0, _WIDTH if variant.wrap else 0, 4):
        screen.fill(x + at, y - 2, 2, height + 4, BLACK)
        screen.fill(x - 2, y + at, width + 4, 2 * (at < height), BLACK)
    if variant.plan:
        _draw_maze(screen, variant, x, y, height)
        return
    if variant.items:
        width -= 6
        for place, item in enumerate((LIFE, SLOW, BONUS)):
            screen.stamp(ITEM_ICONS[item], x + width, y + 1 + place * (height // 3))
    y += (height - _SNAKE_HEIGHT) // 2
    screen.clip(x, y, width - variant.items, _SNAKE_HEIGHT)
    above = _SNAKE_HEIGHT * SNAKE_OPTIONS[0].values.index(variant.arena)
    screen.sprite(art.SNAKES, x + (width - art.SNAKES.width) // 2, y - above)


def _draw_maze(screen: Screen, variant: Variant, x: int, y: int, height: int) -> None:
    rows = variant.height // 2
    block = height // rows
    screen.stamp(art.HATCHLING, x + 1, y + (height - 3) // 2)
    chequers = (b"\5\2" if block == 3 else b"\5\x0a") * 3
    for column in variant.plan:
        for row in range(rows):
            if column >> row & 1:
                top = y + row * block
                screen.stamp(chequers[x + top & 1 :][:block], x, top)
        x += block
