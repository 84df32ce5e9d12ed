"""A private X server with a window manager, and a Monocade on it, driven from outside."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

from PIL import ImageGrab

from monocade_emulator.window.layout import Layout

MISSING = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]
HAS_MANAGER = bool(shutil.which("openbox"))


def until(condition, seconds=20, pause=0.02):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
    return value


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def display(manager=HAS_MANAGER):
    """Yield the name of a new display."""
    server = "Xvfb -displayfd 1 -screen 0 1280x900x24 -nolisten tcp -noreset"
    with ExitStack() as stack:
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        name = ":" + stack.enter_context(running(server.split(), **quiet)).stdout.readline().strip()
        if manager:
            command = ["openbox", "--sm-disable", "--startup", "echo ready"]
            environment = {**os.environ, "DISPLAY": name}
            stack.enter_context(running(command, env=environment, **quiet)).stdout.readline()
        yield name


class App:
    """`folder` is its current folder and its home."""

    def __init__(self, stack, name, folder, arguments):
        self._display = name
        self.environment = {
            "DISPLAY": name,
            "HOME": str(folder),
            "PATH": os.environ["PATH"],
            "PYTHONPATH": os.pathsep.join(os.path.abspath(path) for path in sys.path),
        }
        command = [sys.executable, "-m", "monocade_tools", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = stack.enter_context(
            running(command, cwd=folder, env=self.environment, **pipes)
        )
        until(self._find)
        until(lambda: any("#" in row for row in self.rows()))

    def xdotool(self, line):
        command = ["xdotool", *line.split()]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=20
        ).stdout

    def focus(self):
        self.xdotool(f"windowfocus --sync {self.window}")

    def box(self):
        """Return the window's left, top, width and height."""
        facts = dict(
            line.split("=")
            for line in self.xdotool(f"getwindowgeometry --shell {self.window}").split()
        )
        # Its X and Y count a window manager's frame twice, so ask where the mouse would go.
        if getattr(self, "_facts", None) != facts:
            self._facts = facts
            place = self.xdotool(f"mousemove --window {self.window} 0 0 getmouselocation").split()
            self._corner = [int(word[2:]) for word in place[:2]]
        return *self._corner, int(facts["WIDTH"]), int(facts["HEIGHT"])

    def image(self):
        left, top, width, height = self.box()
        return ImageGrab.grab((left, top, left + width, top + height), xdisplay=self._display)

    def rows(self):
        """Read the panel off the X server, as text art."""
        image = self.image()
        layout = Layout(image.size)
        left, top = layout.panel.topleft
        pixels = image.load()
        return [
            "".join(
                ".#"[max(pixels[left + x * layout.scale, top + y * layout.scale]) > 128]
                for x in range(128)
            )
            for y in range(64)
        ]

    def point(self, x, y):
        layout = Layout(self.box()[2:])
        x, y = layout.panel.left + x * layout.scale, layout.panel.top + y * layout.scale
        self.xdotool(f"mousemove --window {self.window} {x} {y}")

    def click(self, x, y, button=1):
        self.point(x, y)
        self.xdotool(f"click {button}")

    def close(self):
        """The signal is a request to close. Return the report and what was said."""
        self.process.terminate()
        out, err = self.process.communicate(timeout=20)
        assert self.process.returncode == 0, err
        return json.loads(out or "null"), err

    def _find(self):
        assert self.process.poll() is None, self.process.stderr.read()
        self.window = self.xdotool(f"search --onlyvisible --pid {self.process.pid}").strip()
        return self.window
