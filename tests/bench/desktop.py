"""Times the emulator, and each command on a small and a ten times larger input.

python -m tests.bench.desktop
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, chdir
from pathlib import Path

import psutil

from monocade.shell.shell import SLEEP_TICKS
from monocade_emulator.window.transport import Transport
from tests.bench.worlds import WORLDS
from tests.emulator.support import live, random_keys
from tests.emulator.window import desktop

HOUR = 360_000
WATCHED_SECONDS = 10
BOOT_OUT = "Adafruit CircuitPython 10.2.1 on 2026-01-01; Pico\nBoard ID:raspberry_pi_pico\n"
# Snake pauses when the panel falls asleep.
KEEP_GOING = " ".join(f"{tick}:up" for tick in range(1, HOUR, SLEEP_TICKS // 2))
LONG_GAMES = {
    "Snake": ("snake", {"walls": "wrap"}, KEEP_GOING),
    "Snake's perfect pilot, wide arena": ("snake", {"pilot": "perfect", "arena": "wide"}, ""),
    "Minesweeper, expert": (
        "mines",
        {"level": "expert"},
        "1:a " + random_keys(0, HOUR, "up down left right", gap=50),
    ),
}


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def table(*headings):
    print()
    row(*headings)
    row(*["---"] * len(headings))


def seconds(line, *more, before=lambda: None, excuse=None):
    """Return the best of three wall times of a whole command, Python's start-up included.

    It must succeed, or fail with the words of `excuse` in its output.
    """
    command = [sys.executable, "-m", "monocade_tools", *line.split(), *more]
    times = []
    for _ in range(3):
        before()
        start = time.perf_counter()
        done = subprocess.run(command, check=False, capture_output=True, text=True)
        times.append(time.perf_counter() - start)
        output = done.stdout + done.stderr
        assert not done.returncode or (excuse and excuse in output), output
    return min(times)


def headless():
    took = seconds("play snake --set walls=wrap --headless --ticks 100000 --keys", KEEP_GOING)
    row("Headless Snake, through the virtual bus", f"{1000 / took:.0f}x real time")


def rewinding():
    # A fresh process each, or one game would reuse the memory of the last.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for title, figures in zip(LONG_GAMES, pool.map(rewind_late, LONG_GAMES), strict=True):
            row(f"A rewind step an hour into {title}", figures)


def rewind_late(title):
    game, options, keys = LONG_GAMES[title]
    run = live(game, keys, **options)
    transport = Transport(run, run.tick)
    memory = [psutil.Process().memory_info().rss]
    for _ in range(2):
        transport.advance(HOUR // 2)
        memory.append(psutil.Process().memory_info().rss)
    assert run.session.ticks == HOUR, f"{title} ended early"
    transport.start_rewind()
    steps = []
    for _ in range(100):
        start = time.perf_counter()
        transport.advance(3)
        steps.append(1000 * (time.perf_counter() - start))
    assert run.session.ticks < HOUR - 500
    half, whole = ((rss - memory[0]) / 1e6 for rss in memory[1:])
    return (
        f"mean {statistics.mean(steps):.1f} ms, worst {max(steps):.1f} ms; "
        f"memory +{half:.0f} MB at 30 minutes, +{whole:.0f} MB at 60"
    )


def window():
    if desktop.MISSING:
        row("The window", "not measured: needs " + " and ".join(desktop.MISSING))
        return
    seconds("new pong.py", before=lambda: Path("pong.py").unlink(missing_ok=True))
    # A paddle that never misses keeps the game going.
    Path("rally.py").write_text(Path("pong.py").read_text().replace("abs(off) <=", "0 <="))
    with desktop.display() as name:
        os.environ.update(DISPLAY=name, XDG_DATA_HOME=os.getcwd(), XDG_CONFIG_HOME=os.getcwd())
        brief = seconds("play --ticks 1")
        row("The window opens, shows a frame and closes", f"{brief:.2f} s")
        for title, line in (
            ("Snake", "play snake --set pilot=perfect"),
            ("the template, at 33 frames a second", "play rally.py"),
        ):
            share, ticks, took = watch(name, line)
            row(f"The window's share of a core in {title}", f"{100 * share:.1f}%")
        row("The window's pace", f"{ticks} ticks in {took:.2f} s")


def watch(display, line):
    """Return the share of a core used, and the ticks run between two keys and their seconds."""
    with ExitStack() as stack:
        app = desktop.App(stack, display, Path.cwd(), [*line.split(), "--record", "watched"])
        app.focus()
        process = psutil.Process(app.process.pid)
        marks = []
        for pause in (1, WATCHED_SECONDS):
            time.sleep(pause)
            app.xdotool("key Right")
            marks.append((time.perf_counter(), sum(process.cpu_times()[:2])))
        time.sleep(0.2)
        app.close()
    lines = Path("watched").read_text().splitlines()
    first, last = (int(line.split()[0]) for line in lines if "+right" in line)
    took = marks[1][0] - marks[0][0]
    return (marks[1][1] - marks[0][1]) / took, last - first, took


def blank_drive():
    shutil.rmtree("drive", ignore_errors=True)
    Path("drive").mkdir()
    Path("drive/boot_out.txt").write_text(BOOT_OUT)


def own_games(count):
    seconds("new game0.py", before=lambda: Path("game0.py").unlink(missing_ok=True))
    for number in range(1, count):
        shutil.copy("game0.py", f"game{number}.py")
    return " ".join(f"--game game{number}.py" for number in range(count))


def commands():
    pilot = "play snake --set pilot=perfect --headless --ticks"
    mines = "play mines --set level=expert --headless --ticks"

    campaign = "play snake --set arena=campaign --headless --ticks"

    def steering(ticks):
        return random_keys(1, ticks, "up down left right a", gap=20)

    def moves(ticks):
        return "1:a " + random_keys(1, ticks, "up down left right b", gap=20)

    cases = (
        ("`play snake --record`", "ticks", 6000, lambda n: seconds(f"{pilot} {n} --record s{n}")),
        ("`replay` of that", "ticks", 6000, lambda n: seconds(f"replay s{n} --headless")),
        (
            "`play mines --keys --record`",
            "ticks",
            6000,
            lambda n: seconds(f"{mines} {n} --record m{n} --keys", moves(n)),
        ),
        ("`replay` of that", "ticks", 6000, lambda n: seconds(f"replay m{n} --headless")),
        ("`play snake --gif`", "ticks", 6000, lambda n: seconds(f"{pilot} {n} --gif g.gif")),
        (
            "`play --screenshot`",
            "for `--scale`",
            3,
            lambda n: seconds(f"{pilot} 1 --screenshot s.png --scale {n}"),
        ),
        ("The campaign", "ticks", 6000, lambda n: seconds(f"{campaign} {n} --keys", steering(n))),
        ("`autoplay snake`", "games", 1, lambda n: seconds(f"autoplay snake --seed 1 --games {n}")),
        (
            "`autoplay mines`",
            "games",
            10,
            lambda n: seconds(f"autoplay mines --seed 1 --games {n}"),
        ),
        (
            "`flash` to a blank folder",
            "added games",
            1,
            lambda n: seconds(f"flash drive {own_games(n)}", before=blank_drive),
        ),
    )
    table("Command", "Input", "Small", "Ten times larger")
    for title, unit, small, measure in cases:
        times = [f"{measure(size):.2f} s" for size in (small, 10 * small)]
        row(title, f"{small:,} and {10 * small:,} {unit}", *times)
    row("`boards`", "none", f"{seconds('boards'):.2f} s", "")
    took = seconds("new a.py", before=lambda: Path("a.py").unlink(missing_ok=True))
    row("`new`", "none", f"{took:.2f} s", "")


def large_games():
    table(
        "Game",
        "`play`, 6,000 ticks",
        "The window opens",
        "Its share of a core",
        "`check`",
        "`flash`",
    )
    with ExitStack() as stack:
        display = None if desktop.MISSING else stack.enter_context(desktop.display())
        os.environ.update(DISPLAY=display or "", XDG_DATA_HOME=os.getcwd())
        for title, (unit, make, small) in WORLDS.items():
            for size in (small, 10 * small):
                path = make(".", size)
                shown = ["not measured"] * 2
                if display:
                    share = watch(display, f"play {path}")[0]
                    shown = [f"{seconds(f'play {path} --ticks 1'):.2f} s", f"{100 * share:.1f}%"]
                played = seconds(f"play {path} --headless --ticks 6000")
                checked = seconds(f"check {path}", excuse="of its speed")
                flashed = seconds(f"flash drive --game {path}", before=blank_drive)
                rest = (f"{checked:.2f} s", f"{flashed:.2f} s")
                row(f"{title}, {size} {unit}", f"{played:.2f} s", *shown, *rest)


def main():
    print("A command's time is the best of three, and includes starting Python.")
    print("The window runs on Xvfb, without a GPU or an audio device.")
    sys.path[0] = os.path.abspath(sys.path[0])  # Workers import this module from another folder.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        table("Figure", "Measured")
        headless()
        window()
        rewinding()
        commands()
        large_games()


if __name__ == "__main__":
    main()
