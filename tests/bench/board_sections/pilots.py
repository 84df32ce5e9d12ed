"""Snake's pilots and the computer opponent, in the pocket arena at the default pace."""

from monocade.games.snake.options import SNAKE_OPTIONS, STEP_TICKS, Variant
from monocade.games.snake.pilots import make_pilot
from monocade.games.snake.rules import Match
from monocade.rng import Random
from monocade.storage.choices import choose
from tests.bench.board_sections.bench import each
from tests.bench.board_sections.course import COIL
from tests.rig import moves

_MOVES = 24
# A pilot must see a body that is laid by hand from the start, so the next match begins with it.
_START_GROWN = """
Match = type(shell.play.session.game.match)
def grown(match, plain=Match.next_round):
    Match.next_round = plain
    plain(match)
    coil(match, {}, {!r})
Match.next_round = grown
"""


def _grown(kind, length):
    """Return the tail's cell and the body's directions once a pilot has played to this length."""
    match = Match(Variant(choose(SNAKE_OPTIONS, {"pilot": kind, "items": "off"})), Random(1))
    pilot = make_pilot(kind, match, 0)
    snake = match.snakes[0]
    while snake.length < length:
        assert not match.over, f"the {kind} pilot lost at length {snake.length}"
        if (direction := pilot.think()) is not None:
            snake.turn(direction)
            match.step()
    cells = [snake.segment(behind) for behind in range(length - 1, 0, -1)]
    return cells[0], "".join(str(match.field.cells[cell] & 3) for cell in cells)


def _watch(bench, name, buttons=("",)):
    """Add rows for a pilot's moves. The ticks between two steps are its thinking."""
    twin = bench.twin
    match = twin.game.match
    pace = STEP_TICKS[match.variant.speed - 1]
    played = []
    with bench.measuring():
        for move in range(_MOVES):
            turns = moves.snake_step(twin, buttons[move % len(buttons)])
            if any(snake.crashed for snake in match.snakes):
                break
            played.append(turns)
        late = sum(len(turns) > pace for turns in played)
        thinking = [turn for turns in played for turn in turns[:-1]]
        bench.add(f"{name}: ticks between steps", each(thinking))
        bench.add(f"{name}: step ({late} late)", [turns[-1:] for turns in played])


def actions(bench):
    twin = bench.twin
    bench.table("Pilots")
    for kind, length in (("greedy", 12), ("perfect", 100)):
        twin.start("snake", pilot=kind)
        _watch(bench, f"{kind.title()}, from the start")
        twin.run(COIL + _START_GROWN.format(*_grown(kind, length)))
        twin.start("snake", pilot=kind)
        moves.snake_step(twin)
        assert twin.game.match.snakes[0].length >= length
        _watch(bench, f"{kind.title()}, from length {length}")
    for strength in ("easy", "hard"):
        twin.start("snake", players="cpu", strength=strength)
        moves.snake_step(twin, "up")
        _watch(bench, f"Opponent, {strength}", ("left", "", "down", "", "right", "", "up", ""))
