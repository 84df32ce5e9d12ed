"""Plays a game as `monocade check` does for its estimate, and again on the simulated chip.

Both sides play the same ticks with the same presses, and the chip runs on its own clock.
"""

from collections import Counter
from contextlib import redirect_stdout
from io import StringIO
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from monocade.rng import Random
from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.run import Outputs
from monocade_tools.boards.files import load_board
from monocade_tools.check.checked_game import CheckedGame
from monocade_tools.estimate import heap
from monocade_tools.estimate.survey import Survey
from monocade_tools.source.bundle import name_of
from monocade_tools.trial.gamer import Gamer
from tests.bench.calibration import chip

LOOP, TICK, DRAW, SEND, SLEEP = range(5)  # What follows each mark.
_TICKS = 1_500
_RELEASE = 0x80
_SCRIPT_BYTES = 3_500  # What the script takes of the heap, which a game does not have to share.
_SCRIPT = """
def script(loop):
    shell, panel = loop.shell, loop.panel
    tick, draw, present, sleep = shell.tick, shell.draw, panel.present, loop.host.sleep
    at = 0

    def ticked():
        nonlocal at
        if at < end:
            while edge := EDGES[at]:
                (shell.keys.release if edge & 0x80 else shell.keys.press)(edge & 0x7F)
                at += 1
            at += 1
            mark(1)
            tick()
            mark(0)

    def drawn(screen):
        mark(2)
        draw(screen)
        mark(0)

    def sent(shell, drawn):
        mark(3)
        shown = present(shell, drawn)
        mark(0)
        return shown

    def slept(seconds):
        mark(4)
        sleep(seconds)
        mark(0)

    shell.leave()
    shell.library.release_game()
    room, end = free(), len(EDGES)
    shell.start(NAME, CHOICES, 0)
    loop.turn()
    game = shell.play.session.game
    shell.tick, shell.draw, panel.present, loop.host.sleep = ticked, drawn, sent, slept
    while at < end:
        loop.turn()
    say(game.score, room - free(), room_at_start - room - script_size)
"""


class Case(NamedTuple):
    path: Path
    options: tuple[tuple[str, str], ...] = ()
    board: str = "pico"

    def __str__(self):
        board = [self.board] * (self.board != "pico")
        return ", ".join([name_of(self.path), *dict(self.options).values(), *board])


class Played(NamedTuple):
    choices: dict
    edges: bytes  # Each tick's presses and releases, and then a 0.
    score: int


class Timed(NamedTuple):
    marks: list[chip.Mark]
    held: int  # Bytes of the heap, at the end.
    console: int  # The bytes that the console takes without a game.

    def spent(self, field):
        """Return the "ns" or the "misses" after each kind of mark."""
        totals = Counter()
        for mark, following in pairwise(self.marks):
            totals[mark.number] += getattr(following, field) - getattr(mark, field)
        return totals

    def times(self, number):
        return [mark.ns for mark in self.marks if mark.number == number]


def on_desktop(case, ticks=None, after_tick=None):
    """Return the estimate for one game, up to its end at most, and how it was played.

    Without `ticks`, it plays for as long as `check` would. `after_tick` is given the meter.
    """
    own, board = CheckedGame(case.path, prints_findings=False), load_board(case.board)
    run = Live(Plan(own, dict(case.options)), Outputs(), board)
    machine, edges = run.machine, bytearray()
    gamer, set_button = Gamer(machine, Random(0), board), machine.set_button

    def noting(button, down):
        edges.append(button | _RELEASE * (not down))
        set_button(button, down)

    machine.set_button = noting
    with redirect_stdout(StringIO()), Survey(machine, own.bundle) as survey:
        survey.measure(run.tick)
        while machine.ticks < (ticks or _TICKS) and not machine.shell.play.session.ended:
            if survey.has_enough and not ticks:
                break
            gamer.act()
            edges.append(0)
            survey.measure(run.tick)
            if after_tick:
                after_tick(survey.meter)
    return survey.estimate(), Played(machine.game.choices, bytes(edges), machine.game.score)


def on_chip(case, played):
    settings = {"NAME": name_of(case.path), "CHOICES": played.choices, "EDGES": played.edges}
    free = heap.PICO + _SCRIPT_BYTES
    [(score, *sizes)], marks = chip.run(_SCRIPT, settings, [case.path], case.board, free)
    assert score == played.score, f"{case} played differently on the chip"
    return Timed(marks, *sizes)
