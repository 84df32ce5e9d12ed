"""Plays a game without a window, as `play` runs it, and gathers what is found on the way."""

import contextlib
import dataclasses
import inspect
import os
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from monocade.game import Game, check_choices
from monocade.options import OptionError
from monocade.rng import Random
from monocade_boards.board import Board
from monocade_boards.pico import BOARD as PICO
from monocade_emulator.errors import CommandError
from monocade_emulator.machine.crashes import Crash
from monocade_emulator.machine.watchdog import Watchdog
from monocade_emulator.replay.session import Choices
from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.run import Outputs
from monocade_emulator.virtual.board_facts import buttons_of
from monocade_tools.check import runtime
from monocade_tools.check.findings import Harm, Problem
from monocade_tools.check.portability import require_game
from monocade_tools.check.probes import stack
from monocade_tools.estimate import advice
from monocade_tools.source.bundle import MAIN, whole_game
from monocade_tools.trial.monkey import Monkey
from monocade_tools.trial.survey import Estimate, survey

TICKS = 6_000
# A slow game is cut short, and a stuck one stopped, so that the whole command takes under 5 s.
SECONDS = 3.0
_SURVEY_SECONDS = 2.0  # The part of SECONDS that the estimate may take.
_CALL_SECONDS = 1.25
_UNTOUCHED_TICKS = 50  # The first game starts with no presses.
_SHORTEST_ROUND = 150
_PAUSE_TICKS = 250  # Between two pauses, on average.
_MOST_CRASHES = 10


@dataclass(frozen=True)
class Verdict:
    findings: list[Problem]
    ticks: int
    games: int
    cut_short: bool
    estimate: Estimate | None


def try_out(plan: Plan, board: Board = PICO, ticks: int | None = None) -> Verdict:
    """Play for `ticks`, or else for TICKS or SECONDS, whichever is less.

    The game runs in an empty folder, since a board has none of the files around it.
    """
    given = whole_game(plan.game) if isinstance(plan.game, Path) else None
    if given:
        require_game(given)  # Now, while it has the name that the user gave it.
        plan = dataclasses.replace(plan, game=Path(os.path.abspath(given)))
    late = time.monotonic() + _SURVEY_SECONDS
    deadline = time.monotonic() + SECONDS if ticks is None else None
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        contextlib.chdir(folder),
        open(os.devnull, "w", encoding="utf-8") as nowhere,
        contextlib.redirect_stdout(nowhere),
        Watchdog(_CALL_SECONDS) as watchdog,
    ):
        estimate = survey(
            plan,
            board,
            ticks,
            lambda: watchdog.terminated or bool(deadline and time.monotonic() > late),
        )
        ticks = TICKS if ticks is None else ticks
        trial = Trial(plan, board, ticks)
        machine = trial.run.machine
        cut_short = False
        for _ in trial.steps():
            if watchdog.terminated:
                raise CommandError(f"stopped by SIGTERM after {machine.ticks} ticks")
            cut_short = deadline is not None and time.monotonic() > deadline
            if cut_short or machine.ticks >= ticks:
                break
            trial.tick()
    findings = trial.findings
    if estimate and not any(found.message.startswith("EndlessLoop") for found in findings):
        findings += advice.findings(estimate)
        lines = [(_file_as_given(file, given), n, share) for file, n, share in estimate.lines]
        estimate = dataclasses.replace(estimate, lines=lines)
    else:
        estimate = None
    findings = [_as_given(problem, given) for problem in findings]
    return Verdict(sorted(findings), machine.ticks, trial.games, cut_short, estimate)


def _file_as_given(file: Path, given: Path | None) -> Path:
    is_within = given and file.is_relative_to(os.path.abspath(given))
    return given / file.relative_to(os.path.abspath(given)) if given and is_within else file


def _as_given(problem: Problem, given: Path | None) -> Problem:
    if given is None:
        return problem
    file = _file_as_given(problem.file, given)
    message = problem.message.replace(os.path.abspath(given), str(given))
    return dataclasses.replace(problem, file=file, message=message)


class Trial:
    """`steps` sets up each tick in turn, and `tick` runs it."""

    def __init__(self, plan: Plan, board: Board, ticks: int) -> None:
        self._plan = plan
        self._ticks = ticks
        self._random = Random(plan.seed)
        self._crashes: dict[tuple[Path, int], Problem] = {}
        self._crash_count = 0
        self._touched = bool(plan.script and plan.script.buttons)
        self.games = 1
        quiet = dataclasses.replace(plan, keeps_crashes=False, prints_findings=False)
        self.run = Live(quiet, Outputs(), board)
        self._machine = self.run.machine
        self._console = self._machine.shell
        self._monkey = Monkey(self._machine, self._random)
        self._has_second_pad = "up2" in buttons_of(board)
        self._note_crash()

    @property
    def findings(self) -> list[Problem]:
        """A crash is left out where a finding that explains it stands on its line."""
        found = self.run.findings
        if any(crash.message.startswith("RecursionError") for crash in self._crashes.values()):
            found = [problem for problem in found if not problem.message.endswith(stack.CURE)]
        failing = {(problem.file, problem.line) for problem in found if problem.fails_on_board}
        return found + [crash for place, crash in self._crashes.items() if place not in failing]

    def tick(self) -> None:
        self.run.tick()
        self._note_crash()

    def steps(self) -> Iterator[None]:
        play = self._console.play
        if play is None:
            return
        if self._plan.script:
            while not self._crash_count:
                yield
            return
        name, first = play.session.name, dict(play.session.game.choices)
        rounds = [first] if self._plan.options else _rounds(play.kind, first)
        length = max(self._ticks // (len(rounds) + 2), _SHORTEST_ROUND)
        yield from [None] * _UNTOUCHED_TICKS
        yield from self._play(2 * length)
        while self._crash_count < _MOST_CRASHES:
            self.games += 1
            self._start(name, rounds[(self.games - 1) % len(rounds)])
            yield
            yield from self._play(length)

    def _play(self, ticks: int) -> Iterator[None]:
        """Play one game until it ends, or for so many ticks."""
        self._touched = True
        end = self._machine.ticks + ticks
        while (play := self._console.play) and self._machine.ticks < end:
            if not self._machine.covered:
                if play.session.ended or self._random.below(_PAUSE_TICKS):
                    self._monkey.act(self._has_second_pad and play.session.game.two_pads)
                else:
                    with self._machine.guarded():
                        self._console.pause()
                yield
                continue
            self._monkey.let_go()
            yield
            if self._console.play is play and play.session.ended:
                with self._machine.guarded():
                    play.pause()  # Skip the initials, to reach the game-over menu.
                yield
            if self._console.play is play and not self._leave_menu():
                return
            yield
        self._monkey.let_go()

    def _leave_menu(self) -> bool:
        """Take one way back into the game, or return False for a new one."""
        play = self._console.play
        assert play is not None
        game = play.session.game
        action = self._random.choice(("", *game.console.actions))
        if play.session.ended and not action:
            return False
        with self._machine.guarded():
            saved = game.save() if not play.session.ended and play.save() else None
            if saved is not None and not action and self._random.below(2):
                self._start(play.session.name, game.choices, saved)
            else:
                play.resume(action)
        return True

    def _start(self, name: str, choices: Choices, saved: bytes | None = None) -> None:
        with self._machine.guarded():
            check_choices(self._machine.library.load(name), choices)
            self._console.start(name, choices, self._random.word(), saved)

    def _note_crash(self) -> None:
        crash, self.run.error = self.run.error, None
        if crash is None:
            return
        self._crash_count += 1
        file = Path(crash.file or self._built_in_file())
        file, line = file / MAIN if file.is_dir() else file, crash.line or 1
        self._crashes.setdefault((file, line), Problem(file, line, *self._judge(crash)))

    def _judge(self, crash: Crash) -> tuple[str, Harm]:
        if crash.cause and runtime.is_desktop_lack(crash.cause):
            return (
                f"the desktop cannot run this, so it cannot check what follows: {crash.error}",
                Harm.DIFFERS,
            )
        return crash.error, Harm.CRASHES_IN_PLAY if self._touched else Harm.FAILS

    def _built_in_file(self) -> str:
        return inspect.getfile(self._machine.library.load(str(self._plan.game)))


def _rounds(kind: type[Game], defaults: Choices) -> list[Choices]:
    """Return few sets of choices that have every value between them, the defaults first."""
    rounds = [defaults]
    untried = {o.name: [value for value in o.values if value != o.default] for o in kind.options}
    while any(untried.values()):
        choices = defaults
        for name, values in untried.items():
            if values and (fits := _fits(kind, choices | {name: values[-1]})):
                choices = choices | {name: values.pop()}
            elif values and choices is defaults and not fits:
                values.pop()
        if choices is not defaults:
            rounds.append(choices)
    return rounds


def _fits(kind: type[Game], choices: Choices) -> bool:
    try:
        check_choices(kind, choices)
    except OptionError:
        return False
    except (Exception, SystemExit):  # Starting the game shows it as a crash, with its line.
        return True
    return True
