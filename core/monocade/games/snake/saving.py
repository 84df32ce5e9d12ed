"""An unfinished match as bytes, which docs/formats.md lays out."""

from __future__ import annotations

from struct import pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.rules import Match

# Where a match was left.
IN_ROUND = 0
BEFORE_ROUND = 1
AFTER_ROUND = 2  # The field is not kept, as the next round clears it.

SAVE_VERSION = 1
MATCH_LAYOUT = "<5B5I"  # Version, stage, ranked, lives, meals; steps and the generator.
PLAYER_LAYOUT = "<IB"  # Score and rounds won.
ROUND_LAYOUT = "<IHHBBB"  # The food's step and cell; the item's cell, kind and time; slow steps.
SNAKE_LAYOUT = "<HHBB"  # Tail, length, and the direction after one and both queued turns.


def save_match(match: Match, stage: int, ranked: bool) -> bytes:
    items = match.items
    counts = (SAVE_VERSION, stage, int(ranked), match.lives, items.meals, match.steps)
    saved = pack(MATCH_LAYOUT, *(counts + match.random.state()))
    for score, rounds in zip(match.scores, match.rounds):
        saved += pack(PLAYER_LAYOUT, score, rounds)
    if stage != AFTER_ROUND:
        item = (items.cell, items.kind, items.left) if items.cell else (0, 0, 0)
        saved += pack(ROUND_LAYOUT, match.food_since, match.food, *(item + (match.slow_steps,)))
        for snake in match.snakes:
            saved += pack(
                SNAKE_LAYOUT, snake.tail, snake.length, snake.next_direction(), snake.facing()
            )
            saved += snake.course()
    return saved
