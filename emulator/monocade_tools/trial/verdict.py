"""Plays a game without a window, as `play` runs it, and gathers what is found on the way."""

import contextlib
import dataclasses
import os
import tempfile
import time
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
from monocade_tools.estimate import advice
from monocade_tools.estimate.survey import Estimate, Survey
from monocade_tools.source.bundle import whole_game
from monocade_tools.trial.trial import Trial

TICKS = 6_000
SURVEY_TICKS = 1_500
# A slow game is cut short, and a stuck one stopped, so that the whole command takes under 5 s.
SECONDS = 3.0
_SURVEY_SECONDS = 2.0  # The part of SECONDS that the estimate may take.
CALL_SECONDS = 1.25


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
    path = getattr(plan.game, "path", None)
    given = whole_game(path) if path else None
    if given:
        require_game(given)  # Now, while it has the name that the user gave it.
        game = CheckedGame(Path(os.path.abspath(given)), prints_findings=False)
        plan = dataclasses.replace(plan, game=game)
    began = time.monotonic()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        contextlib.chdir(folder),
        open(os.devnull, "w", encoding="utf-8") as nowhere,
        contextlib.redirect_stdout(nowhere),
        Watchdog(CALL_SECONDS) as watchdog,
    ):

        def must_stop(trial: Trial, seconds: float) -> bool:
            if watchdog.terminated:
                raise CommandError(f"stopped by SIGTERM after {trial.machine.ticks} ticks")
            return ticks is None and time.monotonic() > began + seconds

        first = Trial(plan, board)
        bundle = plan.game.bundle if isinstance(plan.game, CheckedGame) else None
        with Survey(first.machine, bundle) as survey:
            for _ in islice(first.play_on(), SURVEY_TICKS if ticks is None else ticks):
                survey.measure(first.tick)
                if must_stop(first, _SURVEY_SECONDS) or (ticks is None and survey.has_enough):
                    break
        estimate = survey.estimate()
        trial, length, cut_short = Trial(plan, board), TICKS if ticks is None else ticks, False
        for _ in trial.roam(length):
            if (cut_short := must_stop(trial, SECONDS)) or trial.machine.ticks >= length:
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
    return Verdict(sorted(findings), trial.machine.ticks, trial.games, cut_short, estimate)


def _file_as_given(file: Path, given: Path | None) -> Path:
    is_within = given and file.is_relative_to(os.path.abspath(given))
    return given / file.relative_to(os.path.abspath(given)) if given and is_within else file


def _as_given(problem: Problem, given: Path | None) -> Problem:
    if given is None:
        return problem
    file = _file_as_given(problem.file, given)
    message = problem.message.replace(os.path.abspath(given), str(given))
    return dataclasses.replace(problem, file=file, message=message)
