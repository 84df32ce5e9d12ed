"""What the board benchmark's sections share: one booted board, and the table of timings."""

from contextlib import contextmanager
from functools import cached_property
from statistics import mean

from monocade import TICK_MS
from monocade_tools.boards.files import load_board
from tests.rig.twin import Twin


def elapsed(turns):
    """Return the ms from the first tick until the last has been sent, at the game's pace."""
    now = shown = 0
    for tick, turn in enumerate(turns):
        start = max(now, tick * TICK_MS)
        now = start + turn.ms
        shown = max(shown, now, start + (turn.last_byte or 0) - turn.start)
    return shown


def each(turns):
    """Make every tick an action of its own."""
    return [[turn] for turn in turns]


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(title, *columns):
    print(f"\n### {title}\n")
    print_row(*columns)
    print_row("---", *["---:"] * (len(columns) - 1))


def format_ms(ms):
    return f"{ms:,.2f}" if ms < 10 else f"{ms:,.1f}" if ms < 100 else f"{ms:,.0f}"


class Bench:
    def __init__(self, build, switches):
        self.build = build
        self.switches = switches
        self.board = load_board(build.profiles[0])
        self.files = build.flashed()
        self._rows = []

    @cached_property
    def twin(self):
        return Twin(self.build, self.board, self.files)

    def table(self, title):
        print_heading(
            title,
            *("Action", "Times", "Mean ms", "Worst ms", "Worst tick ms"),
            *("Bus bytes", "Allocated bytes", "Free heap kB"),
        )

    @contextmanager
    def measuring(self, loads=False):
        """Print the rows that are added within. The first gets the allocation of them all.

        Counting it turns the collector off, which a board that `loads` code cannot afford.
        """
        ask = self.twin.device.ask
        if not loads:
            ask("start_counting()")
        yield
        allocated, free = ask("counted, free_heap()")
        memory = ("" if loads else f"{allocated:,}", f"{free / 1000:.1f}")
        for cells in self._rows:
            print_row(*cells, *memory)
            memory = ("", "")
        self._rows.clear()

    def add(self, name, actions):
        """Add a row for `actions`, each a list of the ticks that it took."""
        times = [elapsed(turns) for turns in actions]
        worst_tick = max(turn.ms for turns in actions for turn in turns)
        figures = map(format_ms, (mean(times), max(times), worst_tick))
        sent = mean(sum(turn.bus_bytes for turn in turns) for turns in actions)
        self._rows.append((name, len(actions), *figures, f"{sent:,.0f}"))

    def presses(self, name, buttons, loads=False):
        """Print a row for these presses, each timed until its effect is on the panel."""
        with self.measuring(loads):
            pressed = [self.twin.press(button) for button in buttons.split()]
            # A game loads in the tick after the press, behind a notice.
            self.add(name, [turns if loads and turns[1].drew else turns[:1] for turns in pressed])

    def choice(self, name, label, loads=False):
        """Print a row for choosing from the menu on show."""
        self.twin.select(label)
        self.presses(name, "a", loads)
