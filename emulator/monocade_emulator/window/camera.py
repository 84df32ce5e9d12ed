"""The screenshot and GIF keys. Files go to the current folder, under names that are free."""

import sys

from monocade_emulator import files
from monocade_emulator.errors import CommandError
from monocade_emulator.runs import capture
from monocade_emulator.runs.run import Run

_DEFAULT_SCALE = 4


class Camera:
    def __init__(self, run: Run) -> None:
        self.film: capture.Film | None = None
        self._run = run
        self._scale = run.outputs.scale or _DEFAULT_SCALE

    def screenshot(self) -> None:
        path = files.unused("monocade", ".png")
        try:
            capture.save_png(path, self._run.machine.picture(), self._scale)
        except CommandError as error:
            self._tell(str(error))
        else:
            self._tell(f"Saved {path}")

    def toggle_film(self) -> None:
        if self.film:
            self.finish()
        else:
            self.film = capture.Film(self._scale)
            self.watch(1)

    def watch(self, wall_ticks: int) -> None:
        """Film by the wall clock, so that the GIF shows slow motion and rewinding as they were."""
        if self.film:
            for _ in range(wall_ticks):
                self.film.add(self._run.machine.picture())

    def finish(self) -> None:
        """Save the film. If that fails it is kept, and the key tries again."""
        if self.film is None:
            return
        path = files.unused("monocade", ".gif")
        try:
            self.film.save(path)
        except CommandError as error:
            self._tell(str(error))
        else:
            self._tell(f"Saved {path}")
            self.film = None

    def _tell(self, news: str) -> None:
        self._run.notices.append(news)
        print(f"monocade: {news}", file=sys.stderr)
