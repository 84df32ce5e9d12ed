"""A run that is played, not replayed: it records, reloads a user's file and keeps crashes."""

import dataclasses
import linecache
import os
import re
import sys
import time
import zlib
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from monocade.game import check_choices
from monocade.menus.continuing import in_the_way
from monocade.options import OptionError
from monocade.storage.choices import choose
from monocade_boards.board import Board
from monocade_boards.pico import BOARD as PICO
from monocade_emulator import files
from monocade_emulator.errors import CommandError
from monocade_emulator.machine.crashes import Crash
from monocade_emulator.machine.library import OwnGame
from monocade_emulator.machine.machine import Machine
from monocade_emulator.machine.script import Script
from monocade_emulator.replay import file as replay_file
from monocade_emulator.replay.recorder import Recorder
from monocade_emulator.replay.tape import Tape
from monocade_emulator.runs.run import Outputs, Run
from monocade_emulator.virtual.hardware import AnyStorage

AUTOSAVE_SECONDS = 10  # A killed emulator loses no more of its recording than this.


@dataclass(frozen=True)
class Plan:
    game: str | OwnGame | None = None  # A built-in game's name, a user's game, or the launcher.
    options: dict[str, str] = field(default_factory=dict)
    seed: int = 0
    script: Script | None = None
    record: Path | None = None
    keeps_crashes: bool = True  # Whether a crash leaves a replay in the current folder.


class Live(Run):
    def __init__(
        self, plan: Plan, outputs: Outputs, board: Board = PICO, storage: AnyStorage = None
    ) -> None:
        self._recorder = Recorder(keep=plan.record is not None)
        machine = Machine(board, None, storage, plan.seed, self._recorder.new_session, desktop=True)
        self._own = own = None if isinstance(plan.game, str) else plan.game
        title = os.path.basename(os.path.abspath(own.path)) if own and own.path else ""
        super().__init__(machine, outputs, title)
        self._plan = plan
        self._own_name: str | None = None
        self._autosaved = time.monotonic()
        self._earlier_replay = plan.record is not None and replay_file.holds_a_game(plan.record)
        machine.library.learn_titles(machine.shell.saves)
        self._start()

    def tick(self) -> None:
        if self._plan.script:
            self._plan.script.apply(self.machine)
        super().tick()
        self._pass_on_news()
        if self.machine.crash or self.machine.shell.play is None:
            self._follow_console()
        elif self.session is not self._recorder.session:
            self.error = None
            self.session = self._recorder.session

    def poll(self) -> None:
        if self._own and self._own.saved():
            self._reload()
        if self._plan.record and time.monotonic() > self._autosaved + AUTOSAVE_SECONDS:
            self._autosaved = time.monotonic()
            try:
                self._save_recording()
            except CommandError as error:
                self.notices.append(str(error))

    @property
    def unranked(self) -> bool:
        play = self.machine.shell.play
        return play is not None and not (play.table and play.session.game.ranked)

    def progress(self) -> str:
        return "Recording" if self._plan.record else ""

    def assist(self, how: str) -> None:
        if self._recorder.session:
            self._recorder.session.assist(how)

    def can_rewind(self) -> bool:
        return self._recorder.session is not None and not self._recorder.session.full

    def after_rewind(self) -> None:
        assert self._recorder.session is not None
        self._recorder.session.cut()
        self.assist("rewound")

    def play_on(self) -> None:
        """Resume after a rewind, releasing the buttons that were down at that earlier tick."""
        if play := self.machine.shell.play:
            with self.machine.guarded():
                play.session.keys.release_all()
                play.resume()

    def leave(self) -> None:
        self._store_unfinished()
        if problem := self.machine.shell.saves.problem:
            print(f"monocade: not saved: {problem}", file=sys.stderr)
        self._save_recording()
        if self._keeps_earlier_replay():
            news = f"no game was played, so none was recorded, and {self._plan.record} is as it was"
            print(f"monocade: {news}", file=sys.stderr)
        elif self._plan.record and not self._recorder.tapes:
            print("monocade: no game was started, so none was recorded", file=sys.stderr)
        if self._recorder.cut_short:
            print(f"monocade: {self._plan.record} is full, and stops early", file=sys.stderr)

    def take_crash(self) -> Crash:
        crash = super().take_crash()
        if crash.file or not (self._own and self._own.path):
            return crash
        return dataclasses.replace(crash, file=str(self._own.path))

    def _store_unfinished(self) -> None:
        with self.machine.guarded():
            self.machine.shell.switch_off()

    def _start(self) -> None:
        """Start the game that was named. Options that it refuses raise OptionError."""
        plan = self._plan
        if plan.game is None:
            return
        if isinstance(plan.game, str):
            name = self.machine.library.named(plan.game)
        else:
            plan.game.read_afresh()
            is_new = self._own_name is None
            self._own_name = name = self.machine.library.add(plan.game, self.machine.shell.saves)
            if is_new and not name.lower().endswith(plan.game.name.lower()):
                self.notices.append(f"Another {plan.game.name} has saves, so this one's are {name}")
        shell = self.machine.shell
        with self.machine.guarded():
            kind = shell.library.load(name)
            choices = choose(kind.options, plan.options)
            check_choices(kind, choices)
            if old := in_the_way(shell.saves, name, kind.options, choices):
                shell.stop()
                shell.go("replace", name, old, choices, plan.seed, partial(shell.open, name))
            else:
                shell.start(name, choices, plan.seed)
        if isinstance(crash := self.machine.crash, OptionError):
            self.machine.take_crash()
            raise crash
        self._pass_on_news()
        self._follow_console()

    def _pass_on_news(self) -> None:
        if self._own:
            self.notices += self._own.news()

    def _reload(self) -> None:
        self.error = None
        self.notices.append(f"Reloaded {self.title}")
        linecache.clearcache()
        self._store_unfinished()
        with self.machine.guarded():
            self._recorder.end_game(self.machine.covered)
        self.machine.take_crash()  # The old code's faults no longer matter.
        try:
            self._start()
        except (CommandError, OptionError) as error:
            self.error = Crash(str(error))
        self.machine.shell.wake()
        self.machine.loop.redraw()

    def _follow_console(self) -> None:
        if self.machine.shell.play is None and self.session and not self.machine.crash:
            with self.machine.guarded():
                self._recorder.end_game()
        if self.machine.crash:
            self.error = self.take_crash()
            tape = self._recorder.end_in_crash()
            if tape and self._plan.keeps_crashes:
                self.error = dataclasses.replace(self.error, advice=self._keep_crash(tape))
        self.session = self._recorder.session

    def _keep_crash(self, tape: Tape) -> str:
        """Save the tape with its checksum in the name, so that no other crash's is replaced."""
        data = replay_file.dump([tape])
        stem = re.sub(r"\W", "_", tape.name)[:40]
        path = Path(f"{stem}-crash-{zlib.crc32(data):08x}.replay")
        try:
            files.write(path, data)
        except CommandError as error:
            return f"no replay was saved: {error}"
        return f"replay saved as {path}"

    def _save_recording(self) -> None:
        path = self._plan.record
        if path is None:
            return
        if not self.machine.crash:
            with self.machine.guarded():
                self._recorder.seal(self.machine.covered)
        self._follow_console()
        if not self._keeps_earlier_replay():
            files.write(path, replay_file.dump(self._recorder.tapes))
            self._earlier_replay = False

    def _keeps_earlier_replay(self) -> bool:
        return self._earlier_replay and not any(tape.played for tape in self._recorder.tapes)
