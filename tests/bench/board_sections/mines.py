"""Minesweeper at each level.

Searches take the same ticks everywhere, so the desktop surveys many boards and hints, and the
board then plays the median and, where that is affordable, the worst.
"""

from statistics import median

from monocade import TICK_MS
from monocade.game import PLAYING
from monocade.games.mines.game import HINT, Mines
from monocade.games.mines.options import LEVELS
from monocade.games.mines.rules import SAFE
from monocade.input import A, B, Input
from monocade.storage.choices import choose
from tests.bench.board_sections import console
from tests.bench.board_sections.bench import each, format_ms, print_heading, print_row
from tests.rig import moves

_LEVELS = [name for name, _ in LEVELS if name != "custom"]
_BOARDS = 101
_HINTED_GAMES = 5


def _search_ticks(game, button=0):
    """Tap a button or none, run a game until it is at rest, and count the ticks of its search."""
    keys = Input()
    if button:
        keys.press(button)
        keys.release(button)
        game.tick(keys)
        keys.next_tick()
    ticks = 0
    while game.searches.running or game.round.field.spreading:
        ticks += game.searches.running
        game.tick(keys)
    return ticks


def _survey(choices):
    """Return sorted (ticks, seed) for laying boards, and (ticks, saved game) for hints."""
    boards, hints = [], []
    for seed in range(_BOARDS):
        game = Mines(choices, seed)
        boards.append((_search_ticks(game, A), seed))
        while seed < _HINTED_GAMES and game.state == PLAYING:
            saved = game.save()
            game.resume(HINT)
            hints.append((_search_ticks(game), saved))
            _search_ticks(game, A if game.view.looks.hint.verdict == SAFE else B)
    return sorted(boards), sorted(hints)


def actions(bench):
    twin = bench.twin
    bench.table("Minesweeper")
    console.open_game(bench, "Minesweeper")
    with bench.measuring(loads=True):
        bench.add("Laying the first board", [_lay(twin)])
    moves.settle(twin)
    console.pause_and_resume(bench)
    twin.press("b", ticks=60)
    bench.choice("First hint: the press (imports)", HINT, loads=True)
    moves.settle(twin)
    surveys = {}
    for level in _LEVELS:
        choices = choose(Mines.options, {"level": level})
        surveys[level] = boards, hints = _survey(choices)
        _play(bench, level, boards[len(boards) // 2][1])
        for name, (_, saved) in (("median", hints[len(hints) // 2]), ("worst", hints[-1])):
            _hint(bench, f"{level}: {name} hint, from the menu", choices, saved)
    _losing(bench)
    print_heading(
        "Minesweeper's searches, as ticks counted on the desktop",
        *("Level", "Boards", "Median ms", "Worst ms", "Hints", "Median ms", "Worst ms"),
    )
    for level, survey in surveys.items():
        times = [[ticks * TICK_MS for ticks, _ in found] for found in survey]
        print_row(level, *[f"{n:,.0f}" for ms in times for n in (len(ms), median(ms), max(ms))])
    _latency(twin)


def _lay(twin):
    return twin.press("a") + twin.until(lambda: twin.game.state == PLAYING)


def _play(bench, level, seed):
    twin = bench.twin
    twin.start("mines", seed, level=level)
    game = twin.game
    with bench.measuring(loads=True):
        bench.add(f"{level}: laying the median board", [_lay(twin)])
    with bench.measuring():
        bench.add(f"{level}: first flood, until it is all shown", [moves.settle(twin)])
    still, scrolled = [], []
    view = game.viewport
    with bench.measuring():
        for button in ["right"] * 8 + ["down"] * 5 + ["left", "up"] * 2:
            before = (view.left, view.top)
            turn = twin.press(button)[0]
            (still if before == (view.left, view.top) else scrolled).append(turn)
        bench.add(f"{level}: cursor", each(still))
        if scrolled:
            bench.add(f"{level}: scroll", each(scrolled))
    mines = game.round.field.mines
    for name, plane, button in (("flag", mines, "b"), ("open", [~row for row in mines], "a")):
        with bench.measuring():
            turns = []
            while len(turns) < 3 and (cell := moves.nearest_cell(game, plane)):
                moves.move_cursor(twin, *cell)
                turns.append(twin.press(button)[button == "b" :] + moves.settle(twin))
            bench.add(f"{level}: {name}", turns)


def _hint(bench, name, choices, saved):
    twin = bench.twin
    twin.run(f"shell.start('mines', {choices!r}, 0, {saved!r})")
    twin.tick()
    moves.settle(twin)
    twin.press("b", ticks=60)
    twin.select(HINT)
    with bench.measuring(loads=True):
        bench.add(name, [twin.press("a") + twin.until(lambda: not twin.game.searches.running)])


def _losing(bench):
    twin = bench.twin
    twin.start("mines", level="expert", guessing="on")
    twin.press("a")
    moves.settle(twin)
    moves.move_cursor(twin, *moves.nearest_cell(twin.game, twin.game.round.field.mines))
    with bench.measuring(loads=True):
        blast = twin.press("a") + moves.settle(twin)
        bench.add("expert: ticks that show a loss", each(turn for turn in blast if turn.drew))
        bench.add("Screen change: game over (imports)", [twin.press("a")[:1]])


def _latency(twin):
    twin.start("mines")
    delays = []
    with twin.own_clock() as device:
        for press, button in enumerate(("right", "down", "left", "up") * 6):
            device.chip.run(30 + press * 0.83)  # To meet the key scan and the tick at any moment.
            edge = device.chip.ms
            device.set_button(button, True)
            while not (turn := device.turn()).drew:
                pass
            delays.append(turn.last_byte - edge)
            device.set_button(button, False)
    print_heading("Minesweeper's cursor (own clock)", "", "Presses", "Median ms", "Worst ms")
    figures = map(format_ms, (median(delays), max(delays)))
    print_row("From the button's edge to the last pixel", len(delays), *figures)
