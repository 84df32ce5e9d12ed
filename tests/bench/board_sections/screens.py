"""How long a player waits: for the launcher, for a game, and for every other change of screen."""

from pathlib import Path

from monocade.storage.log import CAPACITY, Saves
from monocade.storage.records import ERASED
from monocade.storage.scores import ScoreBook
from monocade_emulator.machine.machine import Machine
from tests.bench.board_sections.bench import elapsed, format_ms, print_heading, print_row
from tests.rig.device import PROBE_BYTES, Device, with_heap
from tests.rig.tour import Tour
from tests.rig.twin import Twin

_FAULTY = Path(__file__).parents[2] / "device/games/faulty.py"
_WAITS = {
    ("Launcher", "Cards"): "Opening",
    ("OptionList", "Play"): "Starting",
    ("Cards", "Play"): "Starting",
    ("Replace", "Play"): "Continuing",
    ("GameOver", "Play"): "Playing again:",
}


def _log(tables):
    """Return a storage that has been filled by scores for so many tables."""
    storage = bytearray(ERASED * CAPACITY)
    saves = Saves(storage)
    score = 0
    while True:
        score += 1
        ScoreBook(saves).enter("snake", (f"table {score % tables}", 5), False, score, "speed 5")
        saves.flush()
        if saves.problem:
            return storage


def start_up(bench):
    """Boots the drive exactly as it was flashed."""
    print_heading(
        "Start-up, in ms from the start of code.py",
        *("Saves", "Launcher on the panel", "Answering buttons"),
    )
    for name, nvm in (
        ("None", None),
        ("A full log, of 20 score tables", _log(20)),
        ("A full log, with nothing outdated", _log(CAPACITY)),
    ):
        emulator = Machine(bench.board)
        emulator.tick()
        device = Device(bench.build, bench.board, bench.files, nvm)
        chip = device.chip
        while device.picture != emulator.picture():
            assert not device.turns, "the launcher never appeared"
            chip.run(1)
        shown = device.panel.last_byte_ms
        if not device.turns:
            device.turn()
        moments = (shown, device.turns[0].end)
        print_row(name, *[format_ms(ms - chip.usb_started_ms) for ms in moments])


def _campaign(twin):
    """Return the ms to start Snake's campaign, and to continue a quick game."""
    tour = Tour(twin)
    tour.snake(whole=False)
    for mode in ("Campaign", "Continue"):
        tour.choose("Snake")
        tour.choose(mode)
        tour.change("b")
        tour.restart()  # So that no unfinished game is left for the next tour.
        tour.change("b")
        tour.choose("Quit")
    return map(elapsed, tour.changes["Cards", "Play", "Snake"])


def _tour(twin):
    """Return the worst ms of each of the long waits, and of each other change of screen."""
    twin.wait(60)
    tour = Tour(twin)
    tour.snake()
    tour.mines()
    for title in ("Snake", "Minesweeper"):
        tour.pages(title)
    tour.settings()
    campaign, continued = _campaign(twin)
    tour.open("Faulty")
    tour.new_game()
    with twin.crashing():
        tour.change("a")
    twin.wait(31)
    tour.change("a")
    # The board goes on to print the traceback, while the page ignores the buttons.
    [[crash]] = tour.changes.pop(("Play", "Message", "Faulty"))
    waits = {
        "Starting Snake's campaign": campaign,
        "Continuing Snake": continued,
        "A crash page": crash.last_byte - crash.start,
        "A crash page and its traceback": crash.ms,
    }
    others = {}
    for (before, after, title), changes in tour.changes.items():
        worst = max(map(elapsed, changes))
        if (before, after) not in _WAITS:
            name = f"{before} to {after}"
            others[name] = max(worst, others.get(name, 0))
        elif title != "Faulty":
            waits[f"{_WAITS[before, after]} {title}"] = worst
    return waits | {"Any other change of screen": max(others.values())}, others


def changes(bench):
    """A board that has seen every name loads code more slowly, so the second tour is slower."""
    files = bench.build.flashed("--game", _FAULTY)
    new, used = (Twin(bench.build, bench.board, files, [_FAULTY], nvm) for nvm in (None, _log(20)))
    small = Twin(bench.build, bench.board, with_heap(files, 140_000 + PROBE_BYTES), [_FAULTY])
    tours = (_tour(new), _tour(new), _tour(used), _tour(small))
    columns = ("After power-on", "After every game and menu", "With a full log", "With 140 kB")
    titles = ("Waits, in ms", "The other changes of screen, in ms")
    for title, *times in zip(titles, *tours, strict=True):
        print_heading(title, "", *columns)
        for name in sorted(set().union(*times)):
            print_row(name, *[format_ms(ms[name]) if name in ms else "" for ms in times])
