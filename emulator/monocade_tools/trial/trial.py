"""A game that is played unseen, and the two ways of playing it."""

import copy
import dataclasses
import inspect
import random
from collections.abc import Iterator
from pathlib import Path

from monocade.game import Game, cartridge_of, check_choices
from monocade.input import DOWN, RIGHT
from monocade.options import OptionError
from monocade.rng import Random
from monocade_boards.board import Board
from monocade_emulator.machine.crashes import Crash, crash_of
from monocade_emulator.replay.session import Choices
from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.run import Outputs
from monocade_tools.check import runtime
from monocade_tools.check.checked_game import CheckedGame
from monocade_tools.check.findings import Harm, Problem
from monocade_tools.check.probes import stack
from monocade_tools.check.probes.digests import Digests
from monocade_tools.check.probes.order import Order
from monocade_tools.check.probes.sites import Shared
from monocade_tools.check.probes.work import Work
from monocade_tools.source.bundle import MAIN
from monocade_tools.trial.gamer import Gamer
from monocade_tools.trial.monkey import Monkey

_UNTOUCHED_TICKS = 50  # The first game starts with no presses.
_SHORTEST_ROUND = 150
_PAUSE_TICKS = 250  # Between two pauses, on average.
_MOST_CRASHES = 10
CALL_STEPS = 1_000_000  # A call that takes more is taken for an endless loop.
_STEPS_A_DIGEST = 3
_WHOLE_STATE_TICKS = 50  # It is slow to sum up, so other moments have only what shows.


class Trial:
    """`roam` or `play_on` sets up each tick in turn, and `tick` runs it."""

    def __init__(self, plan: Plan, board: Board, order: Order | None = None) -> None:
        self._plan = plan
        self.work, self.order = Work(CALL_STEPS), order or Order()
        if isinstance(plan.game, CheckedGame):
            plan.game.shared = Shared(self.work, self.order)
        random.seed(plan.seed)  # A game should not use it, but may.
        self._random = Random(plan.seed)
        self._crashes: dict[tuple[Path, int], Problem] = {}
        self._crash_count = 0
        self._is_stuck = False
        self._was_covered: bool | None = None  # At the last moment.
        self._touched = bool(plan.script and plan.script.buttons)
        self.games = 1
        script = copy.deepcopy(plan.script)  # It keeps its place, and the plan may be played again.
        plan = dataclasses.replace(plan, script=script, keeps_crashes=False)
        self._run = Live(plan, Outputs(), board)
        self.machine = self._run.machine
        self._shell = self.machine.shell
        self._monkey = Monkey(self.machine, self._random, board)
        self._gamer = Gamer(self.machine, self._random, board)
        self._choices = dict(self.machine.game.choices) if self.machine.game else {}
        self._note_crash()

    @property
    def findings(self) -> list[Problem]:
        """A crash is left out where a finding that explains it stands on its line."""
        found = self._plan.game.findings if isinstance(self._plan.game, CheckedGame) else []
        if any(crash.message.startswith("RecursionError") for crash in self._crashes.values()):
            found = [problem for problem in found if not problem.message.endswith(stack.CURE)]
        failing = {problem.place for problem in found if problem.fails_on_board}
        return found + [crash for place, crash in self._crashes.items() if place not in failing]

    def tick(self) -> None:
        self.work.begin()
        self._run.tick()
        self._note_crash()
        self.work.begin()

    def moment(self) -> object:
        """Return what must be the same after this tick, in whatever order dicts and sets go."""
        machine, game = self.machine, self.machine.game
        if not self.order.met:
            return None
        shown = hash(machine.picture()), machine.hardware.tone, self._crash_count
        if game is None:
            return shown
        digests = Digests()
        is_whole = machine.ticks % _WHOLE_STATE_TICKS == 1 or machine.covered != self._was_covered
        self._was_covered = machine.covered
        parts = game if is_whole else (game.score, game.state, getattr(game.random, "__dict__", 0))
        state = digests.of(parts)
        self.work.done += _STEPS_A_DIGEST * len(digests)
        return shown, state

    def play_on(self) -> Iterator[None]:
        """Play with the chosen options and as few menus as can be, until the game crashes."""
        while play := self._shell.play:
            if self._plan.script:
                pass
            elif play.session.ended:
                self._start(play.session.name, dict(self._choices))
            elif self.machine.covered:
                with self.machine.guarded():
                    play.resume()
            else:
                self._gamer.act()
            yield

    def roam(self, ticks: int) -> Iterator[None]:
        """Reach all that so many ticks allow: every mode and value, the menus, and saving."""
        play = self._shell.play
        if play is None:
            return
        if self._plan.script:
            while not self._crash_count:
                yield
            return
        name, first = play.session.name, self._choices
        rounds = [first] if self._plan.options else _rounds(play.kind, first)
        end = self.machine.ticks + ticks
        yield from [None] * _UNTOUCHED_TICKS
        yield from self._play(2 * max(ticks // (len(rounds) + 2), _SHORTEST_ROUND))
        if cartridge_of(play.kind).setup or cartridge_of(play.kind).controls:
            crashes = self._crash_count
            for _ in self._browse(name, rounds):
                yield
                if self._crash_count > crashes:  # The game has been unloaded.
                    break
        length = max((end - self.machine.ticks) // len(rounds), _SHORTEST_ROUND)
        while self._crash_count < _MOST_CRASHES:
            self.games += 1
            self._start(name, rounds[(self.games - 1) % len(rounds)])
            yield
            yield from self._play(length)

    def _play(self, ticks: int) -> Iterator[None]:
        """Play one game until it ends, or for so many ticks."""
        self._touched = True
        end = self.machine.ticks + ticks
        while (play := self._shell.play) and self.machine.ticks < end:
            if not self.machine.covered:
                if play.session.ended or self._random.below(_PAUSE_TICKS):
                    self._monkey.act()
                else:
                    with self.machine.guarded():
                        self._shell.pause()
                yield
                continue
            self._monkey.let_go()
            yield
            if self._shell.play is play and play.session.ended:
                with self.machine.guarded():
                    play.pause()  # Skip the initials, to reach the game-over menu.
                yield
            if self._shell.play is play and not self._leave_menu():
                return
            yield
        self._monkey.let_go()

    def _browse(self, name: str, rounds: list[Choices]) -> Iterator[None]:
        """Show the Controls page, add the modes to `rounds`, and change each row of the setup."""
        shell = self._shell
        if play := shell.play:
            game = play.session.game
            with self.machine.guarded():
                shell.go("help", play.kind, game.choices, game.console, game, shell.home)
            yield
        shell.open(name)
        yield
        if not (picks := getattr(shell.scene, "picks", None)):
            return
        for mode in () if self._plan.options else picks.setup.modes:
            with self.machine.guarded():
                choices = picks.choices_for(mode)
                if choices not in rounds and _fits(picks.kind, choices):
                    rounds.insert(1, choices)
        for choices in rounds:
            with self.machine.guarded():
                shell.go("help", picks.kind, choices, picks.console(), None, shell.home)
            yield
        for page in ["cards"] * bool(picks.setup.modes) + ["option_list"]:
            with self.machine.guarded():
                shell.go(page, picks)
            for button in (DOWN, RIGHT) * len(getattr(shell.scene, "rows", ())):
                for down in (True, False):
                    self.machine.set_button(button, down)
                    yield

    def _leave_menu(self) -> bool:
        """Take one way back into the game, or return False for a new one."""
        play = self._shell.play
        assert play is not None
        game = play.session.game
        action = self._random.choice(("", *game.console.actions))
        if play.session.ended and not action:
            return False
        with self.machine.guarded():
            saved = game.save() if not play.session.ended and play.save() else None
            if saved is not None and not action and self._random.below(2):
                play.keeping.drop()
                self._start(play.session.name, game.choices, saved)
            else:
                play.resume(action)
        return True

    def _start(self, name: str, choices: Choices, saved: bytes | None = None) -> None:
        with self.machine.guarded():
            check_choices(self.machine.library.load(name), choices)
            self._shell.start(name, choices, self._random.word(), saved)

    def _note_crash(self) -> None:
        crash = self._run.take_error()
        if crash is None and self.work.stopped and not self._is_stuck:  # The game has caught it.
            crash = crash_of(self.work.stopped, self.machine.library)
        self._is_stuck = self.work.stopped is not None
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
        return inspect.getfile(self.machine.library.load(str(self._plan.game)))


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
