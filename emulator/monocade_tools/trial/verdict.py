"""Plays a game without a window, as `play` runs it, and gathers what is found on the way."""

import contextlib
import dataclasses
import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from monocade_boards.board import Board
from monocade_boards.pico import BOARD as PICO
from monocade_emulator.errors import CommandError
from monocade_emulator.machine.watchdog import Watchdog
from monocade_emulator.runs.live import Plan
from monocade_tools.check.checked_game import CheckedGame
from monocade_tools.check.findings import Problem
from monocade_tools.check.portability import require_game
from monocade_tools.check.probes.order import Order
from monocade_tools.estimate import advice
from monocade_tools.estimate.survey import Estimate, Survey
from monocade_tools.source.bundle import whole_game
from monocade_tools.trial import reorder
from monocade_tools.trial.trial import Trial

TICKS = 6_000
SURVEY_TICKS = 1_500
# A heavy game is cut short after so many steps of work, which check/probes/work.py defines.
STEPS = 3_000_000
_SURVEY_STEPS = 2_000_000  # The estimate has nearly always had enough before.
_STEPS_A_BOARD_MS = 2  # The least that is counted, as steps leave out work within built-ins.
# The last resort, for what no step counts, such as input(). It ends the command with an error.
STUCK_SECONDS = 120.0


@dataclass(frozen=True)
class Verdict:
    findings: list[Problem]
    ticks: int
    games: int
    cut_short: bool
    estimate: Estimate | None


def try_out(plan: Plan, board: Board = PICO, ticks: int | None = None) -> Verdict:
    """Play for `ticks`, or else for TICKS or STEPS, whichever is less.

    The game runs in an empty folder, since a board has none of the files around it.
    """
    path = getattr(plan.game, "path", None)
    given = whole_game(path) if path else None
    if given:
        require_game(given)  # Now, while it has the name that the user gave it.
        game = CheckedGame(Path(os.path.abspath(given)), prints_findings=False)
        plan = dataclasses.replace(plan, game=game)
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        contextlib.chdir(folder),
        open(os.devnull, "w", encoding="utf-8") as nowhere,
        contextlib.redirect_stdout(nowhere),
        Watchdog(STUCK_SECONDS) as watchdog,
    ):
        runs = _Runs(plan, board, ticks, watchdog)
        trial, cut_short = Trial(plan, board), False
        estimate = runs.survey(trial)
        if trial.work.stopped:
            findings = trial.findings
        else:
            trial = Trial(plan, board)
            findings, cut_short = runs.search(trial, estimate)
    _require_whole(watchdog, trial)
    if estimate and not trial.work.stopped:
        findings += advice.findings(estimate)
        lines = [(_file_as_given(file, given), n, share) for file, n, share in estimate.lines]
        estimate = dataclasses.replace(estimate, lines=lines)
    else:
        estimate = None
    findings = [_as_given(problem, given) for problem in findings]
    return Verdict(sorted(findings), trial.machine.ticks, trial.games, cut_short, estimate)


@dataclass(frozen=True)
class _Runs:
    """The runs of one game. Each imports it afresh, so only the latest can go on."""

    plan: Plan
    board: Board
    ticks: int | None
    watchdog: Watchdog

    def survey(self, trial: Trial) -> Estimate | None:
        game, ticks = self.plan.game, self.ticks
        bundle = game.bundle if isinstance(game, CheckedGame) else None
        with Survey(trial.machine, bundle) as survey:
            for _ in islice(trial.play_on(), SURVEY_TICKS if ticks is None else ticks):
                survey.measure(trial.tick)
                has_enough = survey.has_enough or trial.work.done > _SURVEY_STEPS
                if self._must_stop(trial) or (ticks is None and has_enough):
                    break
        return survey.estimate()

    def search(self, trial: Trial, estimate: Estimate | None) -> tuple[list[Problem], bool]:
        """Return the findings, and whether the game was too heavy for all its ticks."""
        least = (estimate.tick_ms + estimate.draw_ms) * _STEPS_A_BOARD_MS if estimate else 0
        moments, cut_short = [], False
        for moment in self._roam(trial):
            moments.append(moment)
            if self.ticks is None and max(trial.work.done, least * len(moments)) > STEPS:
                cut_short = len(moments) < TICKS
                break
        findings = trial.findings
        if self._must_stop(trial):
            return findings, False
        places = {found.place for found in findings}
        orders = reorder.findings(trial.order, moments, self._roam_again)
        return findings + [found for found in orders if found.place not in places], cut_short

    def _roam(self, trial: Trial) -> Iterator[object]:
        """Yield how the game stands after each tick."""
        length = TICKS if self.ticks is None else self.ticks
        for _ in trial.roam(length):
            if self._must_stop(trial) or trial.machine.ticks >= length:
                return
            trial.tick()
            yield trial.moment()

    def _roam_again(self, order: Order) -> Iterator[object]:
        return self._roam(Trial(self.plan, self.board, order))

    def _must_stop(self, trial: Trial) -> bool:
        _require_whole(self.watchdog, trial)
        return trial.work.stopped is not None


def _require_whole(watchdog: Watchdog, trial: Trial) -> None:
    """Raise CommandError if a run was cut off, as it must never pass for a result."""
    if watchdog.terminated:
        raise CommandError(f"stopped by SIGTERM after {trial.machine.ticks} ticks")
    if watchdog.stopped_at:
        raise CommandError(
            f"{watchdog.stopped_at}: the game has not returned in {STUCK_SECONDS:g} seconds, "
            "so it could not be checked"
        )


def _file_as_given(file: Path, given: Path | None) -> Path:
    is_within = given and file.is_relative_to(os.path.abspath(given))
    return given / file.relative_to(os.path.abspath(given)) if given and is_within else file


def _as_given(problem: Problem, given: Path | None) -> Problem:
    if given is None:
        return problem
    file = _file_as_given(problem.file, given)
    message = problem.message.replace(os.path.abspath(given), str(given))
    return dataclasses.replace(problem, file=file, message=message)
