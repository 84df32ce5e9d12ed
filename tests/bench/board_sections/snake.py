"""Snake: a step beside its baselines, each arena, eating, two players, and the end of a game."""

from importlib.util import find_spec
from pathlib import Path
from statistics import mean

from monocade.game import LOST
from monocade.games.snake.options import ARENAS, SNAKE_OPTIONS
from monocade.games.snake.tiles.art import cell_tiles
from monocade.storage.choices import choose
from monocade_boards.board import I2C
from monocade_emulator.machine.machine import text_art
from tests.bench.board_sections import console
from tests.bench.board_sections.bench import each, format_ms, print_heading, print_row
from tests.bench.board_sections.course import BASELINES, course, follow, lay
from tests.rig import moves
from tests.rig.device import Device, as_linked

_LENGTHS = (4, 60, 378)
_COMPARED_STEPS = 30
_ARENA_STEPS = 16
_RIVALS = (
    "`adafruit_ssd1306`, `show()`",
    "displayio, one refresh",
    "displayio, a refresh for each end",
)
_CIRCLE = ("left", "", "down", "", "right", "", "up", "")
_MIRRORED = {"left": "right2", "down": "up2", "right": "left2", "up": "down2", "": ""}


def _start_on_course(twin, length, steps, **options):
    """Start a game with the snake on the course. A `length` of None is nine tenths of the arena."""
    twin.start("snake", **options)
    moves.snake_step(twin, "up")
    field = twin.game.match.field
    tail, body, path = course(field, length or field.area * 9 // 10, steps)
    lay(twin, tail, body)
    twin.tick()
    return tail, body, path


def _arena(picture):
    return [row[4:124] for row in text_art(picture)[8:63]]


def _rivals_board(bench, courses):
    files = {
        f"lib/{path.name}": as_linked(
            path.read_text(), ("game", "match", "field", "snake")
        ).encode()
        for path in BASELINES.glob("*.py")
    }
    for module in ("adafruit_ssd1306", "adafruit_framebuf"):
        files[f"lib/{module}.py"] = Path(find_spec(module).origin).read_bytes()
    files["lib/given.py"] = f"""
from monocade_boards.{bench.build.profiles[0]} import BOARD as WIRING
CHOICES, COURSES, TILES = {choose(SNAKE_OPTIONS, {})}, {courses}, {cell_tiles(4, 1)}
""".encode()
    files["code.py"] = b"from rivals import run\nrun()\n"
    return Device(bench.build, bench.board, bench.files | files)


def _rival_steps(device, count):
    steps = []
    while len(steps) < count:
        turn = device.turn()
        if device.next_sleep_ms == 0:  # Which is how the rivals mark the end of a step.
            steps.append(turn)
    return steps


def step_and_baselines(bench):
    """The same steps of the default game, drawn by Monocade and by each rival."""
    if not isinstance(bench.board.bus, I2C):
        return
    twin = bench.twin
    courses, ours = [], []
    for length in _LENGTHS:
        courses.append(_start_on_course(twin, length, _COMPARED_STEPS))
        with twin.device.really_sleeping():
            steps, meals, _ = follow(twin, courses[-1][2])
        ours.append(
            (sorted(steps + meals, key=lambda turn: turn.start), meals, twin.device.picture)
        )
    device = _rivals_board(bench, courses)
    print_heading(
        "A default Snake step, to the last bus byte",
        *("Drawn by", "Length", "Mean ms", "Worst ms", "Mean from waking", "Worst from waking"),
        *("Bus bytes", "Time / Monocade's"),
    )
    for length, (turns, meals, picture) in zip(_LENGTHS, ours, strict=True):
        rows = {"Monocade": turns}
        for name in _RIVALS:
            rows[name] = _rival_steps(device, _COMPARED_STEPS)
            assert meals or _arena(device.picture) == _arena(picture), f"{name} drew other pixels"
        plain = [turn not in meals for turn in turns]
        _compare(bench, length, {name: _chosen(turns, plain) for name, turns in rows.items()})
    _time_asleep(twin)


def _chosen(turns, wanted):
    return [turn for turn, keep in zip(turns, wanted, strict=True) if keep]


def _compare(bench, length, rows):
    own_ms = mean(turn.last_byte - turn.start for turn in rows["Monocade"])
    for name, turns in rows.items():
        times = [turn.last_byte - turn.start for turn in turns]
        from_waking = [turn.last_byte - turn.woke for turn in turns]
        figures = map(format_ms, (mean(times), max(times), mean(from_waking), max(from_waking)))
        sent = mean(turn.bus_bytes for turn in turns)
        print_row(name, length, *figures, f"{sent:,.0f}", f"{mean(times) / own_ms:.2f}")
    sent = [turn.bus_bytes for turn in rows["Monocade"]]
    wire = [bench.twin.machine.hardware.bus.wire_ms(count) for count in (mean(sent), max(sent))]
    floor = (*map(format_ms, wire), "", "", f"{mean(sent):.0f}", f"{wire[0] / own_ms:.2f}")
    print_row("Wire time of Monocade's bytes", length, *floor)


def _time_asleep(twin):
    twin.start("snake")
    moves.snake_step(twin, "up")
    with twin.own_clock() as device:
        chip = device.chip
        start, asleep = chip.ms, chip.asleep_ms
        turns = []
        for button in _CIRCLE[::2] * 2:
            turns += device.tap(button) + device.wait(180)
        total = chip.ms - start
        shares = (chip.asleep_ms - asleep, sum(turn.ms for turn in turns))
        assert device.ask("shell.play.session.game.state") != LOST
    print_heading("Default Snake play (own clock)", "The chip is", "Share of the time")
    print_row("Asleep", f"{shares[0] / total:.1%}")
    print_row("Running Monocade, or waiting for the bus", f"{shares[1] / total:.1%}")
    print_row("Inside `time.sleep`, but awake", f"{1 - sum(shares) / total:.1%}")


def actions(bench):
    twin = bench.twin
    bench.table("Snake")
    console.open_game(bench, "Snake")
    with bench.measuring():
        bench.add("First step, removing the banner", [twin.press("up")[:1]])
    console.pause_and_resume(bench)
    with bench.measuring():
        bench.add("Countdown: ticks that draw", _drawing(moves.snake_step(twin)))
    _meals(bench)
    _ending(bench)
    for arena in ARENAS:
        for length in (5, None):
            _arena_steps(bench, arena, length)
    _two_players(bench)


def _drawing(turns):
    return each(turn for turn in turns if turn.drew)


def _meals(bench):
    twin = bench.twin
    twin.start("snake", speed=9)
    with bench.measuring():
        bench.add("Eating", [moves.eat(twin)[-1:] for _ in range(5)])
    with bench.measuring():
        timed = [moves.snake_step(twin, moves.towards_food(twin.game.match)) for _ in range(8)]
        bench.add("Step while an item's timer runs", [turns[-1:] for turns in timed])


def _ending(bench):
    twin = bench.twin
    play = twin.shell.play
    with bench.measuring():
        bench.add("Crash, saving a score", [twin.until(lambda: twin.game.state == LOST)[-1:]])
    with bench.measuring(loads=True):
        *ring, initials = twin.until(lambda: twin.shell.scene is not play)
        bench.add("Crash: ticks that draw its ring", _drawing(ring))
        bench.add("Screen change: initials (imports)", [[initials]])
    twin.wait(55)
    bench.presses("Initials: a letter", "up right down right up")
    bench.presses("Screen change: game over, saving initials", "a")
    twin.wait(55)
    bench.choice("Play again", "Play again", loads=True)


def _arena_steps(bench, arena, length):
    twin = bench.twin
    *_, path = _start_on_course(twin, length, _ARENA_STEPS, arena=arena, speed=9, goal="fill")
    where = f"{arena}, length {twin.game.match.snakes[0].length}"
    with bench.measuring():
        steps, meals, others = follow(twin, path)
        bench.add(f"Step: {where}", each(steps))
        if meals:
            bench.add(f"Eating: {where}", each(meals))
        if arena == "pocket" and length:
            bench.add("Ticks between steps, with presses", each(others))
    if not length:
        twin.press("b")
        bench.choice(f"Screen change: resume {where}", "Resume")


def _two_players(bench):
    twin = bench.twin
    twin.start("snake", players=2)
    twin.press("down2")
    moves.snake_step(twin, "up")
    with bench.measuring():
        steps = [moves.snake_step(twin, f"{one} {_MIRRORED[one]}")[-1:] for one in _CIRCLE * 2]
        bench.add("Step: two players", steps)
    assert twin.game.match.steps == 1 + len(steps)
