"""What playing and replaying share: a machine that is ticked, and the files made of it."""

from dataclasses import dataclass
from pathlib import Path

from monocade_emulator.errors import CommandError
from monocade_emulator.machine.crashes import Crash, crash_of
from monocade_emulator.machine.machine import Machine
from monocade_emulator.replay.session import TapedSession
from monocade_emulator.replay.tape import strict_json
from monocade_emulator.runs import capture


@dataclass(frozen=True)
class Outputs:
    ticks: int | None = None  # Stop after so many.
    json: bool = False
    screenshot: Path | None = None
    gif: Path | None = None
    scale: int | None = None


class Run:
    """A host calls `tick` until `done`, then `finish`. The other methods are for the window."""

    interactive = True  # Buttons reach the console.

    def __init__(self, machine: Machine, outputs: Outputs, title: str) -> None:
        self.machine = machine
        self.outputs = outputs
        self.title = title
        self.session: TapedSession | None = None
        self.error: Crash | None = None
        self.notices: list[str] = []  # The window shows the last, and empties the list.
        self._film = capture.Film(outputs.scale or 1) if outputs.gif else None

    @property
    def done(self) -> bool:
        return self.outputs.ticks is not None and self.machine.ticks >= self.outputs.ticks

    @property
    def ended(self) -> bool:
        """Whether there is nothing more to run unless the user steps in."""
        return self.error is not None

    @property
    def unranked(self) -> bool:
        return False

    def tick(self) -> None:
        self.machine.tick()
        if self._film:
            self._film.add(self.machine.picture())

    def poll(self) -> None:
        """Do what follows the wall clock. The window calls it a few times a second."""

    def progress(self) -> str:
        return ""

    def assist(self, how: str) -> None:
        """Note that the game was frozen, slowed or rewound."""

    def can_rewind(self) -> bool:
        return self.session is not None

    def after_rewind(self) -> None:
        """Note that `session` has gone back in time."""

    def play_on(self) -> None:
        """Note that the rewind key was let go."""

    def leave(self) -> None:
        """Store the unfinished game and the recording. Call it however the run ends."""

    def take_crash(self) -> Crash:
        error = self.machine.take_crash()
        assert error is not None
        return crash_of(error, self.machine.library)

    def take_error(self) -> Crash | None:
        """Return the error that has ended the run, if any, so that the run can go on."""
        error, self.error = self.error, None
        return error

    def finish(self) -> str | None:
        """Write the files, even after an error, and return the line for `--json`."""
        machine = self.machine
        outputs = self.outputs
        if not machine.ticks or self.error:
            machine.loop.redraw()
        report = None
        if outputs.json and not self.error:
            with machine.guarded():
                report = strict_json(machine.report())
        if machine.crash:
            self.error = self.take_crash()
        if outputs.screenshot:
            capture.save_png(outputs.screenshot, machine.picture(), outputs.scale or 1)
        if self._film and outputs.gif:
            if not machine.ticks:
                self._film.add(machine.picture())
            self._film.save(outputs.gif)
        if self.error:
            raise CommandError(str(self.error))
        return report
