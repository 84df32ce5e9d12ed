"""What Snake stores, as docs/formats.md lays it out: an unfinished match, and the medals."""

from __future__ import annotations

from struct import calcsize, unpack_from

from monocade.games.snake.field import FOOD, FREE
from monocade.games.snake.rules import MAX_LIVES, ROUNDS_TO_WIN, SLOW_STEPS
from monocade.packing import pack_numbers, unpack_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.games.snake.field import Snake, SnakeField
    from monocade.games.snake.rules import Match

# Where a match was left.
IN_ROUND = 0
BEFORE_ROUND = 1
AFTER_ROUND = 2  # The field is not kept, as the next round clears it.

SAVE_VERSION = 2
MOST_STORED = 600  # Bytes, with a snake that fills the largest arena.

# The lasting data has a byte for each of the campaign's levels, with these bits.
LEVEL_COUNT = 31
CLEARED = 1
UNSCATHED = 2
STARRED = 4
SWIFT = 8
LATEST = 16  # The map opens on this level.
ABYSS = LEVEL_COUNT  # It follows the last level, and its byte has only LATEST.
DEEPEST = ABYSS + 1  # The last byte counts the most floors of the abyss that one run has cleared.
_MEDAL_BITS = UNSCATHED | STARRED | SWIFT


def medal_count(data: bytes) -> int:
    return sum([bin(byte & _MEDAL_BITS).count("1") for byte in data[:LEVEL_COUNT]])


def merged_medals(old: bytes, mine: bytes, theirs: bytes) -> bytes:
    """Add what this window has earned to what another has, and offer this one's level."""
    zeros = bytes(DEEPEST + 1)
    places = list(zip(old + zeros, mine + zeros, theirs + zeros))
    merged = [now & (~was | LATEST) | other & ~LATEST for was, now, other in places]
    was, now, other = places[DEEPEST]
    merged[DEEPEST] = max(now if now > was else 0, other)
    return bytes(merged[: max(len(mine), len(theirs))])


def save_match(match: Match, stage: int, ranked: bool) -> bytes:
    items = match.items
    counts = (SAVE_VERSION, stage, int(ranked), match.lives, items.meals, match.steps)
    saved = pack_numbers(counts + match.random.state())
    for tally in zip(match.scores, match.rounds):
        saved += pack_numbers(tally)
    if stage != AFTER_ROUND:
        item = (items.cell, items.kind, items.left) if items.cell else (0, 0, 0)
        saved += pack_numbers((match.food_since, match.food) + item + (match.slow_steps,))
        for snake in match.snakes:
            saved += pack_numbers(
                (snake.tail, snake.length, snake.next_direction(), snake.facing())
            )
            saved += snake.course()
    return saved


def restore_match(match: Match, saved: bytes) -> tuple[int, bool]:
    """Make a new match the saved one and return its stage and `ranked`, or raise ValueError."""
    if not (saved and 0 < saved[0] <= SAVE_VERSION):
        raise ValueError("the saved game is from another version")
    reader = _Reader(saved)
    numbers = reader.numbers("BBBBBIIIII")
    _, stage, ranked, match.lives, match.items.meals, match.steps = numbers[:6]
    match.random.set_state(*numbers[6:])
    for player in range(len(match.snakes)):
        match.scores[player], match.rounds[player] = reader.numbers("IB")
    _require(stage <= AFTER_ROUND and match.lives <= MAX_LIVES)
    _require(max(match.rounds) < ROUNDS_TO_WIN)
    if stage == AFTER_ROUND:
        match.next_round()
    else:
        _restore_round(match, reader)
    _require(not reader.rest)
    return stage, ranked == 1


class _Reader:
    def __init__(self, saved: bytes) -> None:
        self.rest = saved
        self._version = saved[0]

    def take(self, count: int) -> bytes:
        taken = self.rest[:count]
        self.rest = self.rest[count:]
        _require(len(taken) == count)
        return taken

    def numbers(self, sizes: str) -> list[int]:
        """Read a number for each of the sizes, as `struct` names them, that version 1 gave them."""
        if self._version == 1:
            numbers = list(unpack_from("<" + sizes, self.take(calcsize("<" + sizes))))
            _require(max(numbers) < 1 << 28)
        else:
            numbers, end = unpack_numbers(self.rest, len(sizes))
            self.take(end)
        return numbers


def _restore_round(match: Match, reader: _Reader) -> None:
    items = match.items
    numbers = reader.numbers("IHHBBB")
    match.food_since, match.food, items.cell, items.kind, items.left, match.slow_steps = numbers
    _require(match.food_since <= match.steps and match.slow_steps <= SLOW_STEPS)
    match.field.empty()
    if match.field.exit:
        match.field.cells[match.field.exit] = FREE
    _put(match.field, match.food, FOOD)
    if items.cell:
        _require(match.variant.items and items.kind in items.odds)
        _require(0 < items.left <= items.lifetime)
        _put(match.field, items.cell, items.kind)
    for snake in match.snakes:
        _restore_snake(match, snake, reader)


def _restore_snake(match: Match, snake: Snake, reader: _Reader) -> None:
    tail, length, first_turn, last_turn = reader.numbers("HHBB")
    _require(tail < len(match.field.cells) and first_turn | last_turn < 4)
    _require(match.variant.length <= length < match.variant.goal)
    snake.lay(tail, reader.take((length + 3) // 4), length)
    snake.turn(first_turn)
    snake.turn(last_turn)


def _put(field: SnakeField, cell: int, content: int) -> None:
    _require(cell < len(field.cells) and not field.cells[cell])
    field.cells[cell] = content


def _require(fits: bool) -> None:
    if not fits:
        raise ValueError("the saved game is damaged")
